"""What shelters one cell from another: low obstacles, the corners of walls, and other creatures."""

from collections.abc import Collection
from enum import IntEnum

from rules.grid import CELL_FEET, Cell, Grid, feet

# Lines are traced in tenths of a cell, between points just inside the corners.
_SIDE = 10
_CORNERS = ((1, 1), (1, 9), (9, 1), (9, 9))


class Cover(IntEnum):
    """Its value is what it adds to armour class and to Dexterity saves."""

    NONE = 0
    HALF = 2
    THREE_QUARTERS = 5

    @property
    def word(self) -> str:
        return self.name.lower().replace("_", "-") if self else ""

    @property
    def label(self) -> str:
        return f"{self.word} cover" if self else ""


def between(grid: Grid, source: Cell, target: Cell, bodies: Collection[Cell] = ()) -> Cover:
    """The best cover that the target has; degrees never add up. Whether a wall bars the way is `Grid.clear_line`.

    One shoots over an obstacle at one's own elbow, unless the target is right behind it too.
    """
    crossed = [cell for cell in grid.line(source, target) if cell != target]
    screens = [cell for cell in crossed if feet(source, cell) > CELL_FEET or feet(cell, target) <= CELL_FEET]
    corners = _corners_hidden(grid, source, target)
    if corners > len(_CORNERS) // 2 or not grid.high.isdisjoint(screens):
        return Cover.THREE_QUARTERS
    if corners or not grid.low.isdisjoint(screens) or any(cell in bodies for cell in crossed):
        return Cover.HALF
    return Cover.NONE


def _corners_hidden(grid: Grid, source: Cell, target: Cell) -> int:
    """How many of the target's corners are behind a wall, from the best of the source's."""
    (left, right), (top, bottom) = sorted((source[0], target[0])), sorted((source[1], target[1]))
    walls = [(x, y) for x, y in grid.walls if left <= x <= right and top <= y <= bottom]
    if not walls:
        return 0
    starts, ends = ([(x * _SIDE + dx, y * _SIDE + dy) for dx, dy in _CORNERS] for x, y in (source, target))
    return min(sum(any(_cuts(start, end, wall) for wall in walls) for end in ends) for start in starts)


def _cuts(a: Cell, b: Cell, wall: Cell) -> bool:
    """Whether a line passes through a wall that lies between its ends: the wall has corners on both sides of it."""
    xs, ys = ((each * _SIDE, (each + 1) * _SIDE) for each in wall)
    sides = [(b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0]) for x in xs for y in ys]
    return min(sides) < 0 < max(sides)
