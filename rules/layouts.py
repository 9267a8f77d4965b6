"""Where the nodes of a diagram go."""

from collections import deque
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from itertools import count

from rules.grid import HEADINGS, Cell, Direction

STEPS: dict[Direction, Cell] = {**HEADINGS, "up": (1, -1), "down": (-1, 1)}


def neighbourhood(seeds: Iterable[str], beside: Callable[[Collection[str]], Iterable[str]], most: int) -> list[str]:
    """The seeds, those beside them, and so on outwards until there are `most`."""
    found = frontier = list(dict.fromkeys(seeds))
    while frontier and len(found) < most:
        known = set(found)
        frontier = [each for each in dict.fromkeys(beside(frontier)) if each not in known]
        found = found + frontier
    return found[:most]


def by_compass(rooms: Sequence[str], ways: Mapping[str, Mapping[str, Direction]]) -> dict[str, Cell]:
    """Dungeons need not be flat, so a room whose spot is taken goes on in the same direction to a free one."""
    places: dict[str, Cell] = {}
    for first in rooms:
        if first in places:
            continue
        places[first] = (0, max((y + 1 for _, y in places.values()), default=0))
        waiting = deque([first])
        while waiting:
            room = waiting.popleft()
            for other, direction in ways[room].items():
                if other not in places:
                    (x, y), (dx, dy) = places[room], STEPS[direction]
                    spots = ((x + dx * n, y + dy * n) for n in count(1))
                    places[other] = next(spot for spot in spots if spot not in places.values())
                    waiting.append(other)
    return places


def ring(nodes: Sequence[str]) -> dict[str, tuple[float, int]]:
    """Down the right and up the left, a row each, so that no labels meet. Across runs from -1 to 1."""
    rows = (len(nodes) + 1) // 2
    places = {}
    for index, node in enumerate(nodes):
        side, row = (1, index) if index < rows else (-1, 2 * rows - 1 - index)
        height = (2 * row + 1) / rows - 1
        places[node] = side * (1 - 0.8 * height**2) ** 0.5, row
    return places


def tree(root: str, children: Mapping[str, Sequence[str]]) -> dict[str, tuple[int, float]]:
    """A column for each generation and a row for each leaf, with a parent level with its first child."""
    places: dict[str, tuple[int, float]] = {}
    leaves = count()

    def place(node: str, depth: int) -> float:
        rows = [place(child, depth + 1) for child in children.get(node, ())] or [next(leaves)]
        places[node] = depth, rows[0]
        return places[node][1]

    place(root, 0)
    return places
