"""Drawing a room of a given shape, in which every cell of floor can be walked to."""

from collections.abc import Callable, Collection
from random import Random
from typing import Literal

from rules.grid import Cell, Direction, Grid
from rules.terrain import FLOOR, MARKS, WALL

Shape = Literal["open", "hall", "round", "cross", "gallery", "cave", "pool", "channel", "stalls", "ell"]
WATER, ROUGH, LOW, HIGH = (MARKS[each] for each in ("water", "difficult", "half_cover", "three_quarters_cover"))
SIDES = (7, 9, 9, 11)
LARGE_SIDES = (11, 13)
GALLERY = (13, 5)
CELLS_TO_AN_OBSTACLE = 22

# The mark at `x` and `y` cells from the middle of a room that reaches `w` and `h` cells from it.
type Drawing = Callable[[int, int, int, int, Random], str]


def _beyond(x: int, y: int, w: int, h: int) -> float:
    """1 on the oval that fits the room."""
    return (x / (w + 0.5)) ** 2 + (y / (h + 0.5)) ** 2


def _cave(x: int, y: int, w: int, h: int, chance: Random) -> str:
    return WALL if _beyond(x, y, w, h) > chance.uniform(0.7, 1.2) else ROUGH if chance.random() < 0.15 else FLOOR


DRAWINGS: dict[Shape, Drawing] = {
    "open": lambda x, y, w, h, chance: ROUGH if chance.random() < 0.08 else FLOOR,
    "hall": lambda x, y, w, h, _: WALL if abs(y) == h - 1 and x % 2 and abs(x) < w else FLOOR,
    "round": lambda x, y, w, h, _: WALL if _beyond(x, y, w, h) > 1 else FLOOR,
    "cross": lambda x, y, w, h, _: WALL if abs(x) > w // 2 and abs(y) > h // 2 else FLOOR,
    "gallery": lambda x, y, w, h, _: WALL if abs(y) == h and x % 3 == 1 else FLOOR,
    "cave": _cave,
    "pool": lambda x, y, w, h, _: WATER if _beyond(x, y, w, h) < 0.3 else FLOOR,
    "channel": lambda x, y, w, h, _: WATER if y in (1, 2) and x else FLOOR,
    "stalls": lambda x, y, w, h, _: WALL if abs(y) >= h - 1 and x % 3 == 1 else FLOOR,
    "ell": lambda x, y, w, h, _: WALL if x > 1 and y < -1 else FLOOR,
}


def draw(shape: Shape, exits: Collection[Direction], chance: Random, *, large: bool = False) -> list[str]:
    """As a pack's `map`. A clear way is cut from each exit's usual cell to the middle."""
    sides = LARGE_SIDES if large else SIDES
    width, height = GALLERY if shape == "gallery" else (chance.choice(sides), chance.choice(sides))
    w, h, flip, turn = width // 2, height // 2, chance.choice((1, -1)), chance.random() < 0.5
    marks = {
        ((y + h, x + w) if turn else (x + w, y + h)): DRAWINGS[shape](x * flip, y * flip, w, h, chance)
        for x in range(-w, w + 1)
        for y in range(-h, h + 1)
    }
    grid = Grid(height, width) if turn else Grid(width, height)
    middle = grid.edge("up")
    cut = {cell for each in exits for cell in _steps(grid.edge(each), middle)} | {middle}
    marks |= {cell: FLOOR for cell in cut if marks[cell] == WALL}
    joined = _joined(middle, {cell for cell, mark in marks.items() if mark != WALL})
    spare = sorted(cell for cell in joined - cut if marks[cell] == FLOOR)
    for cell in chance.sample(spare, len(spare) // CELLS_TO_AN_OBSTACLE):
        marks[cell] = chance.choice((LOW, LOW, HIGH))
    return ["".join(marks[x, y] if (x, y) in joined else WALL for x in range(grid.width)) for y in range(grid.height)]


def _steps(start: Cell, end: Cell) -> list[Cell]:
    """Never cornerwise, since nobody squeezes between two walls."""
    (x, y), cells = start, [start]
    while (x, y) != end:
        if abs(end[0] - x) >= abs(end[1] - y):
            x += 1 if end[0] > x else -1
        else:
            y += 1 if end[1] > y else -1
        cells.append((x, y))
    return cells


def _joined(start: Cell, floor: set[Cell]) -> set[Cell]:
    found, waiting = {start}, [start]
    while waiting:
        x, y = waiting.pop()
        fresh = {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)} & floor - found
        found |= fresh
        waiting += fresh
    return found
