"""The sizes, DCs and rewards of an adventure that is written to order."""

from dataclasses import dataclass
from typing import Literal

from rules import difficulty

Length = Literal["short", "medium", "long"]
Hardness = Literal["easy", "moderate", "hard"]

MOST_HEROES = 6
# Ready-made heroes beyond the party's size, so that the last player still has a choice.
SPARE_HEROES = 2
FEWEST_ROOMS = 3
# How far past its scope each list may run.
LEEWAY = 2
MOST_FOES = 10
HIDDEN_WAY_DC = 12
RETRY_MINUTES = 10
JOURNEY_MINUTES = 30
FEWEST_THREAT_STEPS, MOST_THREAT_STEPS = 3, 6
SOONEST_HOURS, LATEST_HOURS = 8, 72
GP_A_LEVEL = 15


@dataclass(frozen=True)
class Scope:
    rooms: int
    people: int
    facts: int
    fights: int
    quests: int


SCOPES: dict[Length, Scope] = {
    "short": Scope(rooms=5, people=3, facts=4, fights=1, quests=1),
    "medium": Scope(rooms=8, people=4, facts=6, fights=2, quests=2),
    "long": Scope(rooms=12, people=6, facts=9, fights=4, quests=3),
}


def dc(hardness: Hardness, level: int) -> int:
    return {"easy": 10, "moderate": 13, "hard": 16}[hardness] + level // 5


def reward(level: int, heroes: int, *, main: bool) -> dict[str, int]:
    """XP for each hero, and gold between them."""
    xp, gp = difficulty.budget([level], "high"), GP_A_LEVEL * level * heroes
    return {"xp": xp, "gp": gp} if main else {"xp": xp // 4, "gp": gp // 4}


def foes_xp(level: int, heroes: int) -> tuple[int, int]:
    """The least and the most XP in a fight that is neither trivial nor deadly."""
    party = [level] * heroes
    return -(-difficulty.budget(party, "low") // 2), difficulty.budget(party, "high")
