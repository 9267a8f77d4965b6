"""A room's floor: cells of 5 ft, counted from (0, 0) at the north-west corner. A diagonal is 5 ft too."""

import heapq
from bisect import bisect_left
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, get_args

Cell = tuple[int, int]
Steps = tuple[tuple[Cell, int, int], ...]
Direction = Literal["north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest", "up", "down"]
DIRECTIONS: tuple[Direction, ...] = get_args(Direction)

CELL_FEET = 5
MAX_SIDE = 60

HEADINGS: dict[Direction, Cell] = {
    "north": (0, -1),
    "northeast": (1, -1),
    "east": (1, 0),
    "southeast": (1, 1),
    "south": (0, 1),
    "southwest": (-1, 1),
    "west": (-1, 0),
    "northwest": (-1, -1),
}


def opposite(direction: Direction) -> Direction:
    if direction not in HEADINGS:
        return "down" if direction == "up" else "up"
    return DIRECTIONS[(DIRECTIONS.index(direction) + 4) % 8]


def feet(a: Cell, b: Cell) -> int:
    return CELL_FEET * max(abs(a[0] - b[0]), abs(a[1] - b[1]))


@dataclass(frozen=True)
class Grid:
    width: int
    height: int
    walls: frozenset[Cell] = frozenset()
    # The cells that cost double to enter, and the obstacles that give half and three-quarters cover.
    rough: frozenset[Cell] = frozenset()
    low: frozenset[Cell] = frozenset()
    high: frozenset[Cell] = frozenset()

    def holds(self, cell: Cell) -> bool:
        """Whether someone could stand there: inside the room and not a wall."""
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height and cell not in self.walls

    def edge(self, direction: Direction) -> Cell:
        """Where an exit is unless told: mid-side or a corner, and the centre for stairs."""
        dx, dy = HEADINGS.get(direction, (0, 0))
        cell = (0, self.width // 2, self.width - 1)[dx + 1], (0, self.height // 2, self.height - 1)[dy + 1]
        return cell if self.holds(cell) else min(self._floor(), key=lambda each: _closeness(cell, each), default=cell)

    def within(self, cell: Cell, feet: int) -> list[Cell]:
        """The floor up to so far from a cell, that cell included, nearest first. Walls between are not considered."""
        steps = feet // CELL_FEET
        xs = range(max(0, cell[0] - steps), min(self.width, cell[0] + steps + 1))
        ys = range(max(0, cell[1] - steps), min(self.height, cell[1] + steps + 1))
        floor = [(x, y) for y in ys for x in xs if (x, y) not in self.walls]
        return sorted(floor, key=lambda each: _closeness(cell, each))

    def clear_line(self, a: Cell, b: Cell) -> bool:
        """Whether the line between two centres misses every wall. It may graze one corner, but not pass between two."""
        if not self.walls:
            return True
        last = a
        for step in self.line(a, b):
            if (step in self.walls and step != b) or self._squeezes(last, step):
                return False
            last = step
        return True

    def line(self, a: Cell, b: Cell) -> Iterator[Cell]:
        """The cells that the line between two centres enters, the last included."""
        (x, y), across, down = a, abs(b[0] - a[0]), abs(b[1] - a[1])
        dx, dy = (1 if b[0] > x else -1), (1 if b[1] > y else -1)
        while (x, y) != b:
            # Which border the line crosses next, in whole numbers so that both directions agree.
            lead = (2 * abs(x - a[0]) + 1) * down - (2 * abs(y - a[1]) + 1) * across
            x, y = x + dx * (lead <= 0), y + dy * (lead >= 0)
            yield x, y

    def in_view(self, origin: Cell, feet: int = MAX_SIDE * CELL_FEET) -> set[Cell]:
        """Every cell, wall or floor, to which there is a `clear_line` of up to so far, in one pass over them.

        Each quarter is swept by diagonals. A run of walls on one shades a range of bearings on all that follow.
        """
        seen, (x, y), steps = {origin}, origin, feet // CELL_FEET
        for dx, dy in (1, 1), (1, -1), (-1, 1), (-1, -1):
            across = min(steps, self.width - 1 - x if dx > 0 else x)
            down = min(steps, self.height - 1 - y if dy > 0 else y)
            shade: list[tuple[float, float]] = []
            for ring in range(1, across + down + 1):
                runs: list[tuple[float, float]] = []
                for j in range(max(0, ring - across), min(ring, down) + 1):
                    cell, bearing = (x + dx * (ring - j), y + dy * j), j / ring
                    before = bisect_left(shade, (bearing,))
                    if not before or shade[before - 1][1] <= bearing:
                        seen.add(cell)
                    if cell in self.walls:
                        start = (j - 0.5) / ring
                        runs.append((runs.pop()[0] if runs and runs[-1][1] == start else start, (j + 0.5) / ring))
                shade = _merged(shade + runs) if runs else shade
        return seen

    def cost(self, path: Iterable[Cell]) -> int:
        """The feet of movement that a walk takes."""
        return sum(CELL_FEET * (1 + (cell in self.rough)) for cell in path)

    def path(self, start: Cell, goals: Collection[Cell], blocked: Collection[Cell] = ()) -> list[Cell] | None:
        """The cells walked to the nearest goal: empty when already on one, None when none can be reached.

        Of the cheapest walks, it takes one with the fewest diagonals, so that nobody zigzags across an open floor.
        """
        if start in goals:
            return []
        closed = set(blocked)
        ends = {goal for goal in goals if self.holds(goal)} - closed
        if not ends:
            return None
        came_from: dict[Cell, Cell] = {}
        for cell, previous in self._spread(start, closed):
            came_from[cell] = previous
            if cell in ends:
                walk = [cell]
                while came_from[walk[-1]] != start:
                    walk.append(came_from[walk[-1]])
                return walk[::-1]
        return None

    def reachable(self, start: Cell, feet: int, blocked: Collection[Cell] = ()) -> list[Cell]:
        """Where a walk of up to so far can end, the start included."""
        spent = {start: 0}
        for cell, previous in self._spread(start, blocked):
            if cell != start:
                if (cost := spent[previous] + self.cost([cell])) > feet:
                    break
                spent[cell] = cost
        return list(spent)

    def nearest_free(self, cell: Cell, taken: Collection[Cell]) -> Cell | None:
        """Nearest on foot, so that nobody is put behind a wall while there is room on this side."""
        occupied = set(taken)
        if self.holds(cell):
            for each, _ in self._spread(cell, ()):
                if each not in occupied:
                    return each
        free = (each for each in self._floor() if each not in occupied)
        return min(free, key=lambda each: _closeness(cell, each), default=None)

    def _spread(self, start: Cell, blocked: Collection[Cell]) -> Iterator[tuple[Cell, Cell]]:
        """Each reachable cell and the one before it, in order of cost and then of diagonals (Dijkstra)."""
        best, known = {start: (0, 0)}, _known_steps(self)
        frontier = [((0, 0), start, start)]
        while frontier:
            cost, cell, previous = heapq.heappop(frontier)
            if cost > best[cell]:
                continue
            yield cell, previous
            if cell not in known:
                known[cell] = _steps(self, cell)
            for step, price, diagonal in known[cell]:
                onward = cost[0] + price, cost[1] + diagonal
                if (step not in best or onward < best[step]) and step not in blocked:
                    best[step] = onward
                    heapq.heappush(frontier, (onward, step, cell))

    def _squeezes(self, a: Cell, b: Cell) -> bool:
        return (a[0], b[1]) in self.walls and (b[0], a[1]) in self.walls

    def _floor(self) -> Iterator[Cell]:
        return ((x, y) for y in range(self.height) for x in range(self.width) if (x, y) not in self.walls)


@lru_cache(maxsize=8)
def _known_steps(grid: Grid) -> dict[Cell, Steps]:
    """A crowd searches the same floor many times over."""
    return {}


def _steps(grid: Grid, cell: Cell) -> Steps:
    """Each cell that is one step on, with what it costs and whether it lies on a diagonal."""
    steps = (((cell[0] + dx, cell[1] + dy), abs(dx * dy)) for dx, dy in HEADINGS.values())
    open_ = (each for each in steps if grid.holds(each[0]) and not grid._squeezes(cell, each[0]))
    return tuple((step, 1 + (step in grid.rough), diagonal) for step, diagonal in open_)


def _closeness(a: Cell, b: Cell) -> tuple[int, int]:
    return feet(a, b), abs(a[0] - b[0]) + abs(a[1] - b[1])


def _merged(ranges: list[tuple[float, float]]) -> list[tuple[float, float]]:
    """Ranges that only touch stay apart, since a line may graze two corners in turn."""
    merged: list[tuple[float, float]] = []
    for start, end in sorted(ranges):
        if merged and start < merged[-1][1]:
            merged[-1] = merged[-1][0], max(merged[-1][1], end)
        else:
            merged.append((start, end))
    return merged
