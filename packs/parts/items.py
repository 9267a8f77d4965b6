from collections.abc import Iterator, Sequence
from typing import Any

from pydantic import model_validator

from campaigns.authoring.parts import Cell, Part
from campaigns.fields import Key, Name
from characters.compendium.library import Library
from characters.models import Item
from packs.problems import Path, Problem
from packs.references import found
from rules.sheet import Slug


class PackItem(Part, frozen=True):
    """An item's slug, with a name of its own if it has one."""

    slug: Slug
    key: Key | None = None
    name: Name | None = None

    @model_validator(mode="before")
    @classmethod
    def slug_alone(cls, given: Any) -> Any:
        return {"slug": given} if isinstance(given, str) else given


class PackFloorItem(PackItem, frozen=True):
    at: Cell | None = None


def problems(path: Path, items: Sequence[PackItem], library: Library) -> Iterator[Problem]:
    for index, item in enumerate(items):
        yield from found((*path, index), library.item, item.slug)


def row(item: PackItem, library: Library, **fields: Any) -> Item:
    info = library.item(item.slug)
    return Item(key=item.key or "", slug=info.slug, name=item.name or info.name, **fields)
