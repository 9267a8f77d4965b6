"""Which cells an area covers. Distances are the grid's, so a sphere is a square; walls shelter what is behind them."""

import math

from rules.activities import Shape
from rules.grid import CELL_FEET, Cell, Grid, feet

# A cone is as wide as it is long. The slack keeps the cells whose centres lie on its edge.
_CONE = math.atan(0.5) + 1e-6


def cells(
    grid: Grid, shape: Shape, size: int, user: Cell, point: Cell, *, width: int = 5, own: bool = False
) -> set[Cell]:
    """`own` is for a cube that starts at the user and reaches towards the point."""
    if shape == "wall":
        dx, dy = _heading(user, point)
        half = size // CELL_FEET // 2
        row = ((point[0] - dy * step, point[1] + dx * step) for step in range(-half, size // CELL_FEET - half))
        return {cell for cell in row if grid.holds(cell) and grid.clear_line(point, cell)}
    origin = point if shape == "sphere" or (shape == "cube" and not own) else user
    near = [cell for cell in grid.within(origin, size) if grid.clear_line(origin, cell)]
    if shape in ("sphere", "emanation"):
        return set(near)
    if shape == "cube":
        side = max(1, size // CELL_FEET)
        toward = _heading(user, point) if own else (0, 0)
        xs, ys = (_span(start, side, step) for start, step in zip(origin, toward, strict=True))
        return {cell for cell in near if cell[0] in xs and cell[1] in ys}
    aim = math.atan2(point[1] - user[1], point[0] - user[0])
    return {cell for cell in near if feet(user, cell) and _ahead(shape, user, cell, aim, width)}


def _heading(start: Cell, point: Cell) -> Cell:
    """The nearest of the eight directions."""
    angle = math.atan2(point[1] - start[1], point[0] - start[0])
    eighth = round(angle / (math.pi / 4)) * math.pi / 4
    return round(math.cos(eighth)), round(math.sin(eighth))


def _span(start: int, side: int, step: int) -> range:
    first = {0: start - (side - 1) // 2, 1: start + 1, -1: start - side}[step]
    return range(first, first + side)


def _ahead(shape: Shape, user: Cell, cell: Cell, aim: float, width: int) -> bool:
    dx, dy = cell[0] - user[0], cell[1] - user[1]
    along, across = dx * math.cos(aim) + dy * math.sin(aim), abs(dy * math.cos(aim) - dx * math.sin(aim))
    if along <= 0:
        return False
    return math.atan2(across, along) <= _CONE if shape == "cone" else across <= width / CELL_FEET / 2 + 1e-6


def shoved(grid: Grid, source: Cell, start: Cell, distance: int, taken: set[Cell]) -> Cell:
    """Where someone ends up who is pushed straight away from a cell, or pulled if the distance is negative."""
    dx, dy = _heading(source, start) if distance > 0 else _heading(start, source)
    at = start
    for _ in range(abs(distance) // CELL_FEET):
        step = at[0] + dx, at[1] + dy
        if not grid.holds(step) or step in taken or not grid.clear_line(at, step):
            break
        at = step
    return at
