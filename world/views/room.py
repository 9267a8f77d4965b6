from typing import Any, cast, get_args

from django.db.models import Min

from campaigns import refusals
from campaigns.viewers import Viewer
from campaigns.views import view
from rules import hearing
from rules.hearing import Acoustics, Volume
from world import belongings, presence, stage
from world.lore import portraits
from world.models import LooseItem, Room
from world.scene import Occupant, Scene
from world.views import senses, ways
from world.views.keys import ROOM_KEYS

# The atmospherics that anyone in the room notices.
EVIDENT = {"DARKNESS", "DIM", "FOG", "SILENCE", "BRIGHT"}
LIGHT = {"DARKNESS": "dark", "FOG": "fog", "DIM": "dim"}


@view("room")
def room(viewer: Viewer) -> dict[str, Any]:
    """The room as the viewer's character perceives it."""
    scene = stage.focus(viewer)
    if scene is None:
        raise refusals.not_found("room for this seat, as it has no character")
    looker = stage.looker(viewer)
    row, seen = scene.room, stage.in_sight(viewer)
    labels, taken = scene.labels(seen), {each.id: portraits.taken_for(viewer, each) for each in seen}
    faces = portraits.of(viewer, taken.values())
    acoustics, silence = cast(Acoustics, row.acoustics), "SILENCE" in row.atmospherics
    result = {
        "id": row.id,
        "name": row.name,
        "description": presence.description(looker) if looker else row.description,
        "biome": row.biome,
        "size": [row.width, row.height],
        "walls": row.walls,
        "acoustics": acoustics,
        "atmospherics": [each for each in row.atmospherics if each in EVIDENT or not looker],
        "light": next((word for each, word in LIGHT.items() if each in row.atmospherics), "bright"),
        "carries": {volume: hearing.carries(acoustics, volume, silence) for volume in get_args(Volume)},
        "time": str(viewer.clock),
        "exits": ways.exits(viewer, scene, looker),
        "occupants": [
            _occupant(viewer, each, labels[each.id], looker) | {"portrait": faces.get(taken[each.id])} for each in seen
        ],
        "zones": _zones(scene, looker),
        "items": [_item(loose) for loose in (looker.items_in_sight() if looker else scene.loose_items())],
        "coins": belongings.coin_rows(scene, looker),
        **senses.surroundings(viewer, scene, looker),
        **{name: read(viewer, scene, looker) for name, read in ROOM_KEYS.items()},
    }
    if viewer.omniscient:
        result["secret"] = row.secret
    if viewer.is_dm:
        result["rooms"] = _all_rooms(viewer)
    return result


def _item(loose: LooseItem) -> dict[str, Any]:
    item = loose.item
    return {
        "id": item.id,
        "name": item.name,
        "description": item.description,
        "at": list(loose.at),
        "hidden": loose.hidden,
    }


def _occupant(viewer: Viewer, occupant: Occupant, label: str, looker: Occupant | None) -> dict[str, Any]:
    row = occupant.row
    guise = occupant.guise
    fooled = not viewer.omniscient and occupant.fools(viewer.character_id)
    return {
        "id": row.id,
        "label": label,
        "description": guise.description if guise and fooled else row.description,
        "at": list(occupant.at),
        "you": row.id == viewer.character_id,
        "kind": "hero" if row.playable else "monster" if row.unnamed else "npc",
        "life": row.life,
        "bloodied": occupant.bloodied,
        "conditions": [each for each in occupant.conditions if occupant.up or each != "unconscious"],
        "effects": _effects(viewer, occupant),
        "hidden": occupant.placement.stealth is not None,
        "cover": (occupant.cover_from(looker.at, looker).word or None) if looker else None,
        **({"guise": {"id": guise.id, "label": guise.name}} if guise and not fooled else {}),
        **({"stealth": occupant.placement.stealth} if viewer.omniscient else {}),
        **({"hp": row.hp, "hp_max": occupant.sheet.hp_max} if viewer.omniscient else {}),
    }


def _effects(viewer: Viewer, bearer: Occupant) -> list[str]:
    """Players know what is on their heroes and what their heroes have done. Anyone else's magic does not show."""
    evident = viewer.omniscient or bearer.row.playable or bearer.id == viewer.character_id
    shown = (each for each in bearer.effects if not each.concentrates and (evident or viewer.seat_of(each.source)))
    return list(dict.fromkeys(each.name for each in shown))


def _zones(scene: Scene, looker: Occupant | None) -> list[dict[str, Any]]:
    """Only the cells that can be seen, or that the looker stands on."""
    zones = []
    for zone in scene.room.zones:
        cells = [[x, y] for x, y in zone["cells"] if not looker or (x, y) == looker.at or looker.sees_cell((x, y))]
        if cells:
            zones.append({"name": zone["name"], "cells": cells, "difficult": zone["difficult"]})
    return zones


def _all_rooms(viewer: Viewer) -> list[dict[str, Any]]:
    rooms = Room.objects.filter(campaign=viewer.campaign).annotate(occupant=Min("placements__character"))
    return [dict(each) for each in rooms.order_by("ordinal").values("id", "name", "occupant")]
