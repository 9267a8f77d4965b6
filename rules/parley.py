"""How hard it is to talk a foe out of a fight, or to recall what it is."""

from typing import Literal

from rules.tags import CreatureType

Demand = Literal["surrender", "truce"]

LEAST_DC = 15
SURRENDER = 5
BLOODIED = -5
LOSING = -3
CORNERED = -3
WINNING = 5
# With this Intelligence or less a creature knows no words, and can only be calmed.
WORDLESS = 3

STUDY_DC = 8
# Beating the DC by this much recalls its traits as well.
STUDY_MARGIN = 5
_FIELDS: dict[str, tuple[CreatureType, ...]] = {
    "arcana": ("aberration", "construct", "elemental", "fey", "monstrosity"),
    "history": ("giant", "humanoid"),
    "nature": ("beast", "dragon", "ooze", "plant"),
    "religion": ("celestial", "fiend", "undead"),
}
LORE = {kind: skill for skill, kinds in _FIELDS.items() for kind in kinds}


def dc(demand: Demand, intelligence: int, *, bloodied: bool, losing: bool, cornered: bool, winning: bool) -> int:
    states = ((demand == "surrender", SURRENDER), (bloodied, BLOODIED), (losing, LOSING), (cornered, CORNERED))
    return max(LEAST_DC, intelligence) + sum(change for holds, change in (*states, (winning, WINNING)) if holds)
