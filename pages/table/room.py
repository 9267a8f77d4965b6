"""Who and what is in the room, with what can be done to each. The map, its list and its menus are drawn from this."""

from typing import Any

from pages.table import offers, powers
from pages.table.floor import Floor, cell_of, centre, outline
from pages.table.sight import Sight

Data = dict[str, Any]


def contents(sight: Sight) -> Data:
    room = sight.view("room")
    if not room:
        return {}
    floor = Floor(room)
    actions = list(sight.actions.values())
    occupants = [_occupant(sight, floor, each) for each in room["occupants"]]
    exits = [{**way, **floor.doorway(way), "label": _exit_label(way)} for way in room["exits"]]
    items = [{**item, **centre(cell_of(item)), "label": item["name"]} for item in room["items"]]
    things = [*occupants, *exits, *items]
    for thing in things:
        thing["offers"] = offers.about(thing["id"], actions)
    for occupant in occupants:
        occupant["presses"] = powers.fitting(sight, occupant)
    left = sight.fight["left"] if sight.fight else None
    reach = max((attack["reach"] for attack in sight.view("sheet").get("attacks", ())), default=0)
    return {
        "room": room,
        "frame": floor.frame,
        "occupants": occupants,
        # Later shapes cover earlier ones, and the living may stand over the dead.
        "tokens": sorted(occupants, key=lambda each: each["life"] != "dead"),
        "exits": exits,
        "items": items,
        "things": things,
        "zones": [zone | {"shape": outline(frozenset(map(tuple, zone["cells"])))} for zone in room["zones"]],
        "carries": {volume: floor.around_you(feet) for volume, feet in room["carries"].items()},
        "walkable": floor.walkable(left["feet"]) if left else "",
        "reach": floor.around_you(reach) if left and left["action"] else None,
    }


def _occupant(sight: Sight, floor: Floor, occupant: Data) -> Data:
    fight = sight.fight or {"combatants": [], "active": None}
    fighter: Data = next((each for each in fight["combatants"] if each["id"] == occupant["id"]), {})
    distance = floor.distance(occupant)
    say = sight.actions.get("say")
    volumes = (volume for volume, feet in floor.room["carries"].items() if distance is not None and feet >= distance)
    return {
        **occupant,
        **centre(cell_of(occupant)),
        "stance": fighter.get("stance", "ally" if occupant["kind"] == "hero" else "neutral"),
        "active": fight["active"] == occupant["id"],
        "distance": distance,
        "walk": floor.walk_to(occupant) if "move" in sight.actions and not occupant["you"] else None,
        "heard_at": next(volumes, None),
        "can_address": bool(say and offers.field_for(say, occupant["id"])),
        "can_play": sight.can_play(occupant["id"]),
    }


def _exit_label(way: Data) -> str:
    direction: str = way["direction"].capitalize()
    return f"{direction} to {way['to']}" if way["to"] else direction
