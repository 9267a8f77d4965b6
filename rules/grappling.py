"""What size has to do with grappling, shoving, dragging and reach."""

from rules.tags import SIZES, Size

BASE_DC = 8
SHOVE_FEET = 5
# Everyone stands on one cell. The body of a very large creature reaches so many feet beyond it.
BULK: dict[Size, int] = {"huge": 5, "gargantuan": 5}


def can_handle(own: Size, other: Size) -> bool:
    return SIZES.index(other) <= SIZES.index(own) + 1


def drags(own: Size, held: Size, *, expert: bool = False) -> bool:
    """Whether moving with someone in one's grip is slow going. An `expert` has the Grappler feat."""
    return held != "tiny" and SIZES.index(own) - SIZES.index(held) < (0 if expert else 2)
