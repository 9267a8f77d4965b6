"""Where a hero can go and what they can try, so that the buttons under the story are enough without the map."""

from dataclasses import replace
from typing import Any

from pages.table import offers, things
from pages.table.floor import cell_of
from pages.table.sight import Sight
from rules.grid import CELL_FEET, feet

Data = dict[str, Any]


def contents(sight: Sight) -> Data:
    room = sight.view("room")
    features = [
        each | {"uses": things.uses(sight, each), "examine": _examine(sight, each)} for each in room.get("features", ())
    ]
    return {
        "ways": _ways(sight, room),
        "further": _further(sight, room),
        "features": features,
        "at_hand": [] if sight.fight else _at_hand(room, features),
    }


def _ways(sight: Sight, room: Data) -> list[offers.Offer]:
    go = sight.actions.get("go")
    return [
        offers.sending(go, things.exit_label(way), exit=way["id"])
        for way in room.get("exits", ())
        if go and offers.lists(go, "exit", way["id"])
    ]


def _further(sight: Sight, room: Data) -> list[offers.Offer]:
    """The explored rooms that no exit here leads to."""
    travel, next_door = sight.actions.get("travel"), {way["to"] for way in room.get("exits", ())}
    if not travel:
        return []
    known = offers.choices(travel, "to")
    return [offers.sending(travel, each["label"], to=each["value"]) for each in known if each["label"] not in next_door]


def _examine(sight: Sight, feature: Data) -> offers.Offer | None:
    examine = sight.actions.get("examine")
    return offers.sending(examine, feature["name"], feature=feature["id"]) if examine else None


def _at_hand(room: Data, features: list[Data]) -> list[Data]:
    """What can be tried on each feature within reach. One that is still new offers to be examined first."""
    here = [cell_of(each) for each in room.get("occupants", ()) if each["you"]]
    near = [each for each in features if each["uses"] and here and feet(here[0], cell_of(each)) <= CELL_FEET]
    known = [each for each in near if each["description"] is not None]
    groups = [{"name": each["name"] if len(near) > 1 else "", "uses": each["uses"]} for each in known]
    new = (each for each in near if each["description"] is None and each["examine"])
    looks = [replace(each["examine"], label=f"Examine: {each['name']}") for each in new]
    return groups + [{"name": "", "uses": looks}] * bool(looks)
