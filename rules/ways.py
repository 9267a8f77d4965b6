"""The numbers of locks, journeys and keeping together."""

from rules.wording import counted

PICK_DC = 15
FORCE_DC = 18
# Outside a fight a lock that yields takes a minute, and one that does not has had ten.
PICK_MINUTES = 1
FAILED_PICK_MINUTES = 10
FAILED_FORCE_MINUTES = 1
# Missing by this much jams a lock, or hurts whoever threw themself at a door.
BAD_MISS = 5
JAM_DC = 2
# What a magical seal adds to the DC to force an exit.
SEAL_DC = 10
BRUISE_DIE = 4

# A journey of this long is put to the other players.
LONG_JOURNEY_MINUTES = 60
MAX_EXIT_MINUTES = 30 * 24 * 60

# How many rooms may be made, one behind another, after the one that an exit leads to.
DEPTH = 2
MAX_DEPTH = 5


def duration(minutes: int) -> str:
    """Such as "2 hours 30 minutes"."""
    parts = (minutes // (24 * 60), "day"), (minutes // 60 % 24, "hour"), (minutes % 60, "minute")
    return " ".join(counted(count, unit) for count, unit in parts if count)
