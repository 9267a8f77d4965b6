"""What is in a room besides people: exits, features, traps and whatever lies on the floor."""

from collections.abc import Iterator
from itertools import cycle
from typing import Any

from pages.table import dealings, offers
from pages.table.floor import Floor, cell_of, centre
from pages.table.sight import Sight
from rules.grid import Cell

Data = dict[str, Any]

CORNERS = [(-9, -9), (9, 9), (9, -9), (-9, 9)]
TRAPS = {"armed": "Set, and dangerous.", "sprung": "It has gone off.", "disarmed": "It has been made safe."}


def exits(sight: Sight, floor: Floor) -> list[Data]:
    return [
        way
        | floor.doorway(way)
        | {
            "label": exit_label(way),
            "description": _exit_notes(way),
            "offers": offers.about(way["id"], list(sight.actions.values())),
            "hidden": way.get("hidden") or _found_alone(sight, way["id"]),
        }
        for way in floor.room["exits"]
    ]


def objects(sight: Sight, floor: Floor) -> list[Data]:
    """Each has a `sort` and an `icon`, and `spots`: where it is drawn."""
    placed: list[Data] = []
    for thing in (*_features(sight, floor), *_traps(floor), *_loose(sight, floor)):
        cells = [(x, y) for x, y in thing["cells"]] if "cells" in thing else [cell_of(thing)]
        shared = offers.about(thing["id"], list(sight.actions.values()))
        walks = "move" in sight.actions and thing["sort"] != "trap"
        placed.append(
            thing
            | {
                "spots": [centre(cell) | {"at": cell} for cell in cells],
                "bearing": floor.bearing(cells[0]) if cells else "",
                "offers": [*thing.get("offers", ()), *shared],
                "walk_after": floor.walk_to(thing) if walks else None,
                "hidden": thing.get("hidden") or _found_alone(sight, thing["id"]),
            }
        )
    _spread([spot for thing in placed for spot in thing["spots"]])
    return placed


def _spread(spots: list[Data]) -> None:
    """Things that share a cell shrink into its corners, so that each can be picked."""
    by_cell: dict[Cell, list[Data]] = {}
    for spot in spots:
        by_cell.setdefault(spot["at"], []).append(spot)
    for together in (each for each in by_cell.values() if len(each) > 1):
        for spot, (dx, dy) in zip(together, cycle(CORNERS)):
            spot |= {"x": spot["x"] + dx, "y": spot["y"] + dy, "shared": True}


def _found_alone(sight: Sight, ref: str) -> bool:
    return "show" in sight.actions and offers.lists(sight.actions["show"], "thing", ref)


def exit_label(way: Data) -> str:
    heading: str = way["direction"].capitalize()
    if way["to"]:
        return f"{heading} to {way['to']}"
    return f"{heading}, by {way['name']}" if way["name"] else heading


def _exit_notes(way: Data) -> str:
    notes = [
        {"locked": "It is locked.", "closed": "It is shut."}.get(way["state"]),
        way["broken"] and "Its lock is broken.",
        way["have_key"] and "You have its key.",
        way["minutes"] and f"The way takes {way['minutes']} min.",
    ]
    return " ".join(filter(None, notes))


def uses(sight: Sight, feature: Data) -> list[offers.Offer]:
    interact = sight.actions.get("interact")
    return [
        offers.sending(interact, use["label"], interaction=use["id"])
        for use in feature["interactions"]
        if interact and offers.field_for(interact, use["id"])
    ]


def _features(sight: Sight, floor: Floor) -> Iterator[Data]:
    examine = sight.actions.get("examine")
    for each in floor.room["features"]:
        new = each["description"] is None
        found = [offers.sending(examine, "Examine", feature=each["id"])] if examine and new else []
        found += uses(sight, each)
        yield each | {"sort": "feature", "icon": "eye", "label": each["name"], "new": new, "offers": found}


def _traps(floor: Floor) -> Iterator[Data]:
    for each in floor.room["traps"]:
        yield each | {
            "sort": "trap",
            "icon": "triangle-alert",
            "label": each["name"],
            "description": TRAPS[each["state"]],
        }


def _loose(sight: Sight, floor: Floor) -> Iterator[Data]:
    take = sight.actions.get("take")
    heaps: dict[tuple[object, ...], list[Data]] = {}
    for item in floor.room["items"]:
        heaps.setdefault((item["name"], item["description"], item["hidden"], *item["at"]), []).append(item)
    for first, *rest in heaps.values():
        count, ref = 1 + len(rest), first["id"]
        found = [offers.sending(take, "Take one" if rest else "Take", item=ref)] if take else []
        if take and rest and not any(offers.field_for(take, each["id"]) for each in rest):
            found.append(offers.sending(take, f"Take all {count}", item=ref, count=count))
        yield first | {
            "sort": "loose",
            "icon": "package",
            "label": dealings.counted(first | {"count": count}),
            "offers": found,
        }
    for pile in floor.room["coins"]:
        found = [offers.sending(take, "Take", item=pile["id"])] if take else []
        yield pile | {"sort": "loose", "icon": "coins", "label": pile["name"], "offers": found}
