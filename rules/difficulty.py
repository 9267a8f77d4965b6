"""How hard a fight is: the XP of its foes against the party's budget."""

from collections.abc import Iterable
from typing import Literal, get_args

Budget = Literal["low", "moderate", "high"]
Band = Literal["trivial", "low", "moderate", "high", "deadly"]

BUDGETS: tuple[Budget, ...] = get_args(Budget)
# What each character of a level adds to a low, a moderate and a high budget.
XP_PER_CHARACTER = {
    1: (50, 75, 100),
    2: (100, 150, 200),
    3: (150, 225, 400),
    4: (250, 375, 500),
    5: (500, 750, 1_100),
    6: (600, 1_000, 1_400),
    7: (750, 1_300, 1_700),
    8: (1_000, 1_700, 2_100),
    9: (1_300, 2_000, 2_600),
    10: (1_600, 2_300, 3_100),
    11: (1_900, 2_900, 4_100),
    12: (2_200, 3_700, 4_700),
    13: (2_600, 4_200, 5_400),
    14: (2_900, 4_900, 6_200),
    15: (3_300, 5_400, 7_800),
    16: (3_800, 6_100, 9_800),
    17: (4_500, 7_200, 11_700),
    18: (5_000, 8_700, 14_200),
    19: (5_500, 10_700, 17_200),
    20: (6_400, 13_200, 22_000),
}


def budget(levels: Iterable[int], of: Budget) -> int:
    return sum(XP_PER_CHARACTER[min(max(level, 1), 20)][BUDGETS.index(of)] for level in levels)


def band(xp: int, levels: Iterable[int]) -> Band:
    """The least budget that pays for it. Under half the low one is trivial, and over the high one deadly."""
    party = list(levels)
    if xp * 2 < budget(party, "low"):
        return "trivial"
    for each in BUDGETS:
        if xp <= budget(party, each):
            return each
    return "deadly"


def pocket_money(xp: int) -> int:
    """The copper on a creature that carries made weapons: a silver piece for each point of XP."""
    return xp * 10
