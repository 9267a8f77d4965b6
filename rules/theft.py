"""Who notices a theft, what it costs the thief, and how stolen goods cool."""

from typing import Literal

from rules.time import DAY

Heat = Literal["burning", "hot", "warm", "cool", "cold"]

HEAT_FROM_DAY: dict[Heat, int] = {"cold": 25, "cool": 11, "warm": 4, "hot": 1, "burning": 0}
# How long someone who was robbed cannot be made a fence.
WARY_DAYS = 14
# The most copper that fits in a hand.
HANDFUL = 2_500
# Changes of regard on recognising the goods: in their owner, and in a witness.
OWN_GOODS_SEEN, GOODS_SEEN = -20, -5
RETURNED = 10


def heat(seconds_since: int) -> Heat:
    return next(name for name, day in HEAT_FROM_DAY.items() if max(seconds_since, 0) >= day * DAY)


def notices(passive_perception: int, sleight_of_hand: int) -> bool:
    """Passive Perception is the DC, so a tie goes to the thief."""
    return passive_perception > sleight_of_hand


def handful(purse: int) -> int:
    return min(purse, HANDFUL)
