"""How far the model may go when it runs the world."""

from collections.abc import Sequence

from rules.time import DAY, HOUR, ROUND_SECONDS

# The most moves in one answer.
MOST_MOVES = 4
# Players' turns without progress, for each player, after which the world stirs unasked, and the fewest in all.
IDLE_TURNS_EACH = 4
FEWEST_IDLE_TURNS = 8
# Real seconds between two presses of "Move things along".
NUDGE_SECONDS = 60
# Seconds of the clock between two gifts from one NPC, and between two lots of unprepared monsters in one room.
BETWEEN_GIFTS = DAY
BETWEEN_MONSTERS = HOUR
# Seconds of the clock for which house tactics play once the model has failed to plan a run.
AFTER_A_FAILURE = 10 * ROUND_SECONDS


def gift_cp(level: int) -> int:
    """The most that a whim may be worth: 5 gp at the first level, and 125 at the fifth."""
    return 500 * max(level, 1) ** 2


def idle_turns(players: int) -> int:
    return max(FEWEST_IDLE_TURNS, IDLE_TURNS_EACH * players)


def is_shaken(side: Sequence[bool], *, bloodied: bool) -> bool:
    """Whether someone has cause to give up. `side` says of each of their number whether they still fight."""
    return bloodied or 2 * sum(side) <= len(side)
