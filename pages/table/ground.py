"""The light and the terrain of a room: shapes for the map, words for its pointer, and the key that explains both."""

import json
from typing import Any

from pages.table.floor import Floor, outline
from rules.grid import Cell, feet

Data = dict[str, Any]

# By the class that draws each: its name in the key, and what it means.
TERRAIN = {
    "difficult": ("Difficult ground", "half speed"),
    "water": ("Water", "half speed"),
    "half_cover": ("Half cover", "+2 AC behind it"),
    "three_quarters_cover": ("Three-quarters cover", "+5 AC behind it"),
}
LIGHT = {"d": ("dim", "Dim light"), "n": ("unlit", "Dark, but made out"), "-": ("unseen", "Out of sight")}


def layers(floor: Floor) -> Data:
    room = floor.room
    lettered: dict[str, set[Cell]] = {letter: set() for letter in ("b", *LIGHT)}
    for y, row in enumerate(room["sight"]):
        for x, letter in enumerate(row):
            lettered[letter].add((x, y))
    terrain = [
        _layer(floor, kind, name, {(x, y) for x, y in room["terrain"][kind]}) | {"effect": effect}
        for kind, (name, effect) in TERRAIN.items()
        if room["terrain"][kind]
    ]
    light = [
        _layer(floor, kind, name, lettered[letter])
        for letter, (kind, name) in LIGHT.items()
        if lettered[letter] - floor.grid.walls
    ]
    notes = {f"{x},{y}": each["name"] for each in terrain for x, y in room["terrain"][each["kind"]]}
    words = {letter: name for letter, (_, name) in LIGHT.items()}
    return {
        "terrain": terrain,
        "shadows": light,
        "notes": json.dumps({"ground": notes, "sight": room["sight"], "words": words}, separators=(",", ":")),
    }


def _layer(floor: Floor, kind: str, name: str, cells: set[Cell]) -> Data:
    open_cells, you = sorted(cells - floor.grid.walls), floor.you
    nearest = min(open_cells, key=lambda cell: feet(you, cell)) if you and open_cells else None
    return {
        "kind": kind,
        "name": name,
        "shape": outline(frozenset(cells)),
        "count": len(open_cells),
        "nearest": floor.bearing(nearest) if nearest else "",
    }
