"""One room's own grid, and what can be said of it from its shape."""

from functools import cached_property
from math import floor, hypot

from packs.imports.dungeons.plan import SECRET, Space
from rules import terrain
from rules.grid import CELL_FEET, Cell

# A room with less floor could not hold a party, and is drawn at twice the size.
LEAST_FLOOR = 9
HALL, CHAMBER = 35, 16


class Drawing:
    def __init__(self, space: Space, water: set[Cell]) -> None:
        self.space = space
        xs, ys = zip(*space.cells, strict=True)
        self.left, self.top = min(xs), min(ys)
        self.width, self.height = max(xs) - self.left + 1, max(ys) - self.top + 1
        self.centre = self.left + self.width / 2, self.top + self.height / 2
        self.doorways = {link.ends[space] for link in space.links}
        self.is_round = bool(space.rect and space.rect.rotunda) and self.doorways <= self._disc
        self.floor = self._disc if self.is_round else space.cells
        self.water = self.floor & water
        self.scale = 2 if len(self.floor) < LEAST_FLOOR else 1

    @cached_property
    def _disc(self) -> set[Cell]:
        across, down = self.centre
        far = {
            (x, y): hypot((x + 0.5 - across) / self.width, (y + 0.5 - down) / self.height) for x, y in self.space.cells
        }
        return {cell for cell, each in far.items() if each <= 0.5}

    @cached_property
    def columns(self) -> set[Cell]:
        """One that stands where four cells meet takes the one nearest to the walls."""
        across, down = self.centre
        cells = {(_outward(each.x, across), _outward(each.y, down)) for each in self.space.columns}
        return (cells & self.floor) - self.doorways

    def local(self, cell: Cell, heading: Cell) -> list[int]:
        """In a doubled room, the half of the cell that lies that way."""
        x, y = (cell[0] - self.left) * self.scale, (cell[1] - self.top) * self.scale
        return [x + (heading[0] > 0) * (self.scale - 1), y + (heading[1] > 0) * (self.scale - 1)]

    @property
    def map(self) -> list[str]:
        marks = dict.fromkeys(self.floor, terrain.FLOOR) | dict.fromkeys(self.water, terrain.MARKS["water"])
        marks |= dict.fromkeys(self.columns, terrain.MARKS["three_quarters_cover"])
        xs = [self.left + x // self.scale for x in range(self.width * self.scale)]
        ys = [self.top + y // self.scale for y in range(self.height * self.scale)]
        return ["".join(marks.get((x, y), terrain.WALL) for x in xs) for y in ys]

    @property
    def noun(self) -> str:
        short, long = sorted((self.width, self.height))
        if not self.space.rect:
            # A name must not count a secret door.
            return "Junction" if sum(each.type != SECRET for each in self.space.links) > 2 else "Passage"
        if self.is_round:
            return "Rotunda"
        if long >= 2 * short:
            return "Gallery"
        return "Hall" if short * long >= HALL else "Chamber" if short * long >= CHAMBER else "Room"

    @property
    def is_flooded(self) -> bool:
        return 2 * len(self.water) > len(self.floor)

    @property
    def name(self) -> str:
        return f"{'Flooded ' if self.is_flooded else 'Pillared ' if self.columns else ''}{self.noun}"

    @property
    def description(self) -> str:
        across, down = (each * self.scale * CELL_FEET for each in (self.width, self.height))
        if not self.space.rect:
            shape = f"A {'straight' if min(self.width, self.height) == 1 else 'winding'} stone passage."
        elif self.is_round:
            shape = f"A round stone room, {across} feet across."
        else:
            shape = f"A stone {self.noun.lower()}, {across} feet from east to west and {down} from north to south."
        wet = "Water covers most of the floor." if self.is_flooded else "Water lies in pools." if self.water else ""
        return " ".join(filter(None, [shape, "Columns hold up the roof." if self.columns else "", wet]))


def _outward(position: float, centre: float) -> int:
    return floor(position) - (position == floor(position) and position < centre)
