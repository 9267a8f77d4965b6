"""How much may turn out to have been there all along, and what it may be worth."""

from rules.goods import Good

# In one day of the campaign's clock.
MOST_IN_A_ROOM = 4
MOST_IN_A_CAMPAIGN = 12
# What is found lying about is worn, and sells for this fraction of its price.
WEAR = 10
MOST_WARES = 6
HARMLESS = "commoner"

FIND_CP_A_LEVEL, DEAREST_FIND_CP = 200, 2_500
WARE_CP_A_LEVEL, DEAREST_WARE_CP = 1_500, 7_500
POCKET_CP, TILL_CP_A_LEVEL = 20, 200


def dearest_find(level: int) -> int:
    return min(FIND_CP_A_LEVEL * level, DEAREST_FIND_CP)


def dearest_ware(level: int) -> int:
    return min(WARE_CP_A_LEVEL * level, DEAREST_WARE_CP)


def is_mundane(good: Good, dearest: int) -> bool:
    return good.rarity is None and good.kind not in ("potion", "scroll") and 0 < good.cost_cp <= dearest


def stock(offered: list[Good], level: int) -> list[Good]:
    """Those of a stall's wares that it may have, which together cost at most twice the dearest allowed."""
    kept: list[Good] = []
    for good in offered:
        affordable = sum(each.cost_cp for each in (*kept, good)) <= 2 * dearest_ware(level)
        if len(kept) < MOST_WARES and affordable and is_mundane(good, dearest_ware(level)):
            kept.append(good)
    return kept


def purse(level: int, *, trades: bool) -> int:
    return TILL_CP_A_LEVEL * level if trades else POCKET_CP
