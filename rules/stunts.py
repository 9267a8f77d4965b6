"""The bounds on a check that the model calls for. It picks words from these lists, and never a number."""

from typing import Literal

from rules.abilities import Ability
from rules.progression import might
from rules.sheet import Sheet
from rules.time import ROUND_SECONDS

Level = Literal["easy", "medium", "hard", "extreme"]
Effect = Literal["none", "hurt", "trip", "frighten", "blind"]

DCS: dict[Level, int] = {"easy": 10, "medium": 15, "hard": 20, "extreme": 25}
# Doing something to a creature is never easy, or it would beat every attack and spell.
LEAST_DC_AGAINST = 15
# Added for each point by which the creature's challenge rating is over the hero's level.
OUTMATCHED = 2
HIGHEST_DC = 30
# It resists with 10 and the best of these saves, and a blow with its Armour Class.
_SAVES: dict[Effect, tuple[Ability, ...]] = {"trip": ("str", "dex"), "frighten": ("wis",), "blind": ("dex", "con")}
REACH_FEET = 30
# Long enough to cover the creature's next turn, wherever that falls.
EFFECT_SECONDS = 2 * ROUND_SECONDS
# By the lowest level of each tier.
_DAMAGE = {1: "1d10", 5: "2d10", 11: "3d10", 17: "4d10"}


def dc(level: Level, *, against_a_creature: bool = False) -> int:
    return max(DCS[level], LEAST_DC_AGAINST if against_a_creature else 0)


def dc_against(least: int, effect: Effect, hero: Sheet, target: Sheet) -> int:
    defence = 10 + max(target.saves[each] for each in _SAVES[effect]) if effect in _SAVES else target.ac
    over = might(target.level, target.xp_value) - might(hero.level, hero.xp_value)
    return min(max(least, defence) + OUTMATCHED * max(over, 0), HIGHEST_DC)


def damage(hero_level: int) -> str:
    return _DAMAGE[max(lowest for lowest in _DAMAGE if lowest <= max(hero_level, 1))]
