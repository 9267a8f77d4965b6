"""A number as the sum of labelled parts, and what traits and overrides make of it."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rules.abilities import ABILITY_NAMES
from rules.dice import Modifier
from rules.sheet import Override
from rules.traits import Bound, Floor, Scale, Trait, bonuses, matching

type Parts = tuple[Modifier, ...]

PROFICIENCY = "proficiency"
EXPERTISE = "expertise"
EXHAUSTION = "exhaustion"
LABELS: dict[str, str] = {str(ability): name for ability, name in ABILITY_NAMES.items()}


def part(label: str, value: int) -> Modifier:
    return Modifier(label=label, value=value)


def total(parts: Iterable[Modifier]) -> int:
    return sum(each.value for each in parts)


def has(parts: Iterable[Modifier], label: str) -> bool:
    return any(each.label == label for each in parts)


def brought_to(parts: Parts, value: int, label: str) -> Parts:
    return (*parts, part(label, value - total(parts)))


def passing(bound: Bound[Any]) -> bool:
    """Whether it comes and goes in play, and so counts on top of an override."""
    return bool(bound.effect) or bound.power in (EXHAUSTION, "petrified")


@dataclass(frozen=True)
class Ledger:
    traits: Sequence[Bound[Trait]]
    tags: frozenset[str]
    overrides: Mapping[str, Override]

    def settle(
        self, name: str, parts: Parts, to: Collection[str] = (), tags: Collection[str] = (), least: int | None = None
    ) -> Parts:
        """Adds the bonuses `to` these, by default to the number's own name, that hold under the sheet's and these tags.

        What lasts comes first, then any override, then what is passing. Scales come last, so that a speed of 0 stays 0.
        """
        to, tags = to or (name,), self.tags.union(tags)
        added = [(bound, bound.amount(bound.trait.amount)) for bound in bonuses(self.traits, to, tags)]
        flat = [(bound, part(bound.label, amount.flat)) for bound, amount in added if amount.flat and not amount.dice]
        floors = [bound for bound in matching(self.traits, Floor, tags) if bound.trait.of in to]
        if override := self.overrides.get(name) or self.overrides.get(name.partition(":")[0]):
            parts += tuple(each for bound, each in flat if not passing(bound))
            parts = brought_to(parts, override.value, override.label)
            flat, floors = [pair for pair in flat if passing(pair[0])], [*filter(passing, floors)]
        parts += tuple(each for _, each in flat)
        for floor in floors:
            if (value := floor.amount(floor.trait.value).flat) > total(parts):
                parts = brought_to(parts, value, floor.label)
        for scale in matching(self.traits, Scale, tags):
            if scale.trait.of in to:
                parts = brought_to(parts, int(total(parts) * scale.trait.by), scale.label)
        return parts if least is None or total(parts) >= least else brought_to(parts, least, "the least it can be")
