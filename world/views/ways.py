"""The ways out of a room, and the map of those explored."""

from typing import Any

from django.db.models import Q

from campaigns.viewers import Viewer
from campaigns.views import view
from world import knowledge, stage
from world.doors import Door
from world.knowledge import Kind
from world.models import Exit, Room
from world.scene import Occupant, Scene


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
        }
        for door in doors
    ]


@view("map")
def explored(viewer: Viewer) -> dict[str, Any]:
    """The rooms that the viewer's character has been in, and the ways that they know between them."""
    here, character = stage.focus(viewer), viewer.character_id or ""
    rooms = Room.objects.all()
    if not viewer.omniscient:
        visited = knowledge.subjects(viewer, character, Kind.EXPLORED)
        rooms = rooms.filter(Q(id__in=visited) | Q(id=here.id if here else ""))
    known = {each.id: each for each in viewer.fetch(rooms)}
    doors = [Door.of(row, row.room_id) for row in viewer.fetch(Exit.objects.filter(room__in=known, to__in=known))]
    knowledge.preload(viewer, (door.row.id for door in doors if door.row.hidden))
    return {
        "rooms": [{"id": r.id, "name": r.name, "here": here is not None and r.id == here.id} for r in known.values()],
        "exits": [
            {"from": door.row.room_id, "to": door.beyond, "direction": door.direction}
            for door in doors
            if viewer.omniscient or door.known_to(viewer, character)
        ],
    }
