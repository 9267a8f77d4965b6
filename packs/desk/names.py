"""What the keys in a spec can name in a running campaign."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cached_property
from typing import Any

from django.db.models import QuerySet
from django.db.models.fields.json import KT

from campaigns.authoring.kinds import KINDS
from campaigns.authoring.wording import suggestion
from campaigns.desk.controls import Options
from campaigns.desk.forms import words
from campaigns.desk.spec_forms import THIS
from characters.compendium.items import families
from characters.compendium.library import Library
from characters.homebrew import library_in
from characters.models import Character, Item
from packs.parts.authored import SLUGS
from rules.errors import RuleError
from world.models import Room

LONGEST_LABEL = 70
_MODELS: dict[str, Any] = {"room": Room, "character": Character, "item": Item}


class Names:
    def __init__(self, campaign_id: str, making: str = "") -> None:
        """`making` is the noun of a row that has no key yet, and may refer to itself."""
        self.campaign_id, self.making = campaign_id, making
        self._options: dict[str, Options] = {}

    @cached_property
    def library(self) -> Library:
        return library_in(self.campaign_id)

    def rows(self, noun: str) -> QuerySet[Any]:
        model: Any = KINDS[noun].model if noun in KINDS else _MODELS.get(noun)
        rows: QuerySet[Any] = model.objects.filter(campaign=self.campaign_id) if model else Room.objects.none()
        return rows.exclude(key="")

    def is_listed(self, noun: str) -> bool:
        return noun not in SLUGS

    def options(self, noun: str) -> Options:
        if noun not in self._options:
            own = [(THIS, f"This {noun}")] if noun == self.making else []
            named = sorted(self._named(noun), key=lambda each: each[1].casefold())
            self._options[noun] = [*own, *named, *((slug, words(slug)) for slug in self._slugs(noun))]
        return self._options[noun]

    def labels(self, noun: str, keys: Collection[str]) -> dict[str, str]:
        return dict(self._named(noun, key__in=keys))

    def _named(self, noun: str, **only: Any) -> Options:
        if noun in KINDS:
            label: Any = KT(f"spec__{KINDS[noun].called_by}")
        else:
            label = "name"
        named = self.rows(noun).filter(**only).order_by().values_list("key", label)
        return [(key, (name or key)[:LONGEST_LABEL]) for key, name in named]

    def _slugs(self, noun: str) -> list[str]:
        """The forms of an item, such as "longsword-1", are too many to suggest, but can be typed."""
        if SLUGS.get(noun) == "item":
            return [*self.library.own_slugs("item"), *families()]
        return self.library.slugs(SLUGS[noun]) if noun in SLUGS else []

    def missing(self, wanted: Iterable[tuple[str, str]]) -> set[tuple[str, str]]:
        """Those of these nouns and keys that name nothing. It takes one query for each noun."""
        keys: dict[str, set[str]] = defaultdict(set)
        for noun, key in wanted:
            keys[noun].add(key)
        for noun, each in keys.items():
            each -= set(self.rows(noun).filter(key__in=each).values_list("key", flat=True))
        return {(noun, key) for noun, each in keys.items() for key in each if not self._is_slug(noun, key)}

    def _is_slug(self, noun: str, key: str) -> bool:
        try:
            return noun in SLUGS and bool(self.library.find(SLUGS[noun], key))
        except RuleError:
            return False

    def complaint(self, noun: str, key: str) -> str:
        return f"There is no {SLUGS.get(noun, noun)} “{key}”.{suggestion(key, dict(self.options(noun)))}"
