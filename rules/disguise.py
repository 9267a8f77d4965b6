"""What it takes to put on a guise, and to see through one."""

from rules.regard import Familiarity

KIT = "disguise-kit"
# The rule that a spell's effect lays on its caster.
BY_MAGIC = "disguised"
MINUTES = 10
# What knowing the wearer adds to Insight.
KNOWING: dict[Familiarity, int] = {"stranger": 0, "acquainted": 0, "familiar": 2, "well known": 5}


def sees_through(insight: int, total: int) -> bool:
    return insight >= total


def passive(insight_bonus: int, familiarity: Familiarity) -> int:
    return 10 + insight_bonus + KNOWING[familiarity]
