"""The SRD's spells, items and monsters together with a campaign's own, behind one set of slugs."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import Literal, NamedTuple, cast, get_args

from characters.compendium import items, monsters, spells
from characters.compendium.source import known
from rules.errors import RuleError
from rules.goods import Good
from rules.powers import Spell
from rules.statblocks import StatBlock

Kind = Literal["monster", "item", "spell"]
type Content = StatBlock | Good | Spell

KINDS: tuple[Kind, ...] = get_args(Kind)
FORMS: dict[str, type[Content]] = {"monster": StatBlock, "item": Good, "spell": Spell}
_PUBLISHED: dict[str, tuple[Callable[[], list[str]], Callable[[str], Content]]] = {
    "monster": (monsters.monster_slugs, monsters.stat_block),
    "item": (items.item_slugs, items.item),
    "spell": (spells.spell_slugs, spells.spell),
}


class Own(NamedTuple):
    """A campaign's own entry. Its data is JSON text, which is cheap to hash and to compare."""

    kind: str
    slug: str
    data: str


@dataclass(frozen=True)
class Library:
    """A value, so that a sheet can be cached by the library that it was derived from."""

    own: tuple[Own, ...] = ()

    def spell(self, slug: str) -> Spell:
        return cast(Spell, self.find("spell", slug))

    def item(self, slug: str) -> Good:
        return cast(Good, self.find("item", slug))

    def monster(self, slug: str) -> StatBlock:
        return cast(StatBlock, self.find("monster", slug))

    def slugs(self, kind: str) -> list[str]:
        return [*_PUBLISHED[kind][0](), *self.own_slugs(kind)]

    def own_slugs(self, kind: str) -> list[str]:
        return [each.slug for each in self.own if each.kind == kind]

    def has(self, kind: str, slug: str) -> bool:
        return self.owns(kind, slug) or slug in _published_slugs(kind)

    def owns(self, kind: str, slug: str) -> bool:
        return (kind, slug) in self._by_slug

    def find(self, kind: str, slug: str) -> Content:
        if own := self._by_slug.get((kind, slug)):
            return _read(own)
        try:
            return _PUBLISHED[kind][1](slug)
        except RuleError:
            if not self.own:
                raise
        return _read(self._by_slug[kind, known(kind, slug, self.slugs(kind))])

    @cached_property
    def _by_slug(self) -> dict[tuple[str, str], Own]:
        return {(each.kind, each.slug): each for each in self.own}


@cache
def _published_slugs(kind: str) -> frozenset[str]:
    return frozenset(_PUBLISHED[kind][0]())


@lru_cache(maxsize=4096)
def _read(own: Own) -> Content:
    return FORMS[own.kind].model_validate(json.loads(own.data))


SRD = Library()
