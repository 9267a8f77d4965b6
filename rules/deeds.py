"""What a deed weighs, and how much it matters to someone who learns of it."""

from fractions import Fraction
from typing import Literal, NamedTuple

from rules.regard import NOTED, Band
from rules.time import DAY, HOUR

Claim = Literal["theft", "assault", "killing", "praise"]
Tie = Literal["fellow", "rival"] | None


class Deed(NamedTuple):
    # What stands between the doer's name and the victim's.
    act: str
    # The change of regard in a stranger to the victim, and in the victim.
    weight: int
    to_victim: int
    # What it is called as a cause, before the victim's name.
    cause: str


DEEDS: dict[str, Deed] = {
    "theft": Deed("stole from", -15, -35, "stealing from"),
    "assault": Deed("attacked", -20, -40, "an unprovoked attack on"),
    "killing": Deed("murdered", -40, -60, "the murder of"),
    "slaying": Deed("killed", -20, -20, "killing"),
    # Blows in a fight that both sides were in already. Those who see them mind, but it is no news.
    "fighting": Deed("fought", -10, -10, "attacking"),
    "blackmail": Deed("blackmailed", -20, -30, "blackmailing"),
    "menaces": Deed("tried to blackmail", -10, -15, "trying to blackmail"),
    "rescue": Deed("saved the life of", 15, 30, "saving"),
    # The gift itself has moved whoever got it.
    "gift": Deed("gave generously to", 5, 0, "a generous gift to"),
    "praise": Deed("is well spoken of", 5, 0, "being well spoken of"),
}
VIOLENT = {"assault", "killing", "slaying"}
# A fair fight is held against the winner only by the loser's friends.
PARTISAN = {"slaying", "fighting"}
# These are talk and gifts, whose gains are capped each day.
CAPPED = {"gift", "praise"}
# The least copper that makes a gift worth talking about.
GENEROUS = 5_000
# A killing is murder for this many seconds after an unprovoked attack on the victim.
HOT_BLOOD = HOUR
# One quarrel, or one patient, counts once in this long.
ONCE_IN_SECONDS = HOUR
# Mending someone earns nothing for this long after hurting them.
GRUDGE_SECONDS = DAY
# Nobody thinks better than this of an enemy who attacks them.
ATTACKED_AT_MOST = 30
# Help that is too small to be news.
DEFENDED, HEALED, FRIEND_HEALED = 5, 10, 5
# The least copper that makes a giver seem generous.
OPEN_HANDED = 100

CARE: dict[Band, Fraction] = {
    "hostile": Fraction(0),
    "cold": Fraction(0),
    "neutral": Fraction(1),
    "friendly": Fraction(3, 2),
    "trusted": Fraction(2),
}


def to_victim(kind: str, weight: int) -> int:
    """It keeps in step with a weight that the DM has changed."""
    return weight * DEEDS[kind].to_victim // DEEDS[kind].weight if kind in DEEDS else 2 * weight


def to_onlooker(kind: str, weight: int, liking: Band, tie: Tie) -> int:
    """`liking` is for the victim. With no feeling either way, it matters whether their factions are one or rivals."""
    if liking == "neutral" and tie:
        liking = "friendly" if tie == "fellow" else "cold"
    return 0 if liking == "neutral" and kind in PARTISAN else int(weight * CARE[liking])


def struck(felt: int, *, by_an_enemy: bool) -> int:
    """The change in someone who is attacked. From anyone but an enemy they take it for carelessness."""
    return min(0, ATTACKED_AT_MOST - felt) if by_an_enemy else DEEDS["fighting"].to_victim


def aggression(*, grave: bool, provoked: bool) -> int:
    """What violence teaches. It is `grave` to kill before someone, or to set upon them."""
    return 0 if provoked else NOTED if grave else 1
