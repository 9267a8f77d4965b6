"""A campaign's own monsters, items and spells.

It may have thousands of monsters, so play reads only those that it needs. Only lists and editors read them all.
"""

import json
from collections.abc import Collection, Iterable
from typing import Any

from django.db.models import Q
from django.utils.text import slugify

from campaigns.viewers import Viewer
from characters.compendium.library import SRD, Library, Own
from characters.compendium.writing import references
from characters.models import Homebrew
from rules.errors import RuleError

MONSTER = Homebrew.Kind.MONSTER.value


def library_of(viewer: Viewer) -> Library:
    """Everything. It holds the DM's secrets: list or suggest from it only for the DM."""
    shelf = viewer.once(_Shelf)
    if shelf.whole is None:
        shelf.whole = shelved(viewer.fetch(Homebrew.objects.all()))
    return shelf.whole


def library_with(viewer: Viewer, monsters: Iterable[str] = ()) -> Library:
    """The items and spells, but of the monsters only these, and those that any of that names."""
    return viewer.once(_Shelf).narrowed(set(map(_spelt, monsters)))


def library_having(viewer: Viewer, monster: str) -> Library:
    """For a slug that somebody typed. With no such monster it is everything, so that a refusal can suggest one."""
    library = library_with(viewer, [monster])
    try:
        library.monster(monster)
    except RuleError:
        return library_of(viewer)
    return library


def expect(viewer: Viewer, monster: str) -> None:
    """It may be wanted, so it is read together with the first that is."""
    viewer.once(_Shelf).expected.add(monster)


def monsters_in(data: Any) -> set[str]:
    return {_spelt(slug) for _, kind, slug in references(data) if kind == MONSTER}


def monster_names(viewer: Viewer) -> dict[str, str]:
    """For the DM. One that is named like another is told apart by its slug."""
    rows = Homebrew.objects.filter(campaign=viewer.campaign.id, kind=MONSTER).values_list("slug", "name")
    return {slug: name if slug == _spelt(name) else f"{name} ({slug})" for slug, name in rows}


def reread(viewer: Viewer) -> Library:
    """After homebrew has changed within a command."""
    viewer.once(_Shelf).clear()
    return library_of(viewer)


def library_in(campaign_id: str) -> Library:
    """For the desk's reads, which have no viewer."""
    return shelved(Homebrew.objects.filter(campaign=campaign_id))


def shelved(rows: Iterable[Homebrew]) -> Library:
    return Library(tuple(Own(row.kind, row.slug, json.dumps(row.data)) for row in rows))


def _spelt(slug: str) -> str:
    return slugify(slug.replace("_", " "))


class _Shelf:
    def __init__(self, viewer: Viewer) -> None:
        self.viewer = viewer
        self.expected: set[str] = set()
        self.clear()

    def clear(self) -> None:
        self.whole: Library | None = None
        self.others: list[Own] | None = None
        # None for a slug that is not the campaign's.
        self.monsters: dict[str, Own | None] = {}

    def narrowed(self, wanted: set[str]) -> Library:
        self._load(wanted)
        found = fresh = [*(self.others or ()), *self._among(wanted)]
        # The test of the text spares most entries from being parsed.
        while named := monsters_in([json.loads(own.data) for own in fresh if f'"{MONSTER}"' in own.data]) - wanted:
            self._load(named)
            wanted, fresh = wanted | named, self._among(named)
            found = [*found, *fresh]
        return Library(tuple(found))

    def _among(self, slugs: Collection[str]) -> list[Own]:
        return [own for slug in sorted(slugs) if (own := self.monsters.get(slug))]

    def _load(self, wanted: set[str]) -> None:
        if self.others is not None and all(slug in self.monsters or SRD.has(MONSTER, slug) for slug in wanted):
            return
        asked = (wanted | self.expected) - self.monsters.keys()
        which = Q(kind=MONSTER, slug__in=asked) | (~Q(kind=MONSTER) if self.others is None else Q())
        loaded = (self.whole or shelved(self.viewer.fetch(Homebrew.objects.filter(which)))).own
        self.monsters |= dict.fromkeys(asked) | {own.slug: own for own in loaded if own.kind == MONSTER}
        if self.others is None:
            self.others = [own for own in loaded if own.kind != MONSTER]
