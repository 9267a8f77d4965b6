"""The SRD's spells, items and monsters together with a campaign's own, behind one set of slugs."""

import json
from dataclasses import dataclass
from functools import lru_cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, get_args

from characters.compendium.source import known
from rules.goods import Good
from rules.powers import Spell

if TYPE_CHECKING:
    from rules.statblocks import StatBlock

Kind = Literal["monster", "item", "spell"]
KINDS: tuple[Kind, ...] = get_args(Kind)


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
        return self._find("spell", slug)

    def item(self, slug: str) -> Good:
        return self._find("item", slug)

    def monster(self, slug: str) -> "StatBlock":
        return self._find("monster", slug)

    def slugs(self, kind: Kind) -> list[str]:
        published = getattr(import_module(f"characters.compendium.{kind}s"), f"{kind}_slugs")()
        return [*published, *(each.slug for each in self.own if each.kind == kind)]

    def _find(self, kind: Kind, slug: str) -> Any:
        slug = known(kind, slug, self.slugs(kind))
        for each in self.own:
            if (each.kind, each.slug) == (kind, slug):
                return _read(each)
        return getattr(import_module(f"characters.compendium.{kind}s"), kind.replace("monster", "stat_block"))(slug)


@lru_cache(maxsize=1024)
def _read(own: Own) -> Any:
    form = {"spell": Spell, "item": Good}.get(own.kind) or import_module("rules.statblocks").StatBlock
    return form.model_validate(json.loads(own.data))


SRD = Library()
