"""What a room's floor is made of, and how it is drawn."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, get_args

from rules.grid import Cell, Grid

Biome = Literal["town", "interior", "dungeon", "cave", "forest", "swamp", "mountain", "desert"]
BIOMES: tuple[Biome, ...] = get_args(Biome)
DEFAULT_BIOME: Biome = "interior"

# The two kinds of cover are low obstacles, which can be climbed over as difficult ground.
Ground = Literal["difficult", "water", "half_cover", "three_quarters_cover"]
GROUNDS: tuple[Ground, ...] = get_args(Ground)
type Terrain = Mapping[str, Iterable[Sequence[int]]]

WALL, FLOOR = "#", "."
MARKS: dict[Ground, str] = {"difficult": ":", "water": "~", "half_cover": "o", "three_quarters_cover": "O"}
ALL_MARKS = frozenset({WALL, FLOOR, *MARKS.values()})
LEGEND = (
    "“.” for floor, “#” for wall, “:” for difficult ground, “~” for water, "
    "“o” for half cover and “O” for three-quarters"
)


def marked(plan: Sequence[str], mark: str) -> list[list[int]]:
    return sorted([x, y] for y, row in enumerate(plan) for x, each in enumerate(row) if each == mark)


def read(plan: Sequence[str]) -> dict[str, list[list[int]]]:
    """The terrain of a drawn plan, without the kinds that it has none of."""
    return {ground: found for ground, mark in MARKS.items() if (found := marked(plan, mark))}


def draw(width: int, height: int, walls: Iterable[Sequence[int]], terrain: Terrain) -> list[str]:
    marks = {cell: mark for ground, mark in MARKS.items() for cell in cells(terrain, ground)}
    marks |= {(cell[0], cell[1]): WALL for cell in walls}
    return ["".join(marks.get((x, y), FLOOR) for x in range(width)) for y in range(height)]


def cells(terrain: Terrain, *grounds: Ground) -> frozenset[Cell]:
    return frozenset((x, y) for ground in grounds for x, y in terrain.get(ground, ()))


def grid_of(width: int, height: int, walls: Iterable[Sequence[int]], terrain: Terrain) -> Grid:
    """The floor as it is for someone who walks."""
    return Grid(
        width,
        height,
        frozenset((x, y) for x, y in walls),
        rough=cells(terrain, *GROUNDS),
        low=cells(terrain, "half_cover"),
        high=cells(terrain, "three_quarters_cover"),
    )


def slow(terrain: Terrain, zones: Iterable[Cell], *, flies: bool = False, swims: bool = False) -> frozenset[Cell]:
    """The cells that cost double: the room's terrain and the difficult `zones` of spells."""
    grounds = [each for each in GROUNDS if not (swims and each == "water")]
    return frozenset() if flies else cells(terrain, *grounds).union(zones)
