"""Lays the explored rooms out by the directions of the exits between them."""

from collections import defaultdict
from textwrap import wrap
from typing import Any

from rules.grid import HEADINGS, Direction, opposite
from rules.layouts import STEPS, by_compass

Data = dict[str, Any]

ACROSS, DOWN = 144, 82  # SVG units from one room's centre to the next
EDGE = 4
STUB = (62, 30)  # from a room's centre to the mark of a way not taken, which sits on its wall
GATES = {"closed": "door-closed", "locked": "lock"}
SMALLEST_SCALE = 0.75  # below this the names are too small to read, and the map scrolls


def draw(explored: Data) -> Data:
    names = {room["id"]: room["name"] for room in explored["rooms"]}
    exits = [way for way in explored["exits"] if way["from"] in names and way["to"] in names]
    ways: dict[str, dict[str, Direction]] = defaultdict(dict)
    for way in exits:
        ways[way["from"]][way["to"]] = way["direction"]
        ways[way["to"]].setdefault(way["from"], opposite(way["direction"]))

    states = {frozenset((way["from"], way["to"])): way["state"] for way in exits}
    stubs = defaultdict(list)
    for way in explored["stubs"]:
        stubs[way["from"]].append(way)

    places = by_compass(list(names), ways)
    left = min((x for x, _ in places.values()), default=0)
    top = min((y for _, y in places.values()), default=0)
    points = {
        room: {"x": (x - left) * ACROSS + ACROSS // 2 + EDGE, "y": (y - top) * DOWN + DOWN // 2 + EDGE}
        for room, (x, y) in places.items()
    }
    width = max((point["x"] for point in points.values()), default=0) + ACROSS // 2 + EDGE
    return {
        "width": width,
        "height": max((point["y"] for point in points.values()), default=0) + DOWN // 2 + EDGE,
        "least": int(width * SMALLEST_SCALE),
        "links": [
            *(_link(way, points[way["from"]], points[way["to"]]) for way in exits),
            *(_stub(way, points[room]) for room in names for way in stubs[room]),
        ],
        "rooms": [
            {
                **room,
                **points[room["id"]],
                "lines": wrap(room["name"], 15, max_lines=2, placeholder="…"),
                "ways": [
                    _worded(f"{direction} to {names[other]}", states[frozenset((room["id"], other))])
                    for other, direction in ways[room["id"]].items()
                ],
                "untaken": [_worded(way["direction"], way["state"]) for way in stubs[room["id"]]],
            }
            for room in explored["rooms"]
        ],
    }


def _worded(way: str, state: str) -> str:
    return f"{way} ({state})" if state in GATES else way


def _link(way: Data, a: Data, b: Data) -> Data:
    middle = {axis: (a[axis] + b[axis]) // 2 for axis in "xy"}
    drawn = {"a": a, "b": b, "mark": middle, "stairs": way["direction"] not in HEADINGS}
    return drawn | {"state": way["state"], "icon": GATES.get(way["state"])}


def _stub(way: Data, start: Data) -> Data:
    """Stairs end short of a corner, where a way to the northeast or the southwest might be."""
    dx, dy = STEPS[way["direction"]]
    across = STUB[0] if way["direction"] in HEADINGS else STUB[0] // 2
    end = {"x": start["x"] + dx * across, "y": start["y"] + dy * STUB[1]}
    return _link(way, start, end) | {"mark": end, "icon": GATES.get(way["state"], "ellipsis")}
