"""Who is fighting whom, which a higher app knows."""

from collections.abc import Callable

from world.scene import Occupant

# Each says whether two creatures are on hostile sides of a fight that is going on.
AT_ODDS: list[Callable[[Occupant, Occupant], bool]] = []


def at_odds(one: Occupant, other: Occupant) -> bool:
    return any(each(one, other) for each in AT_ODDS)
