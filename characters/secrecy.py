"""Which of a campaign's homebrew a seat may know of."""

from collections.abc import Iterator
from typing import Any

from django.utils.text import slugify

from campaigns.viewers import Viewer
from characters import creatures
from characters.compendium.library import Library, Own
from characters.compendium.writing import references, written
from characters.homebrew import library_of
from characters.models import Homebrew


def readable(viewer: Viewer) -> Library:
    """For a player: what is shared or that their characters have, and whatever that names in turn.

    Anything that lists entries or suggests slugs to a player takes this library.
    """
    everything = library_of(viewer)
    if viewer.is_dm or viewer.seat is None or not everything.own:
        return everything
    slugs = {row.slug for row in viewer.fetch(Homebrew.objects.filter(shared=True))}
    for ref in viewer.seat.characters:
        if who := creatures.lookup(viewer, ref):
            slugs |= {who.row.monster, *(item.slug for item in who.items), *chosen(who.row.build)}
    seen: set[Own] = set()
    while fresh := {own for own in everything.own if own.slug in slugs} - seen:
        seen |= fresh
        for own in fresh:
            named = references(written(everything.find(own.kind, own.slug)))
            slugs |= {everything.find(kind, slug).slug for _, kind, slug in named}
    return Library(tuple(own for own in everything.own if own in seen))


def chosen(build: dict[str, Any] | None) -> Iterator[str]:
    """The slugs that a stored build has picked, its spells among them."""
    build = build or {}
    for picks in (build.get("spells", ()), *build.get("choices", {}).values()):
        yield from map(slugify, picks)
