"""A list of things as a DM writes it: "2 daggers, rope, a letter from the reeve"."""

import re
from functools import cached_property

from pydantic import ValidationError

from campaigns.authoring.parts import MAX_LISTED
from campaigns.authoring.wording import quoted
from campaigns.fields import MAX_NAME
from characters.compendium.library import Library
from packs.imports.naming import Index, Unfit, folded
from packs.imports.npcs import values
from packs.parts.items import PackItem

_COUNTED = [
    re.compile(r"(?P<count>\d{1,9}) ?[x×]? (?!(?:ft|feet|foot)\b)(?P<what>.+)", re.IGNORECASE),
    re.compile(r"(?P<what>.+) (?:[x×] ?|\()(?P<count>\d{1,9})\)?", re.IGNORECASE),
]
_COIN = re.compile(r"[\d.,]+ ?(?:[csegp]p|gold|silver|copper)(?: pieces?)?", re.IGNORECASE)


class Gear:
    def __init__(self, library: Library) -> None:
        self.library = library

    @cached_property
    def _index(self) -> Index[str]:
        own = [(slug, self.library.item(slug).name, slug) for slug in self.library.own_slugs("item")]
        return Index("item", [*((slug, slug, slug) for slug in self.library.slugs("item")), *own])

    @cached_property
    def _in_any_order(self) -> dict[frozenset[str], str]:
        """The SRD has "Lantern, Hooded"."""
        return {frozenset(slug.split("-")): slug for slug in self.library.slugs("item")}

    def read(self, text: str) -> list[PackItem]:
        parts = [
            each
            for part in values.listed(text, "\n;")
            for each in ([part] if self._slug(_counted(part)[1]) else values.listed(part, ","))
        ]
        items = [self._item(each) for each in parts[: MAX_LISTED + 1]]
        if sum(each.count for each in items) > MAX_LISTED:
            raise Unfit(f"That is more than {MAX_LISTED} things.")
        return items

    def _slug(self, what: str) -> str | None:
        bare = re.sub(r"^(?:and )?(?:an? )?", "", what, flags=re.IGNORECASE)
        for form in () if what.startswith(('"', "“")) else (bare, bare.removesuffix("s"), bare.removesuffix("es")):
            if slug := self._index.get(form) or self._in_any_order.get(frozenset(folded(form).split())):
                return slug
        return None

    def _item(self, text: str) -> PackItem:
        """What the compendium lacks is a plain thing of that name, unless it looks like a slip of the pen."""
        count, what = _counted(text)
        if _COIN.fullmatch(text):
            raise Unfit(f"{quoted(text)} belongs in the column for gold.")
        if not 1 <= count <= MAX_LISTED:
            raise Unfit(f"{quoted(text)} should be from 1 to {MAX_LISTED} of a thing.")
        if slug := self._slug(what):
            return PackItem(slug=slug, count=count)
        if what.startswith(('"', "“")) and what.endswith(('"', "”")):
            what = what[1:-1]
        elif near := self._index.near(what):
            raise Unfit(f"There is no item {quoted(what)}. Did you mean {quoted(near)}? If not, put it in quotes.")
        try:
            return PackItem(name=what, count=count)
        except ValidationError:
            raise Unfit(f"{quoted(what)} should be a name of 1 to {MAX_NAME} characters.") from None


def _counted(text: str) -> tuple[int, str]:
    found = next(filter(None, (each.fullmatch(text) for each in _COUNTED)), None)
    return (int(found["count"]), found["what"]) if found else (1, text)
