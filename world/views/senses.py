"""The ground and the light of a room, as far as the looker makes them out."""

from typing import Any

from campaigns.viewers import Viewer
from rules import terrain
from rules.grid import CELL_FEET, Cell, feet
from rules.light import Level
from rules.time import MINUTE
from world.scene import Occupant, Scene
from world.senses import records, sources

LETTERS = {Level.BRIGHT: "b", Level.DIM: "d", Level.DARK: "n"}
UNSEEN = "-"


def seen_cells(scene: Scene, looker: Occupant | None) -> dict[Cell, Level]:
    """Each cell that is made out, with the light that falls on it."""
    grid = scene.grid
    cells = grid.in_view(looker.at) if looker else {(x, y) for x in range(grid.width) for y in range(grid.height)}
    levels = scene.lighting.levels(cells)
    if looker is None:
        return levels
    clarity = {
        (level, distance): looker.clarity(level, distance)
        for level in Level
        for distance in range(0, CELL_FEET * max(grid.width, grid.height), CELL_FEET)
    }
    at, shrouded = looker.at, looker.shrouded()
    return {cell: level for cell, level in levels.items() if clarity[level, feet(at, cell)] and cell not in shrouded}


def surroundings(viewer: Viewer, scene: Scene, looker: Occupant | None) -> dict[str, Any]:
    room, seen = scene.room, seen_cells(scene, looker)
    known = {*seen, *(scene.grid.within(looker.at, CELL_FEET) if looker else ())}
    rough = looker.ground.rough if looker else terrain.slow(room.terrain, scene.difficult_zones)
    return {
        "terrain": {each: sorted(map(list, terrain.cells(room.terrain, each) & known)) for each in terrain.GROUNDS},
        "slow": sorted(map(list, rough & known)),
        "sight": [
            "".join(LETTERS[seen[x, y]] if (x, y) in seen else UNSEEN for x in range(room.width))
            for y in range(room.height)
        ],
        "lights": _lights(scene, looker, seen),
        "burning": [
            {
                "item": each.item,
                "name": each.name,
                "minutes": each.until and -((viewer.clock.seconds - each.until) // MINUTE),
            }
            for each in records.flames(room)
            if each.bearer and each.bearer == viewer.character_id
        ],
        "felt": [list(each.at) for each in scene.occupants if looker and looker.feels(each) and not looker.sees(each)],
        "traces": [{"id": e.id, "text": e.text} for e in records.traces(room) if not looker or looker.sees_room],
    }


def _lights(scene: Scene, looker: Occupant | None, seen: dict[Cell, Level]) -> list[dict[str, Any]]:
    """A light that someone unseen carries is not listed, though what it falls on is lit."""
    lights = []
    for each in sources.shining(scene):
        bearer = scene.get(each.bearer)
        if not looker or (looker.sees(bearer) if bearer else each.at in seen):
            where = {"at": list(each.at), "bearer": each.bearer}
            lights.append({"name": each.name, "bright": each.bright, "dim": each.dim, **where})
    return lights
