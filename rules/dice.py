"""Where faces come from, and the record of a roll. Every rule takes its dice as an argument."""

import random
import secrets
from collections.abc import Iterable, Sequence
from typing import Protocol

from pydantic import BaseModel

from rules.errors import RuleError

MINUS = "−"


class Dice(Protocol):
    def face(self, sides: int) -> int: ...


class SystemDice:
    """Dice with no state, so that neither a restart nor a rewind lets anyone foresee a roll."""

    def face(self, sides: int) -> int:
        return secrets.randbelow(sides) + 1


class SeededDice:
    def __init__(self, seed: int | str) -> None:
        self._random = random.Random(seed)

    def face(self, sides: int) -> int:
        return self._random.randint(1, sides)


class LoadedDice:
    """Shows the given faces first. The list is consumed in place, so that its owner can store what is left."""

    def __init__(self, faces: list[int], then: Dice) -> None:
        self.faces = faces
        self.then = then

    def face(self, sides: int) -> int:
        if not self.faces:
            return self.then.face(sides)
        return max(1, min(self.faces.pop(0), sides))


class ReplayedDice:
    """Remembers what it shows. Told what to `show`, it shows that for as long as the same dice are asked for."""

    def __init__(self, source: Dice) -> None:
        self.source = source
        self.show(())

    def show(self, dice: Iterable[tuple[int, int]]) -> None:
        # The sides and the face of each die: those shown, and then those still to come.
        self.known, self._next = list(dice), 0

    @property
    def shown(self) -> list[tuple[int, int]]:
        return self.known[: self._next]

    def face(self, sides: int) -> int:
        if self._next == len(self.known) or self.known[self._next][0] != sides:
            self.known[self._next :] = [(sides, self.source.face(sides))]
        self._next += 1
        return self.known[self._next - 1][1]


def typed(faces: Sequence[int], sides: Sequence[int]) -> Dice:
    """Dice that show what a player read off real ones, in the order of `sides`."""
    if len(faces) != len(sides):
        wanted = "1 face" if len(sides) == 1 else f"{len(sides)} faces"
        named = f" ({', '.join(f'd{size}' for size in sides)})" if sides else ""
        raise RuleError("bad_faces", f"This roll needs {wanted}{named}, not {len(faces)}.")
    for face, size in zip(faces, sides, strict=True):
        if not 1 <= face <= size:
            raise RuleError("bad_faces", f"A d{size} shows 1 to {size}, so it cannot show {face}.")
    return LoadedDice(list(faces), then=SystemDice())


class Modifier(BaseModel, frozen=True):
    label: str
    value: int


class Die(BaseModel, frozen=True):
    sides: int
    face: int
    kept: bool = True
    subtracted: bool = False

    @property
    def value(self) -> int:
        """What this die adds to the total."""
        if not self.kept:
            return 0
        return -self.face if self.subtracted else self.face


class Roll(BaseModel, frozen=True):
    formula: str
    label: str = ""
    dice: tuple[Die, ...]
    modifiers: tuple[Modifier, ...] = ()
    total: int

    @classmethod
    def of(cls, formula: str, dice: Sequence[Die], modifiers: Sequence[Modifier] = (), label: str = "") -> "Roll":
        total = sum(die.value for die in dice) + sum(modifier.value for modifier in modifiers)
        return cls(formula=formula, label=label, dice=tuple(dice), modifiers=tuple(modifiers), total=total)

    @property
    def faces(self) -> list[int]:
        return [die.face for die in self.dice]

    @property
    def natural(self) -> int | None:
        """The face of the d20 that counts, if there is one."""
        return next((die.face for die in self.dice if die.sides == 20 and die.value > 0), None)

    @property
    def arithmetic(self) -> str:
        """The sum as a player would check it: "14 + 3 Strength + 2 proficiency = 19"."""
        terms = [(die.value, "") for die in self.dice if die.kept]
        terms += [(modifier.value, modifier.label) for modifier in self.modifiers if modifier.value]
        total = str(self.total).replace("-", MINUS)
        text = f"{_written_out(terms)} = {total}" if len(terms) > 1 else total
        dropped = ", ".join(str(die.face) for die in self.dice if not die.kept)
        return f"{text} (dropped {dropped})" if dropped else text


def _written_out(terms: Iterable[tuple[int, str]]) -> str:
    text = " ".join(f"{MINUS if value < 0 else '+'} {abs(value)} {label}".rstrip() for value, label in terms)
    return text[2:] if text.startswith("+") else MINUS + text[2:]


def with_bonus(dice: str, bonus: int) -> str:
    """A formula such as "1d8+3"; a bonus of nothing is left out."""
    return f"{dice}{bonus:+d}" if bonus else dice
