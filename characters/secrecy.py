"""Which of a campaign's homebrew a seat may know of."""

from collections.abc import Iterable, Iterator
from typing import Any

from django.utils.text import slugify

from campaigns.viewers import Viewer
from characters import creatures
from characters.compendium.library import Library, Own
from characters.compendium.writing import references, written
from characters.homebrew import library_of, library_with
from characters.models import Homebrew


def readable(viewer: Viewer) -> Library:
    """For a player: what is shared or that their characters have, and whatever that names in turn.

    Anything that lists entries or suggests slugs to a player takes this library.
    """
    if viewer.is_dm or viewer.seat is None:
        return library_of(viewer)
    slugs = set(Homebrew.objects.filter(campaign=viewer.campaign.id, shared=True).values_list("slug", flat=True))
    for ref in viewer.seat.characters:
        if who := creatures.lookup(viewer, ref):
            slugs |= {who.row.monster, *(item.slug for item in who.items), *chosen(who.row.build)}
    return with_all_they_name(library_with(viewer, slugs), slugs)


def with_all_they_name(everything: Library, wanted: Iterable[str]) -> Library:
    """These of the campaign's own entries, and whatever they name in turn."""
    slugs, seen = set(wanted), set[Own]()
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
