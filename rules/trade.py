"""Coin, prices and gifts. Every sum is in copper."""

from collections.abc import Iterable
from fractions import Fraction
from math import ceil, floor, prod

from rules.regard import Band

COPPER_PER_GOLD = 100
COINS = {"gp": COPPER_PER_GOLD, "sp": 10, "cp": 1}
# What a keeper's feeling multiplies their prices by. The hostile do not trade.
REGARD_FACTORS: dict[Band, Fraction] = {
    "cold": Fraction(5, 4),
    "neutral": Fraction(1),
    "friendly": Fraction(9, 10),
    "trusted": Fraction(4, 5),
}
# At the lowest factor, the cheapest price anywhere is still above the best offer anywhere.
LOWEST_FACTOR, HIGHEST_FACTOR = Fraction(3, 4), Fraction(2)
SHOP_PAYS, FENCE_PAYS = Fraction(1, 2), Fraction(2, 5)
# The regard that a gift earns, by the least that it must be worth.
GIFTS = {5_000: 10, 1_000: 5, 100: 2, 0: 1}


def bounded(factors: Iterable[Fraction]) -> Fraction:
    return max(LOWEST_FACTOR, min(Fraction(prod(factors)), HIGHEST_FACTOR))


def price(worth: int, factors: Iterable[Fraction], *, selling: bool = False, fence: bool = False) -> int:
    """What a customer pays, or is paid when `selling`. Odd coppers go to the keeper."""
    factor = bounded(factors)
    return floor(worth * (FENCE_PAYS if fence else SHOP_PAYS) / factor) if selling else ceil(worth * factor)


def gift(worth: int) -> int:
    return next(regard for least, regard in GIFTS.items() if worth >= least)


def coins(cp: int) -> str:
    """Such as "2 gp 5 sp"."""
    parts = []
    for name, value in COINS.items():
        count, cp = divmod(cp, value)
        if count:
            parts.append(f"{count:,} {name}")
    return " ".join(parts) or "0 gp"
