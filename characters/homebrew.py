"""A campaign's own monsters, items and spells."""

import json
from collections.abc import Iterable

from django.db.models import Q

from campaigns.viewers import Viewer
from characters.compendium.library import Library, Own
from characters.models import Homebrew
from rules.builds import Build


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


def open_library(campaign_id: str, build: Build | None = None) -> Library:
    """What a player may choose from: the entries that are shared, and any that their hero is built with already."""
    own = [*build.spells, *(slug for slugs in build.choices.values() for slug in slugs)] if build else []
    return shelved(Homebrew.objects.filter(Q(shared=True) | Q(kind="spell", slug__in=own), campaign=campaign_id))


def shelved(rows: Iterable[Homebrew]) -> Library:
    return Library(tuple(Own(row.kind, row.slug, json.dumps(row.data)) for row in rows))


class _Shelf:
    def __init__(self, viewer: Viewer) -> None:
        self.library = shelved(viewer.fetch(Homebrew.objects.all()))
