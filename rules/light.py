"""How well each cell of a room is lit."""

import math
from collections.abc import Collection
from dataclasses import dataclass
from enum import IntEnum

from rules.grid import CELL_FEET, Cell, Grid, feet
from rules.time import HOUR

MAX_RADIUS = 300
# Half the angle of a beam, which is as wide as it is long.
_BEAM = math.atan(0.5) + 1e-6


class Level(IntEnum):
    DARK = 0
    DIM = 1
    BRIGHT = 2


@dataclass(frozen=True)
class Lamp:
    """Something to carry alight. One that burns `oil` is refilled; anything else with `seconds` is used up."""

    bright: int
    dim: int
    seconds: int | None = None
    oil: bool = False
    beam: bool = False


_HOODED, _BULLSEYE = Lamp(30, 30, 6 * HOUR, oil=True), Lamp(60, 60, 6 * HOUR, oil=True, beam=True)
LAMPS = {
    "candle": Lamp(5, 5, HOUR),
    "torch": Lamp(20, 20, HOUR),
    "lamp": Lamp(15, 30, 6 * HOUR, oil=True),
    "hooded-lantern": _HOODED,
    "lantern-hooded": _HOODED,
    "lantern-of-revealing": _HOODED,
    "bullseye-lantern": _BULLSEYE,
    "lantern-bullseye": _BULLSEYE,
}
OIL = "oil"


@dataclass(frozen=True)
class Source:
    """Bright light to a radius, and dim light for so much farther. With a `heading` it is a beam."""

    name: str
    at: Cell
    bright: int
    dim: int
    bearer: str | None = None
    heading: Cell | None = None

    def level(self, cell: Cell) -> Level:
        """What it gives a cell that no wall shades."""
        distance = feet(self.at, cell)
        if distance > self.bright + self.dim:
            return Level.DARK
        if self.heading and distance:
            (hx, hy), dx, dy = self.heading, cell[0] - self.at[0], cell[1] - self.at[1]
            if math.atan2(abs(dy * hx - dx * hy), dx * hx + dy * hy) > _BEAM:
                return Level.DIM if distance <= CELL_FEET else Level.DARK
        return Level.BRIGHT if self.bright and distance <= self.bright else Level.DIM


def ambient(atmospherics: Collection[str]) -> Level:
    return Level.DARK if "DARKNESS" in atmospherics else Level.DIM if "DIM" in atmospherics else Level.BRIGHT


@dataclass(frozen=True)
class Lighting:
    grid: Grid
    ambient: Level = Level.BRIGHT
    sources: tuple[Source, ...] = ()

    def level(self, cell: Cell) -> Level:
        best = self.ambient
        for source in self.sources:
            if (given := source.level(cell)) > best and self.grid.clear_line(source.at, cell):
                best = given
        return best

    def levels(self, cells: Collection[Cell]) -> dict[Cell, Level]:
        """`level` for many cells at once."""
        levels = dict.fromkeys(cells, self.ambient)
        for source in self.sources:
            for cell in self.grid.in_view(source.at, source.bright + source.dim):
                if levels.get(cell, Level.BRIGHT) < Level.BRIGHT:
                    levels[cell] = max(levels[cell], source.level(cell))
        return levels
