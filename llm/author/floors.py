"""A room's floor, from the few words in which the author describes it."""

from collections.abc import Sequence
from random import Random
from typing import Literal

from rules import generation, places
from rules.grid import Direction
from rules.terrain import Ground

Size = Literal["small", "middling", "large"]
Floor = Literal["clear", "rough", "water", "low_cover", "high_cover"]

SIDES: dict[Size, tuple[int, int]] = {"small": (5, 6), "middling": places.MID, "large": places.LARGE}
GROUNDS: dict[Floor, Ground] = {
    "rough": places.ROUGH,
    "water": places.WET,
    "low_cover": places.LOW,
    "high_cover": places.HIGH,
}


def plan(size: Size, floor: Floor, exits: Sequence[Direction], seed: str) -> list[str]:
    return generation.floor_plan(SIDES[size], [GROUNDS.get(floor)], exits, Random(seed))
