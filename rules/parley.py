"""How hard it is to talk a foe out of a fight, or to recall what it is."""

from typing import Literal

from rules.tags import CreatureType

Demand = Literal["surrender", "truce"]

TRUCE_DC = 15
# Added while the one who is asked is unbloodied, and again while the one who asks is bloodied.
UPPER_HAND = 3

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


def truce_dc(intelligence: int, *, bloodied: bool, asker_bloodied: bool) -> int:
    return max(TRUCE_DC, intelligence) + UPPER_HAND * ((not bloodied) + asker_bloodied)
