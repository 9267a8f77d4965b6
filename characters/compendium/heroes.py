"""Everything that a hero can be made of, as one list."""

from collections.abc import Iterator, Mapping, Sequence
from typing import get_args

from characters.compendium.classes import class_slugs, hero_class
from characters.compendium.hero_features import MASTERY, Ask, feat_slugs, feature, feature_power
from characters.compendium.origins import species, species_slugs
from rules.goods import Mastery
from rules.powers import Power

type Listed = tuple[str, int, Power]


def features() -> Iterator[Listed]:
    """Each with its origin, such as "Wizard", "Evoker", "Dwarf" or "Feat", and the first level at which it can be had.

    One that several origins give is listed under each.
    """
    for class_ in map(hero_class, class_slugs()):
        yield from _listed(class_.name, class_.features)
        for ask in class_.asks:
            yield from _offered(class_.name, ask.at, ask)
        yield from _listed(class_.subclass.name, class_.subclass.features)
    for people in map(species, species_slugs()):
        yield from _listed(people.name, people.features)
    for slug in feat_slugs():
        yield "Feat", max(1, feature(slug).needs.level), feature_power(slug)


def _listed(origin: str, by_level: Mapping[int, Sequence[str]]) -> Iterator[Listed]:
    for level, slugs in by_level.items():
        for slug in slugs:
            yield origin, level, feature_power(slug)
            for ask in feature(slug).asks:
                yield from _offered(origin, level, ask)


def _offered(origin: str, level: int, ask: Ask) -> Iterator[Listed]:
    masteries = [f"{MASTERY}{each}" for each in get_args(Mastery)]
    for slug in {"feature": ask.of, "mastery": masteries}.get(ask.kind, ()):
        yield origin, max(level, feature(slug).needs.level), feature_power(slug)
