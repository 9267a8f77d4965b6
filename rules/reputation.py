"""What a faction thinks of someone, from 0 to 100. Its bands are those of regard."""

from fractions import Fraction

from rules import deeds, regard
from rules.regard import Band
from rules.trade import COPPER_PER_GOLD

EXILE_BELOW = 25
# Reaching this ends an exile, and amends bring a reputation up to it.
REDEEMED_AT = 40
# How long an exile is given to leave, and for how long the warning stands.
GRACE_SECONDS, WARNING_SECONDS = 600, 86_400
# A member raises the alarm or attacks at most once in so long.
ALARM_SECONDS = 3_600
# What a guard comes to think of someone about whom a member complains.
COMPLAINED_OF = -15

PRICE_FACTORS: dict[Band, Fraction] = {
    "hostile": Fraction(3, 2),
    "cold": Fraction(11, 10),
    "neutral": Fraction(1),
    "friendly": Fraction(19, 20),
    "trusted": Fraction(9, 10),
}


def is_known(*, leader_knows: bool, knowing: int, members: int) -> bool:
    return leader_knows or 0 < members <= 2 * knowing


def judged(kind: str, weight: int, tie: deeds.Tie, *, has_victim: bool, redeemed: bool) -> int:
    """A faction minds most what is done to its own, and is twice as hard on someone whom it has forgiven."""
    if has_victim and tie != "fellow":
        weight = 0 if tie == "rival" or kind in deeds.PARTISAN else int(weight / 2)
    return 2 * weight if redeemed and weight < 0 else weight


def spill(change: int, *, ally: bool) -> int:
    return int(change / 2) if ally else -int(change / 2)


def first_impression(score: int) -> int:
    return int((score - regard.START) / 2)


def fine(score: int, gp_a_point: int) -> int:
    """In copper."""
    return max(1, REDEEMED_AT - score) * gp_a_point * COPPER_PER_GOLD
