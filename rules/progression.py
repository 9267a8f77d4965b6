"""The numbers that follow from a level or a challenge rating."""

import math
from typing import Literal

Casting = Literal["none", "full", "half", "pact"]

# fmt: off
XP_BY_CHALLENGE: dict[float, int] = {
    0: 10, 0.125: 25, 0.25: 50, 0.5: 100, 1: 200, 2: 450, 3: 700, 4: 1100, 5: 1800, 6: 2300, 7: 2900, 8: 3900,
    9: 5000, 10: 5900, 11: 7200, 12: 8400, 13: 10_000, 14: 11_500, 15: 13_000, 16: 15_000, 17: 18_000, 18: 20_000,
    19: 22_000, 20: 25_000, 21: 33_000, 22: 41_000, 23: 50_000, 24: 62_000, 25: 75_000, 26: 90_000, 27: 105_000,
    28: 120_000, 29: 135_000, 30: 155_000,
}
# The XP at which each level is reached.
XP_FOR_LEVEL = {
    1: 0, 2: 300, 3: 900, 4: 2700, 5: 6500, 6: 14_000, 7: 23_000, 8: 34_000, 9: 48_000, 10: 64_000, 11: 85_000,
    12: 100_000, 13: 120_000, 14: 140_000, 15: 165_000, 16: 195_000, 17: 225_000, 18: 265_000, 19: 305_000, 20: 355_000,
}
# fmt: on

# For each spell level, the caster levels at which one more slot of it is gained.
SLOTS_GAINED_AT = {
    1: (1, 1, 2, 3),
    2: (3, 3, 4),
    3: (5, 5, 6),
    4: (7, 8, 9),
    5: (9, 10, 18),
    6: (11, 19),
    7: (13, 20),
    8: (15,),
    9: (17,),
}
PACT_SLOTS_GAINED_AT = (1, 2, 11, 17)
HIGHEST_PACT_SLOT = 5


def proficiency_bonus(level: int) -> int:
    return 2 + (level - 1) // 4


def might(level: int, xp_value: int) -> int:
    """A hero's level, or a monster's challenge rating rounded down."""
    return max([level, *(int(rating) for rating, xp in XP_BY_CHALLENGE.items() if xp <= xp_value)])


def spell_slots(caster_level: int) -> dict[int, int]:
    return {
        spell_level: sum(caster_level >= at for at in gained)
        for spell_level, gained in SLOTS_GAINED_AT.items()
        if caster_level >= gained[0]
    }


def pact_slots(level: int) -> dict[int, int]:
    return {min(math.ceil(level / 2), HIGHEST_PACT_SLOT): sum(level >= at for at in PACT_SLOTS_GAINED_AT)}


def caster_level(casting: Casting, level: int) -> int:
    """What levels in one class count for towards spell slots. Pact Magic is apart from them."""
    return {"full": level, "half": math.ceil(level / 2)}.get(casting, 0)


def highest_spell(casting: Casting, level: int) -> int:
    """A class prepares spells as if the hero had no other."""
    return max(pact_slots(level) if casting == "pact" else spell_slots(caster_level(casting, level)), default=0)
