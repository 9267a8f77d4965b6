"""Who and what is in the room, with what can be done to each. The map, its list and its menus are drawn from this."""

from typing import Any

from pages.table import dealings, earshot, fight, ground, offers, powers, talk, tapping, things, verbs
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
    exits, objects = things.exits(sight, floor), things.objects(sight, floor)
    blow = tapping.usual(sight)
    for occupant in occupants:
        occupant["tap"] = tapping.command(sight, blow, occupant)
        occupant |= fight.menu(sight, occupant, offers.about(occupant["id"], actions))
        occupant["underfoot"] = [each for each in (*exits, *objects) if each.get("at") == occupant["at"]]
        occupant |= verbs.menu_of(sight, occupant["id"], occupant["offers"])
        occupant["presses"] = powers.fitting(sight, occupant)
        occupant |= dealings.with_someone(sight, occupant) | talk.with_someone(sight, occupant["id"])
    left = sight.fight["left"] if sight.fight else None
    foes = {cell_of(each) for each in occupants if each["stance"] == "hostile" and each["life"] == "up"}
    reach = max((attack["reach"] for attack in sight.view("sheet").get("attacks", ())), default=0)
    return {
        "room": room,
        "blow": blow,
        "frame": floor.frame,
        "occupants": occupants,
        # Later shapes cover earlier ones, and the living may stand over the dead.
        "tokens": sorted(occupants, key=lambda each: each["life"] != "dead"),
        "exits": exits,
        "objects": objects,
        "things": [*occupants, *exits, *objects],
        **ground.layers(floor),
        "lights": [each | centre(cell_of(each)) for each in room["lights"]],
        "light_names": list(dict.fromkeys(each["name"] for each in room["lights"])),
        "felt": [centre((x, y)) | {"bearing": floor.bearing((x, y))} for x, y in room["felt"]],
        "zones": [zone | {"shape": outline(frozenset(map(tuple, zone["cells"])))} for zone in room["zones"]],
        "marks": fight.marks(sight),
        "carries": earshot.rings(floor),
        "walkable": floor.walkable(left["feet"], foes) if left else "",
        "reach": floor.around_you(reach) if left and left["action"] else None,
    }


def _occupant(sight: Sight, floor: Floor, occupant: Data) -> Data:
    encounter = sight.fight or {"combatants": [], "active": None}
    fighter: Data = next((each for each in encounter["combatants"] if each["id"] == occupant["id"]), {})
    distance = floor.distance(occupant)
    say = sight.actions.get("say")
    volumes = () if distance is None or occupant["you"] or occupant["life"] == "dead" else earshot.VOLUMES
    heard = [each for each in volumes if earshot.reaches(floor.room, each, distance or 0)]
    return {
        **occupant,
        **centre(cell_of(occupant)),
        "stance": fighter.get("stance", "ally" if occupant["kind"] == "hero" else "neutral"),
        "side": fighter.get("side"),
        "standing": fighter.get("standing"),
        "active": encounter["active"] == occupant["id"],
        "bearing": floor.bearing(cell_of(occupant)),
        "walk": floor.walk_to(occupant) if "move" in sight.actions and not occupant["you"] else None,
        "heard": heard,
        "can_address": bool(say and offers.field_for(say, occupant["id"])),
        "can_play": sight.can_play(occupant["id"]),
    }
