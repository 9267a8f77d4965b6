"""Finding scenes and the people in them. Each is loaded once for a viewer."""

from django.db.models import Q, QuerySet

from campaigns import refusals
from campaigns.ids import could_name_a_row
from campaigns.refusals import Refusal
from campaigns.viewers import Viewer
from characters import creatures
from world.models import Placement, Room
from world.scene import Occupant, Scene


def _scenes(viewer: Viewer) -> dict[str, Scene]:
    return {}


def loaded(viewer: Viewer) -> list[Scene]:
    return list(viewer.once(_scenes).values())


def _load(viewer: Viewer, rows: QuerySet[Placement]) -> Scene | None:
    placements = viewer.fetch(rows.select_related("character", "room"))
    if not placements:
        return None
    room = viewer.adopt(placements[0].room)
    return viewer.once(_scenes).setdefault(room.id, Scene(viewer, room, placements))


def scene(viewer: Viewer, room_id: str) -> Scene | None:
    scenes = viewer.once(_scenes)
    if room_id not in scenes and _load(viewer, Placement.objects.filter(room=room_id)) is None:
        for room in viewer.fetch(Room.objects.filter(id=room_id)):
            scenes[room_id] = Scene(viewer, room, [])
    return scenes.get(room_id)


def occupant(viewer: Viewer, character_id: str | None) -> Occupant | None:
    """A character wherever they are, or None if they are offstage or gone."""
    if not character_id:
        return None
    for each in loaded(viewer):
        if found := each.get(character_id):
            return found
    theirs = _load(viewer, Placement.objects.filter(room__placements__character=character_id))
    return theirs.get(character_id) if theirs else None


def actor(viewer: Viewer) -> Occupant:
    found = occupant(viewer, viewer.character_id)
    if found is None:
        advice = "Name one who is in a room as the actor." if viewer.is_dm else "Take a hero first."
        raise Refusal("no_character", f"That takes a character. {advice}")
    return found


def anyone(viewer: Viewer, ref: str) -> Occupant:
    """A character that the DM names, in any room."""
    creature = creatures.find(viewer, ref)
    found = occupant(viewer, creature.id)
    if found is None:
        raise Refusal("not_here", f"{creature.row.name} is not in any room.")
    return found


def any_room(viewer: Viewer, ref: str) -> Scene:
    """A room that the DM names, by id or key."""
    rooms = viewer.fetch(Room.objects.filter(Q(id=ref) | Q(key=ref))) if could_name_a_row(ref) else []
    found = scene(viewer, max(rooms, key=lambda room: room.id == ref).id) if rooms else None
    if found is None:
        raise refusals.not_found("room")
    return found


def focus(viewer: Viewer) -> Scene | None:
    """The room that a viewer looks at: their character's. A DM with none looks where they chose, or at the heroes."""
    if viewer.omniscient and viewer.place:
        return any_room(viewer, viewer.place)
    if own := occupant(viewer, viewer.character_id):
        return own.scene
    return viewer.once(_where_the_heroes_are) if viewer.is_dm else None


def room_or_focus(viewer: Viewer, ref: str | None) -> Scene:
    found = focus(viewer) if ref is None else any_room(viewer, ref)
    if found is None:
        raise refusals.not_found("room")
    return found


def in_sight(viewer: Viewer) -> list[Occupant]:
    """Everyone that the viewer sees, their own character included."""
    looked_at = focus(viewer)
    if looked_at is None:
        return []
    eyes = looker(viewer)
    return list(filter(eyes.sees, looked_at.occupants)) if eyes else looked_at.occupants


def looker(viewer: Viewer) -> Occupant | None:
    """Whose eyes limit the view of a room: nobody's, for a DM who is not looking as someone on stage."""
    return None if viewer.omniscient else occupant(viewer, viewer.character_id)


def _where_the_heroes_are(viewer: Viewer) -> Scene | None:
    seated = [character for seat in viewer.seats for character in seat.characters]
    placed = viewer.fetch(Placement.objects.filter(character__playable=True))
    if placed:
        return scene(viewer, min(placed, key=lambda each: each.character_id not in seated).room_id)
    first = Room.objects.filter(campaign=viewer.campaign).first()
    return scene(viewer, first.id) if first else None
