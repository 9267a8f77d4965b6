"""A campaign's own monsters, items and spells."""

import json

from campaigns.viewers import Viewer
from characters.compendium.library import Library, Own
from characters.models import Homebrew


def library_of(viewer: Viewer) -> Library:
    """It holds the DM's secrets: list or suggest from it only for the DM."""
    return viewer.once(_library)


def _library(viewer: Viewer) -> Library:
    rows = viewer.fetch(Homebrew.objects.all())
    return Library(tuple(Own(row.kind, row.slug, json.dumps(row.data)) for row in rows))
