"""The arithmetic in spells, features and items: "2d8 + mod", "(8 + up)d6", "steps(monk, {1: 6, 5: 8})".

A formula is whole numbers, names, `+ - * //`, dice, and `min`, `max` and `steps`. It is read with Python's parser and
walked here; nothing is ever evaluated as code.
"""

import ast
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator

from rules.abilities import ABILITIES
from rules.dice import Dice, Die, Modifier, Roll

type Variables = Mapping[str, int]

# fmt: off
CLASSES = (
    "barbarian", "bard", "cleric", "druid", "fighter", "monk", "paladin", "ranger", "rogue", "sorcerer", "warlock",
    "wizard",
)
# fmt: on
# Of whoever has the formula on their sheet: ability modifiers, proficiency bonus, and levels in all and in each class.
OWN = (*ABILITIES, "pb", "level", *CLASSES)
# Of one use, and kept by the effects that it leaves: the user's casting modifier, save DC and attack bonus; the slot's
# level and how far that is `up` from the spell's; a cantrip's tier, 1 to 4; how much was `spent`; the activity's `x`.
OF_A_USE = ("mod", "dc", "hit", "slot", "up", "cantrip", "spent", "x")
LONGEST = 200
MOST_DICE = 200
LARGEST = 100_000

_DICE = re.compile(r"(?<=[\d)])d(?=[\d(])")
# Python reads 0x10 as a number, and prints a warning for an odd escape or for a word that touches a number.
_ONLY_PYTHON = re.compile(r"\\|\b\d[\d.]*[^\W\d]")


@dataclass(frozen=True)
class Amount:
    """Dice, as (count, sides) with a negative count for those that are subtracted, and a number."""

    dice: tuple[tuple[int, int], ...] = ()
    flat: int = 0

    def __add__(self, other: "Amount") -> "Amount":
        return Amount(self.dice + other.dice, self.flat + other.flat)

    def times(self, factor: int) -> "Amount":
        return Amount(tuple((count * factor, sides) for count, sides in self.dice), self.flat * factor)

    @property
    def sides(self) -> list[int]:
        return [sides for count, sides in self.dice for _ in range(min(abs(count), MOST_DICE))]

    @property
    def average(self) -> float:
        return self.flat + sum(count * (sides + 1) / 2 for count, sides in self.dice)

    def throw(self, dice: Dice) -> list[Die]:
        return [
            Die(sides=sides, face=dice.face(sides), subtracted=count < 0)
            for count, sides in self.dice
            for _ in range(min(abs(count), MOST_DICE))
        ]

    def roll(self, dice: Dice, label: str = "", modifiers: Sequence[Modifier] = ()) -> Roll:
        flat = [Modifier(label="", value=self.flat)] if self.flat else []
        return Roll.of(str(self), self.throw(dice), [*flat, *modifiers], label)

    def __str__(self) -> str:
        terms = [f"{count:+d}d{sides}" for count, sides in self.dice if count]
        return "".join([*terms, f"{self.flat:+d}" if self.flat or not terms else ""]).removeprefix("+")


def amount(formula: str, variables: Variables) -> Amount:
    """A name that has no value, such as `wizard` on a fighter's sheet, counts as 0."""
    return _value(_parse(formula), variables)


def number(formula: str, variables: Variables) -> int:
    """The formula's value without its dice."""
    return amount(formula, variables).flat


@lru_cache(maxsize=4096)
def _parse(formula: str) -> ast.expr:
    if len(formula) > LONGEST:
        raise ValueError(f"A formula is at most {LONGEST} characters")
    source = _DICE.sub(" ** ", formula.strip())
    # Brackets that nest too deeply for the parser are a MemoryError.
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
        if not _ONLY_PYTHON.search(source):
            return ast.parse(source, mode="eval").body
    raise ValueError("That is not a formula, such as 2d8 + mod or (8 + up)d6")


def _whole(node: ast.expr | None, variables: Variables) -> int:
    value = _value(node, variables)
    if value.dice:
        raise ValueError("Dice can only be added, subtracted or multiplied by a number")
    return value.flat


def _bounded(value: int) -> int:
    return max(-LARGEST, min(value, LARGEST))


def _value(node: ast.expr | None, variables: Variables) -> Amount:
    match node:
        case ast.Constant(value=int(value)):
            return Amount(flat=_bounded(value))
        case ast.Name(id=name) if name in OWN or name in OF_A_USE:
            return Amount(flat=variables.get(name, 0))
        case ast.UnaryOp(op=ast.USub() | ast.UAdd() as sign, operand=operand):
            return _value(operand, variables).times(-1 if isinstance(sign, ast.USub) else 1)
        case ast.BinOp(left=left, op=ast.Add() | ast.Sub() as sign, right=right):
            return _value(left, variables) + _value(right, variables).times(-1 if isinstance(sign, ast.Sub) else 1)
        case ast.BinOp(left=left, op=ast.Mult(), right=right):
            product = _value(right, variables).times(_whole(left, variables))
            return Amount(product.dice, _bounded(product.flat))
        case ast.BinOp(left=left, op=ast.FloorDiv(), right=right):
            return Amount(flat=_whole(left, variables) // max(1, _whole(right, variables)))
        case ast.BinOp(left=left, op=ast.Pow(), right=right):
            count, sides = min(_whole(left, variables), MOST_DICE), _whole(right, variables)
            return Amount(((count, min(sides, 1000)),)) if count > 0 and sides > 0 else Amount()
        case ast.Call(func=ast.Name(id="min" | "max" as name), args=[_, _, *_] as values, keywords=[]):
            return Amount(flat=(min if name == "min" else max)(_whole(each, variables) for each in values))
        case ast.Call(func=ast.Name(id="steps"), args=[level, ast.Dict(keys=keys, values=values)], keywords=[]):
            table = {_whole(key, variables): _value(each, variables) for key, each in zip(keys, values, strict=True)}
            reached = [start for start in table if start <= _whole(level, variables)]
            return table[max(reached)] if reached else Amount()
    known = ", ".join((*OF_A_USE, *ABILITIES, "pb", "level"))
    raise ValueError(f"A formula cannot use “{ast.unparse(node) if node else ''}”. It knows {known} and the classes")


def _checked(formula: str) -> str:
    amount(formula, dict.fromkeys((*OWN, *OF_A_USE), 1))
    return formula


Formula = Annotated[
    str, BeforeValidator(lambda value: str(value) if type(value) is int else value), AfterValidator(_checked)
]
