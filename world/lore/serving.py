"""A picture's bytes, for a seat that may see it now or has been shown it. To any other it does not exist."""

import re
from collections.abc import Iterator

from django.http import HttpResponse

from campaigns import refusals, views
from campaigns.models import Seat
from campaigns.viewers import Viewer
from world import stage
from world.lore import files, floors, portraits
from world.lore.showing import HandedOut
from world.models import Picture

# A name stands for the same bytes for ever. No shared cache may keep them, as it could not tell who asks.
CACHED = {"Cache-Control": "private, max-age=31536000, immutable"}


def respond(seat: Seat, name: str, *, as_character: str = "", small: bool = False) -> HttpResponse:
    if re.fullmatch(files.NAME, name):
        viewers = list(_viewers(seat, as_character))
        stored = files.of(seat.campaign_id).filter(name=name)
        if not stored.exists():
            for looker in filter(None, map(stage.looker, viewers)):
                if (glimpse := floors.glimpse(looker)) and glimpse.name == name:
                    return HttpResponse(glimpse.jpeg(), "image/jpeg", headers=CACHED)
        elif seat.is_dm or any(_sees(each, name) for each in viewers) or _was_shown(seat, name):
            content = stored.values_list("small" if small else "content", flat=True).get()
            return HttpResponse(content, "image/webp", headers=CACHED)
    raise refusals.not_found("file")


def _viewers(seat: Seat, as_character: str) -> Iterator[Viewer]:
    yield Viewer.at(seat, as_character or None)
    yield from (Viewer.at(seat, each) for each in seat.characters[1:])


def _sees(viewer: Viewer, name: str) -> bool:
    showing = viewer.fetch(Picture.objects.filter(file=name).select_related("guise"))
    if name in portraits.known(viewer, map(portraits.sitter, showing)).values():
        return True
    theirs = views.read(viewer, "handouts")
    return any(each["file"] == name for each in (*theirs["lore"], *theirs["pictures"]))


def _was_shown(seat: Seat, name: str) -> bool:
    """A handout stays in the story as it was, though the DM has since changed it or the seat has a new hero."""
    return seat.entries.filter(type=HandedOut.entry_type, data__file=name).exists()
