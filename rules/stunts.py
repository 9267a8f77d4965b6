"""The bounds on a check that the model calls for. It picks words from these lists, and never a number."""

from typing import Literal

from rules.time import ROUND_SECONDS

Level = Literal["easy", "medium", "hard", "extreme"]
Effect = Literal["none", "hurt", "trip", "frighten", "blind"]

DCS: dict[Level, int] = {"easy": 10, "medium": 15, "hard": 20, "extreme": 25}
# Doing something to a creature is never easy, or it would beat every attack and spell.
LEAST_DC_AGAINST = 15
REACH_FEET = 30
# Long enough to cover the creature's next turn, wherever that falls.
EFFECT_SECONDS = 2 * ROUND_SECONDS
# By the lowest level of each tier.
_DAMAGE = {1: "1d10", 5: "2d10", 11: "3d10", 17: "4d10"}


def dc(level: Level, *, against_a_creature: bool = False) -> int:
    return max(DCS[level], LEAST_DC_AGAINST if against_a_creature else 0)


def damage(hero_level: int) -> str:
    return _DAMAGE[max(lowest for lowest in _DAMAGE if lowest <= max(hero_level, 1))]
