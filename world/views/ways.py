"""The ways out of a room, and the map of those explored."""

from collections import defaultdict
from typing import Any

from campaigns.viewers import Viewer
from campaigns.views import view
from world import knowledge, stage
from world.knowledge import Kind
from world.models import Placement, Room
from world.scene import Occupant, Scene
from world.ways import bearings
from world.ways.bearings import Chart, Way


def exits(viewer: Viewer, scene: Scene, looker: Occupant | None) -> list[dict[str, Any]]:
    knowledge.preload(viewer, (subject for door in scene.doors for subject in (door.row.id, door.beyond)))
    doors = [door for door in scene.doors if not looker or door.known_to(viewer, looker.id)]
    known = [d.beyond for d in doors if not looker or knowledge.knows(viewer, looker.id, Kind.EXPLORED, d.beyond)]
    names = {each.id: each.name for each in viewer.fetch(Room.objects.filter(id__in=known))}
    return [
        {
            "id": door.row.id,
            "direction": door.direction,
            "state": door.row.state,
            "at": list(door.at),
            "to": names.get(door.beyond),
            "name": door.row.name,
            "minutes": door.row.minutes,
            "broken": door.row.broken,
            "have_key": bool(looker and door.row.lock_key and door.key_among(looker.items)),
            **({"hidden": door.row.hidden, "unmade": not door.beyond} if viewer.omniscient else {}),
        }
        for door in doors
    ]


@view("map")
def explored(viewer: Viewer) -> dict[str, Any]:
    """The rooms that the viewer's character has been in, and the ways as they last saw them."""
    here = stage.focus(viewer)
    chart = viewer.once(Chart, None if viewer.omniscient else viewer.character_id or "")
    trips = viewer.once(Chart, viewer.character_id).trips() if viewer.character_id else {}
    companions = _companions(viewer, chart)
    ways = [way for listed in chart.ways.values() for way in listed]
    return {
        "rooms": [
            {
                "id": room.id,
                "name": room.name,
                "here": here is not None and room.id == here.id,
                "travel": room.id in trips,
                "minutes": trips[room.id].minutes if room.id in trips else None,
                "companions": companions[room.id],
            }
            for room in chart.rooms.values()
        ],
        "exits": [
            _way(way) | {"to": way.door.beyond}
            for way in ways
            if way.door.beyond in chart.rooms and way.room == way.door.row.room_id
        ],
        "stubs": [_way(way) for way in ways if way.door.beyond not in chart.rooms],
    }


def _way(way: Way) -> dict[str, Any]:
    row = way.door.row
    place = {"id": row.id, "from": way.room, "direction": way.door.direction}
    return place | {"name": row.name, "state": way.state, "minutes": row.minutes}


def _companions(viewer: Viewer, chart: Chart) -> defaultdict[str, list[dict[str, Any]]]:
    """By room: the heroes who are with the viewer, and where the rest were last with them."""
    rooms = defaultdict(list)
    placed = viewer.fetch(Placement.objects.filter(character__playable=True).select_related("character"))
    for each in sorted(placed, key=lambda each: each.character.ordinal):
        hero = {"id": each.character_id, "name": each.character.name}
        if each.character_id == viewer.character_id:
            continue
        if viewer.omniscient or each.room_id == chart.here:
            rooms[each.room_id].append(hero | {"now": True, "left": None})
        elif parting := viewer.once(bearings.partings).get((viewer.character_id or "", each.character_id)):
            rooms[parting.room_id].append(hero | {"now": False, "left": parting.direction or None})
    return rooms
