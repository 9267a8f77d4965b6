"""Who can make out what inside one room. Sight never leaves it."""

from dataclasses import dataclass
from typing import Literal

from rules.light import Level

Atmospheric = Literal[
    "DARKNESS", "DIM", "FOG", "SILENCE", "ANTIMAGIC", "BRIGHT", "MAGICAL", "CONSECRATED", "DESECRATED"
]

FOG_FEET = 15
HIDE_DC = 15
# What advantage adds to a passive score, and disadvantage takes.
PASSIVE_EDGE = 5


@dataclass(frozen=True)
class Senses:
    """Each is a range in feet."""

    darkvision: int = 0
    blindsight: int = 0
    tremorsense: int = 0
    truesight: int = 0


def _within(distance: int, reach: int) -> bool:
    return bool(reach) and distance <= reach


def clarity(
    senses: Senses, light: Level, distance: int, *, fog: bool = False, blind: bool = False, invisible: bool = False
) -> Level:
    """How well something is made out along a clear line: as in bright light, as in dim light, or not at all."""
    if _within(distance, senses.blindsight):
        return Level.BRIGHT
    if blind or (fog and distance > FOG_FEET):
        return Level.DARK
    if _within(distance, senses.truesight):
        return Level.BRIGHT
    if invisible:
        return Level.DARK
    return Level(min(light + _within(distance, senses.darkvision), Level.BRIGHT))


def feels(senses: Senses, distance: int, *, flying: bool = False) -> bool:
    """Tremorsense places whoever is on the ground, through walls too, but is not sight."""
    return not flying and _within(distance, senses.tremorsense)


def passive(score: int, seen: Level, *, advantage: bool = False, disadvantage: bool = False) -> int:
    """Passive Perception of something that is made out so well."""
    return score + PASSIVE_EDGE * (advantage - (disadvantage or seen < Level.BRIGHT))
