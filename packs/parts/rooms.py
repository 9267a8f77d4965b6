from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, StringConstraints

from campaigns.authoring.parts import MAX_LISTED, Cell, Part
from campaigns.fields import Key, Name, Prose
from campaigns.models import GameRow
from characters.compendium.library import Library
from packs.parts import exits, items
from packs.parts.exits import PackExit
from packs.parts.items import PackFloorItem
from packs.problems import Path, Problem, quoted
from rules import terrain
from rules.grid import DIRECTIONS, MAX_SIDE, Grid
from rules.hearing import Acoustics
from rules.sight import Atmospheric
from rules.terrain import WALL, Biome
from world.models import DEFAULT_SIDE, Room
from world.senses.records import FixedLight

Side = Annotated[int, Field(ge=1, le=MAX_SIDE)]
MapRow = Annotated[str, StringConstraints(min_length=1, max_length=MAX_SIDE)]


def _lines(given: Any) -> Any:
    return given.split() if isinstance(given, str) else given


class PackRoom(Part, frozen=True):
    key: Key
    name: Name
    description: Prose = ""
    secret: Prose = ""
    biome: Biome = terrain.DEFAULT_BIOME
    size: tuple[Side, Side] | None = None
    walls: list[Cell] = Field([], max_length=MAX_SIDE**2, fail_fast=True)
    map: Annotated[list[MapRow], Field(max_length=MAX_SIDE), BeforeValidator(_lines)] = []
    entrance: Cell | None = None
    acoustics: Acoustics = "ordinary"
    atmospherics: list[Atmospheric] = Field([], max_length=MAX_LISTED)
    lights: list[FixedLight] = Field([], max_length=MAX_LISTED)
    exits: list[PackExit] = Field([], max_length=len(DIRECTIONS))
    items: list[PackFloorItem] = Field([], max_length=MAX_LISTED)

    @property
    def sides(self) -> tuple[int, int]:
        return (len(self.map[0]), len(self.map)) if self.map else self.size or (DEFAULT_SIDE, DEFAULT_SIDE)

    @property
    def grid(self) -> Grid:
        drawn = [(x, y) for y, row in enumerate(self.map) for x, mark in enumerate(row) if mark == WALL]
        return Grid(*self.sides, frozenset(drawn or self.walls))


def outside(key: str, grid: Grid) -> str:
    return f"That cell is outside {quoted(key)}, whose cells run from [0, 0] to [{grid.width - 1}, {grid.height - 1}]."


def misdrawn(path: Path, room: PackRoom) -> Iterator[Problem]:
    grid = room.grid
    odd = [index for index, row in enumerate(room.map) if set(row) - terrain.ALL_MARKS]
    ragged = [index for index, row in enumerate(room.map) if len(row) != grid.width]
    stray = [index for index, (x, y) in enumerate(room.walls) if x >= grid.width or y >= grid.height]
    if room.map and (room.size or room.walls):
        yield Problem((*path, "map"), "A map gives the size and the walls, so leave out “size” and “walls”.")
    elif odd:
        yield Problem((*path, "map", odd[0]), f"A map is drawn with {terrain.LEGEND}.")
    elif ragged:
        yield Problem((*path, "map", ragged[0]), f"Every row is as long as the first, which has {grid.width} cells.")
    elif stray:
        yield Problem((*path, "walls", stray[0]), outside(room.key, grid))
    elif len(grid.walls) == grid.width * grid.height:
        yield Problem(path, "This room is all wall.")


def row(room: PackRoom) -> Room:
    grid = room.grid
    return Room(
        **room.model_dump(include={"key", "name", "description", "secret", "acoustics", "biome"}),
        width=grid.width,
        height=grid.height,
        walls=sorted(map(list, grid.walls)),
        terrain=terrain.read(room.map),
        lights=[each.model_dump(mode="json") for each in room.lights],
        entrance=list(room.entrance) if room.entrance else None,
        atmospherics=list(dict.fromkeys(room.atmospherics)),
    )


def furnish(room: PackRoom, rooms: dict[str, Room], library: Library) -> Iterator[GameRow]:
    here = rooms[room.key]
    yield from (exits.row(way, here, rooms) for way in room.exits)
    for each in room.items:
        yield from items.laid(each, here, library)
