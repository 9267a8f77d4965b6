"""A question, its options, and a problem with its answer."""

import textwrap
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Literal, get_args

from characters.compendium.hero_features import title
from characters.compendium.source import known
from rules.errors import RuleError

Step = Literal["class", "origin", "abilities", "skills", "features", "spells", "equipment"]
STEPS: tuple[Step, ...] = get_args(Step)
# The rule that a value breaks, and a sentence that says so.
type Breach = tuple[str, str]

# The one rule that cannot be waived, since nothing can be made of what it names.
UNKNOWN = "unknown-slug"
LONGEST_HINT = 140
# The questions whose answer is a field of the build, rather than one of its `choices`.
FIELDS = {name: name for name in ("subclass", "species", "background", "method", "skills")} | {"class": "class_"}


@dataclass(frozen=True)
class Option:
    value: str
    label: str
    hint: str = ""


@dataclass(frozen=True)
class Problem:
    """`where` is a question's id or a field of the build, and `rule` is what a DM waives."""

    where: str
    rule: str
    detail: str
    step: Step = "features"


def hint(text: str) -> str:
    return textwrap.shorten(text, LONGEST_HINT, placeholder="…")


class Menu:
    """What a question can be answered with. Nothing is read from the compendium until it is wanted."""

    # How often one value may be picked.
    most = 1
    exclusive = True

    def __init__(self, noun: str, listed: Sequence[str], suggested: Sequence[str] = ()) -> None:
        self.noun, self.listed, self.suggested = noun, listed, suggested

    def pool(self) -> Sequence[str]:
        return self.listed

    def universe(self) -> Collection[str]:
        """All that means something here, legal or not."""
        return self.pool()

    def spelt(self, value: str) -> str:
        return known(self.noun, value, self.universe())

    def describe(self, value: str) -> Option:
        return Option(value, title(value))

    def refuse(self, value: str, chosen: Sequence[str]) -> Breach | None:
        """`chosen` is the whole answer that the value is a part of."""
        return None

    def quiet(self, value: str) -> bool:
        """Whether it may be a pack's default."""
        return True

    def wastes(self, value: str) -> bool:
        """Whether picking it here spoils another question's answer that has it too."""
        return self.exclusive

    def ranked(self, picked: Sequence[str], random: Random | None) -> Iterator[str]:
        """The most sensible first."""
        yield from (value for value in self.suggested if value in self.pool())
        yield from random.sample(self.pool(), len(self.pool())) if random else self.pool()


@dataclass(frozen=True)
class Question:
    """It takes `count` values, and the same one up to `most` times."""

    id: str
    step: Step
    label: str
    help: str
    count: int
    chosen: tuple[str, ...]
    menu: Menu = field(repr=False, compare=False)

    @property
    def most(self) -> int:
        return self.menu.most

    @cached_property
    def options(self) -> tuple[Option, ...]:
        """Those that are legal, or would be with another of them, and any that is chosen all the same."""
        pool = self.menu.pool()
        legal = [value for value in pool if not self.menu.refuse(value, pool)]
        return tuple(map(self.menu.describe, dict.fromkeys([*legal, *self.understood])))

    @cached_property
    def understood(self) -> tuple[str, ...]:
        """What is chosen, legal or not, without what names nothing."""
        return tuple(value for value in self._read if isinstance(value, str))

    @property
    def unknown(self) -> list[Problem]:
        return [Problem(self.id, UNKNOWN, each.detail, self.step) for each in self._read if isinstance(each, RuleError)]

    @cached_property
    def _read(self) -> list[str | RuleError]:
        read: list[str | RuleError] = []
        for value in self.chosen:
            try:
                read.append(self.menu.spelt(value))
            except RuleError as error:
                read.append(error)
        return read

    def breach(self, value: str, earlier: Sequence[str], chosen: Sequence[str]) -> Breach | None:
        if earlier.count(value) >= self.most:
            often = "once" if self.most == 1 else "twice"
            return "duplicate", f"{self.menu.describe(value).label} can be chosen only {often} here."
        return self.menu.refuse(value, chosen)

    def completed(
        self, kept: Sequence[str], random: Random | None = None, reserved: Collection[str] = ()
    ) -> tuple[str, ...]:
        """`kept` and enough sensible, legal values. With no `random` they are a pack's defaults."""
        picked = list(kept)
        while len(picked) < self.count:
            legal = (
                value
                for avoided in (reserved, ())
                for value in self.menu.ranked(picked, random)
                if not (value in avoided and self.menu.wastes(value))
                and not self.breach(value, picked, [*picked, value])
                and (random or self.menu.quiet(value))
            )
            if (value := next(legal, None)) is None:
                break
            picked.append(value)
        return tuple(picked)
