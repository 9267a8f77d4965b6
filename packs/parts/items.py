from collections.abc import Iterator, Sequence
from typing import Any, Self

from pydantic import Field, model_validator

from campaigns.authoring.parts import Cell, Dc, Part
from campaigns.fields import Key, Name, Prose
from campaigns.models import GameRow
from characters.compendium.library import Library
from characters.models import Item
from characters.stacks import Count
from packs.problems import Path, Problem, spelt
from packs.references import found
from rules.sheet import Slug
from rules.trade import COPPER_PER_GOLD
from world.models import LooseItem, Room
from world.models.coins import LooseCoin


class PackItem(Part, frozen=True):
    """An item's slug, or a plot item's name, with whatever else is its own."""

    slug: Slug | None = None
    key: Key | None = None
    name: Name | None = None
    description: Prose = ""
    gp: float | None = Field(None, ge=0, le=100_000_000, description="Its worth, in place of the compendium's.")
    count: Count = 1

    @model_validator(mode="before")
    @classmethod
    def slug_alone(cls, given: Any) -> Any:
        return {"slug": given} if isinstance(given, str) else given

    @model_validator(mode="after")
    def is_something(self) -> Self:
        if not (self.slug or self.name or self.is_coin):
            raise ValueError("Give a slug, or a name for a plot item")
        if self.key and self.count > 1:
            raise ValueError("A key names one item, so leave out the key or the count")
        return self

    @property
    def is_coin(self) -> bool:
        return False

    @property
    def cp(self) -> int | None:
        return None if self.gp is None else round(self.gp * COPPER_PER_GOLD)


class PackFloorItem(PackItem, frozen=True):
    """With nothing but `gp` and a place, it is a pile of coin."""

    at: Cell | None = None
    hidden: bool = False
    dc: Dc = 15

    @property
    def is_coin(self) -> bool:
        return bool(self.cp) and self.model_fields_set <= {"gp", "at"}


def problems(path: Path, items: Sequence[PackItem], library: Library) -> Iterator[Problem]:
    for index, item in enumerate(items):
        if item.slug:
            yield from found((*path, index), library.item, item.slug)


def repeated_keys(rooms: Sequence[Any], characters: Sequence[Any]) -> Iterator[Problem]:
    first: dict[str, Path] = {}
    lists = ("rooms", rooms, "items"), ("characters", characters, "equipped"), ("characters", characters, "items")
    for kind, parts, field in lists:
        for number, part in enumerate(parts):
            for index, item in enumerate(getattr(part, field)):
                path = (kind, number, field, index)
                if item.key and first.setdefault(item.key, path) != path:
                    yield Problem((*path, "key"), f"{spelt(first[item.key])} has the same key.")


def row(item: PackItem, library: Library, **fields: Any) -> Item:
    good = library.item(item.slug) if item.slug else None
    slug, name = (good.slug, good.name) if good else ("", "")
    own = {"key": item.key or "", "description": item.description, "worth_cp": item.cp}
    return Item(slug=slug, name=item.name or name, **own, **fields)


def rows(item: PackItem, library: Library, **fields: Any) -> list[Item]:
    return [row(item, library, **fields) for _ in range(item.count)]


def laid(item: PackFloorItem, room: Room, library: Library) -> Iterator[GameRow]:
    x, y = item.at or room.grid.edge("up")
    if item.is_coin:
        yield LooseCoin(room_id=room.id, x=x, y=y, cp=item.cp or 0)
        return
    for each in rows(item, library):
        yield each
        yield LooseItem(item_id=each.id, room_id=room.id, x=x, y=y, hidden=item.hidden, dc=item.dc)
