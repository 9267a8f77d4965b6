"""The `handouts` view: the pages and pictures that a character has."""

from collections import defaultdict
from typing import Any

from django.db.models import Q

from campaigns.viewers import Viewer
from campaigns.views import view
from characters import creatures
from world.lore import files
from world.lore.showing import looks
from world.models import Handout, Lore, Picture
from world.story.rows import time_of

type Data = dict[str, Any]


@view("handouts")
def handouts(viewer: Viewer) -> Data:
    """The public lore, and the pages and pictures that the viewer's character has been shown. The DM has them all."""
    if viewer.omniscient:
        return _everything(viewer)
    reader = creatures.lookup(viewer, viewer.character_id or "")
    theirs, shown = Q(public=True), list[Handout]()
    if reader:
        shown = viewer.fetch(Handout.objects.filter(character=reader.id))
        theirs |= Q(id__in=[each.lore_id for each in shown if each.lore_id])
        # A player who plays a companion is not given its mind.
        if reader.row.playable or viewer.is_dm:
            theirs |= Q(spec__contains={"known_by": [reader.row.key]})
    when = {each.lore_id or each.picture_id: time_of(each.at) for each in shown}
    lore = viewer.fetch(Lore.objects.filter(theirs))
    wanted = {each.picture_id for each in shown} | {each.picture_id for each in lore}
    pictures = _pictures(viewer, Q(id__in=wanted))
    seen = [(each.title, pictures[each.picture_id]) for each in shown if each.picture_id in pictures]
    return {
        "lore": [_page(each, pictures) | {"when": when.get(each.id)} for each in lore],
        "pictures": [{"id": each.id, "title": title, **looks(each), "when": when[each.id]} for title, each in seen],
    }


def _pictures(viewer: Viewer, wanted: Q) -> dict[str | None, Picture]:
    return {each.id: each for each in viewer.fetch(files.pictures().filter(wanted))}


def _page(lore: Lore, pictures: dict[str | None, Picture]) -> Data:
    picture = pictures.get(lore.picture_id)
    return {"id": lore.id, "title": str(lore), "text": lore.spec.get("text", ""), **looks(picture)}


def _everything(viewer: Viewer) -> Data:
    """Portraits and maps are left out, unless they have been handed out."""
    shown: dict[str | None, list[str]] = defaultdict(list)
    for each in viewer.fetch(Handout.objects.select_related("character")):
        shown[each.lore_id or each.picture_id].append(each.character.name)
    lore = viewer.fetch(Lore.objects.all())
    wanted = Q(character=None, guise=None, under_grid=False) | Q(id__in=[*shown, *(each.picture_id for each in lore)])
    pictures = _pictures(viewer, wanted)
    return {
        "lore": [
            _page(each, pictures)
            | {"key": each.key, "secret": each.spec.get("secret", ""), "public": each.public, "to": shown[each.id]}
            for each in lore
        ],
        "pictures": [
            {"id": each.id, "key": each.key, "title": str(each), **looks(each), "to": shown[each.id]}
            for each in pictures.values()
        ],
    }
