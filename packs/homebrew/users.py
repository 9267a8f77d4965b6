"""Who and what relies on an entry."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Q
from django.utils.text import slugify

from campaigns.viewers import Viewer
from characters import creatures
from characters.compendium.writing import references
from characters.creatures import Creature
from characters.models import Character, Homebrew, Item
from characters.secrecy import chosen
from combat.models import PreparedEncounter
from rules.wording import abridged

NAMED = 8


@dataclass(frozen=True)
class Users:
    creatures: list[Creature]
    # Copies of an item, held or not.
    items: list[Item]
    # Other homebrew and prepared fights, in words.
    others: list[str]

    @property
    def names(self) -> list[str]:
        lying = ["a copy that lies in a room"] if any(item.holder_id is None for item in self.items) else []
        names = [*(each.row.name for each in self.creatures), *lying, *self.others]
        return abridged(names, NAMED)


def users_of(viewer: Viewer, row: Homebrew) -> Users:
    """Characters include those who use it through other homebrew, such as a wand that casts a spell."""
    naming = [each for each in viewer.fetch(Homebrew.objects.exclude(id=row.id)) if _names(each.data, row)]
    slugs = {row.slug, *(each.slug for each in naming)}
    items = viewer.fetch(Item.objects.filter(slug__in=slugs))
    holders = {item.holder_id for item in items}
    involved = Q(monster__in=slugs) | Q(id__in=holders - {None}) | Q(build__isnull=False) | ~Q(effects=[])
    cast = [
        each
        for each in viewer.fetch(Character.objects.filter(involved))
        if each.monster in slugs or each.id in holders or row.slug in chosen(each.build) or _names(each.effects, row)
    ]
    fights = viewer.fetch(PreparedEncounter.objects.all())
    others = [f"the {each.kind} {each.name}" for each in naming]
    others += [f"the prepared fight “{each.key}”" for each in fights if _names(each.spec, row)]
    return Users(creatures.wrap(viewer, cast), [item for item in items if item.slug == row.slug], others)


def _names(data: Any, row: Homebrew) -> bool:
    return any((kind, slugify(slug)) == (row.kind, row.slug) for _, kind, slug in references(data))
