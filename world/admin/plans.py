"""A room's floor and all that stands on it, for the desk's painter and its maps for picking a cell."""

from collections.abc import Iterator, Sequence

from django.db.models import Q
from django.urls import reverse

from campaigns.desk.editors import Values
from campaigns.viewers import Viewer
from rules import terrain, trade
from world.doors import Door
from world.lore import floors
from world.models import Exit, Feature, LooseItem, Placement, Room, Trap
from world.models.coins import LooseCoin


def of(room: Room) -> Values:
    marks = [{"kind": kind, "name": name, "at": list(at)} for kind, name, at in _marks(room)]
    file = floors.file_under(Viewer(room.campaign, None), room.id)
    return {
        "rows": terrain.draw(room.width, room.height, room.walls, room.terrain),
        "marks": marks,
        "picture": file and reverse("picture_file", args=[room.campaign_id, file]),
    }


def _marks(room: Room) -> Iterator[tuple[str, str, Sequence[int]]]:
    """Those that come later are drawn on top."""
    for trap in Trap.objects.filter(room=room):
        yield from (("trap", str(trap), cell) for cell in trap.spec.get("cells", ()))
    for way in Exit.objects.filter(Q(room=room) | Q(to=room)):
        door = Door.of(way, room.id)
        yield "exit", door.called, door.at
    for name, *at in LooseItem.objects.filter(room=room).values_list("item__name", "x", "y"):
        yield "item", name, at
    yield from (("item", trade.coins(pile.cp), pile.at) for pile in LooseCoin.objects.filter(room=room))
    for feature in Feature.objects.filter(room=room, removed=False, spec__has_key="at"):
        yield "feature", str(feature), feature.spec["at"]
    people = Placement.objects.filter(room=room).values_list("character__playable", "character__name", "x", "y")
    for playable, name, *at in people:
        yield "hero" if playable else "npc", name, at
