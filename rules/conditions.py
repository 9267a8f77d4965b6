"""The fifteen conditions, and what each stops a creature doing."""

from collections.abc import Iterable
from typing import Literal, get_args

Condition = Literal[
    "blinded",
    "charmed",
    "deafened",
    "exhaustion",
    "frightened",
    "grappled",
    "incapacitated",
    "invisible",
    "paralyzed",
    "petrified",
    "poisoned",
    "prone",
    "restrained",
    "stunned",
    "unconscious",
]
CONDITIONS: tuple[Condition, ...] = get_args(Condition)

IMPLIES: dict[Condition, tuple[Condition, ...]] = {
    "paralyzed": ("incapacitated",),
    "petrified": ("incapacitated",),
    "stunned": ("incapacitated",),
    "unconscious": ("incapacitated", "prone"),
}
# In SRD 5.2 the stunned keep their speed.
IMMOBILE: frozenset[Condition] = frozenset({"grappled", "paralyzed", "petrified", "restrained", "unconscious"})
SIGHTLESS: frozenset[Condition] = frozenset({"blinded", "unconscious"})
DEAF: frozenset[Condition] = frozenset({"deafened", "unconscious"})


def implied(conditions: Iterable[str]) -> frozenset[Condition]:
    """The given conditions together with those that they bring."""
    given = set(conditions)
    return frozenset(each for held in CONDITIONS if held in given for each in (held, *IMPLIES.get(held, ())))


def can_act(conditions: Iterable[str]) -> bool:
    return "incapacitated" not in implied(conditions)


def can_move(conditions: Iterable[str]) -> bool:
    return IMMOBILE.isdisjoint(conditions)


def can_speak(conditions: Iterable[str]) -> bool:
    return can_act(conditions)


def can_see(conditions: Iterable[str]) -> bool:
    return SIGHTLESS.isdisjoint(conditions)


def can_hear(conditions: Iterable[str]) -> bool:
    return DEAF.isdisjoint(conditions)
