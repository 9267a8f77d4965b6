"""A campaign's own monsters, items and spells."""

import json
from collections.abc import Iterable

from campaigns.viewers import Viewer
from characters.compendium.library import Library, Own
from characters.models import Homebrew


def library_of(viewer: Viewer) -> Library:
    """It holds the DM's secrets: list or suggest from it only for the DM."""
    return viewer.once(_Shelf).library


def reread(viewer: Viewer) -> Library:
    """After homebrew has changed within a command."""
    shelf = viewer.once(_Shelf)
    shelf.library = _Shelf(viewer).library
    return shelf.library


def library_in(campaign_id: str) -> Library:
    """For the desk's reads, which have no viewer."""
    return shelved(Homebrew.objects.filter(campaign=campaign_id))


def shelved(rows: Iterable[Homebrew]) -> Library:
    return Library(tuple(Own(row.kind, row.slug, json.dumps(row.data)) for row in rows))


class _Shelf:
    def __init__(self, viewer: Viewer) -> None:
        self.library = shelved(viewer.fetch(Homebrew.objects.all()))
