"""The room as shapes for its SVG, and the distances that the map and its list both show."""

import json
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from typing import Any

from rules.grid import CELL_FEET, HEADINGS, Cell, Grid, feet

Data = dict[str, Any]

UNIT = 40  # SVG units to a cell
MARGIN = 36  # around the walls, where the exits are drawn
LARGE = 18  # cells; a room that is longer than this scrolls, in place of shrinking to fit
LARGE_CELL = 26  # pixels


@dataclass
class Floor:
    room: Data

    @cached_property
    def grid(self) -> Grid:
        width, height = self.room["size"]
        walls, slow = (frozenset((x, y) for x, y in self.room[key]) for key in ("walls", "slow"))
        return Grid(width, height, walls, rough=slow)

    @cached_property
    def you(self) -> Cell | None:
        return next((cell_of(each) for each in self.room["occupants"] if each["you"]), None)

    @cached_property
    def taken(self) -> set[Cell]:
        return {cell_of(each) for each in self.room["occupants"] if each["life"] != "dead" and not each["you"]}

    @property
    def frame(self) -> Data:
        width, height = self.grid.width * UNIT, self.grid.height * UNIT
        return {
            "width": width,
            "height": height,
            "box": f"{-MARGIN} {-MARGIN} {width + 2 * MARGIN} {height + 2 * MARGIN}",
            "pixels": self.grid.width * LARGE_CELL if max(self.grid.width, self.grid.height) > LARGE else None,
            "walls": outline(self.grid.walls),
        }

    def distance(self, thing: Data) -> int | None:
        return feet(self.you, cell_of(thing)) if self.you else None

    def bearing(self, cell: Cell) -> str:
        """Such as "15 ft northeast"."""
        if self.you is None:
            return ""
        dx, dy = cell[0] - self.you[0], cell[1] - self.you[1]
        heading = tuple((a > 0) - (a < 0) if 2 * abs(a) >= abs(b) else 0 for a, b in ((dx, dy), (dy, dx)))
        name = next((name for name, step in HEADINGS.items() if step == heading), None)
        return f"{feet(self.you, cell)} ft {name}" if name else "at your feet"

    def walk_to(self, thing: Data) -> str | None:
        """The `move` that ends beside someone, unless you are there already or have no way there."""
        if self.you is None:
            return None
        beside = set(self.grid.within(cell_of(thing), CELL_FEET)) - {cell_of(thing)}
        path = self.grid.path(self.you, beside, self.taken)
        return json.dumps({"type": "move", "to": path[-1]}) if path else None

    def walkable(self, feet_left: int, foes: set[Cell]) -> str:
        """The cells that the movement left this turn can reach, as one path. Anyone but a foe can be walked past."""
        if self.you is None:
            return ""
        return outline(frozenset(self.grid.reachable(self.you, feet_left, foes)) - self.taken)

    def around_you(self, radius: int) -> Data | None:
        """A diagonal is 5 ft, so everything within a radius is a square."""
        if self.you is None:
            return None
        steps = radius // CELL_FEET
        return {"x": (self.you[0] - steps) * UNIT, "y": (self.you[1] - steps) * UNIT, "side": (2 * steps + 1) * UNIT}

    def doorway(self, way: Data) -> Data:
        """An exit in an outer wall is drawn beyond it, where nobody who stands at the door covers it."""
        x, y = cell_of(way)
        dx, dy = HEADINGS.get(way["direction"], (0, 0))
        dx *= not 0 <= x + dx < self.grid.width
        dy *= not 0 <= y + dy < self.grid.height
        middle = centre((x, y))
        step = UNIT - 4
        return {"x": middle["x"] + dx * step, "y": middle["y"] + dy * step}


def cell_of(thing: Data) -> Cell:
    x, y = thing["at"]
    return x, y


def centre(cell: Cell) -> Data:
    return {"x": cell[0] * UNIT + UNIT // 2, "y": cell[1] * UNIT + UNIT // 2}


def outline(cells: frozenset[Cell]) -> str:
    """One rectangle for each run of cells in a row, so that a large dark room is not thousands of squares."""
    shapes = []
    for x, y in sorted(cell for cell in cells if (cell[0] - 1, cell[1]) not in cells):
        run = next(length for length in count(1) if (x + length, y) not in cells) * UNIT
        shapes.append(f"M{x * UNIT} {y * UNIT}h{run}v{UNIT}h-{run}z")
    return "".join(shapes)
