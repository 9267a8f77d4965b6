"""Finding articles, among the SRD's and the homebrew that a reader may see."""

from collections.abc import Callable, Collection, Mapping
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from campaigns.refusals import Refusal
from characters.compendium import library as libraries
from characters.compendium import origins, source
from characters.compendium.classes import class_slugs
from characters.compendium.hero_features import feat_slugs
from characters.compendium.items import families
from characters.compendium.library import SRD, Content, Library
from characters.compendium.writing import written
from characters.reference import conditions, heroes, items, monsters, spells
from characters.reference.articles import KINDS, Article, Kind
from rules.conditions import CONDITIONS
from rules.errors import RuleError
from rules.goods import Good
from rules.powers import Spell

LONGEST_QUERY = 100


class Shelf(NamedTuple):
    slugs: Callable[[], Collection[str]]
    article: Callable[[str], Article]


_SHELVES: dict[Kind, Shelf] = {
    "spell": Shelf(lambda: SRD.slugs("spell"), lambda slug: _of(SRD.spell(slug), SRD)),
    "monster": Shelf(lambda: SRD.slugs("monster"), lambda slug: _of(SRD.monster(slug), SRD)),
    "item": Shelf(families, lambda slug: _of(SRD.item(slug), SRD)),
    "class": Shelf(class_slugs, heroes.class_article),
    "feature": Shelf(heroes.feature_slugs, heroes.feature_article),
    "species": Shelf(origins.species_slugs, heroes.species_article),
    "background": Shelf(origins.background_slugs, heroes.background_article),
    "feat": Shelf(feat_slugs, heroes.feat_article),
    "condition": Shelf(lambda: CONDITIONS, conditions.article),
}


def article(kind: str, slug: str, library: Library = SRD) -> Article:
    """One that does not exist, or is a secret, is refused with the slugs of the `nearest`."""
    if kind not in _SHELVES:
        raise _unknown("kind of entry", kind, KINDS)
    valid = _slugs(kind, library)
    try:
        slug = source.known(kind, slug, valid)
    except RuleError:
        raise _unknown(kind, slug, valid) from None
    if kind not in libraries.KINDS:
        return _SHELVES[kind].article(slug)
    content = library.find(kind, slug)
    return _of(content, library).model_copy(update={"data": written(content)})


def kind_of_power(slug: str, library: Library) -> Kind | None:
    """A sheet or a feed knows a power's slug, but not what sort of entry tells of it."""
    kinds: tuple[Kind, ...] = ("feature", "feat", "spell", "item")
    return next((kind for kind in kinds if slug in _slugs(kind, library)), None)


def headwords(library: Library) -> list[tuple[Kind, str]]:
    """The kind and slug of every entry, without the cost of writing any out."""
    return [(kind, slug) for kind in KINDS for slug in _slugs(kind, library)]


def _slugs(kind: Kind, library: Library) -> Collection[str]:
    return library.slugs(kind) if kind in libraries.KINDS else _SHELVES[kind].slugs()


def listed(kind: Kind, library: Library = SRD) -> list[Article]:
    """Homebrew comes first. The forms of an item are told of in its own article."""
    return [*homebrew(library, [kind]), *_published(kind)]


def homebrew(library: Library, kinds: Collection[str] = libraries.KINDS, most: int | None = None) -> list[Article]:
    """By name. With `most`, only the newest so many of each kind."""
    own = [_of(library.find(kind, slug), library) for kind in kinds for slug in library.own_slugs(kind)[::-1][:most]]
    return sorted(own, key=lambda each: (each.name.casefold(), each.slug))


def search(query: str, kind: Kind | None, narrowed: Mapping[str, str], library: Library = SRD) -> list[Article]:
    """Those with every word of the query, the best named first. `narrowed` holds facets, and `automation`."""
    query = " ".join(query[:LONGEST_QUERY].casefold().replace("’", "'").split())
    found = [
        each
        for one in ([kind] if kind else KINDS)
        for each in listed(one, library)
        if all(
            value in (each.facets | {"automation": [each.automation]}).get(name, ()) for name, value in narrowed.items()
        )
    ]
    ranked = [(rank, each) for each in found if (rank := _rank(each, query)) is not None]
    return [each for _, each in sorted(ranked, key=lambda pair: pair[0])]


def facets(kind: Kind, library: Library = SRD) -> dict[str, list[str]]:
    found: dict[str, set[str]] = {}
    for each in listed(kind, library):
        for name, values in each.facets.items():
            found.setdefault(name, set()).update(values)
    return {name: sorted(values, key=_in_order) for name, values in found.items()}


def _in_order(value: str) -> tuple[Fraction, str]:
    return Fraction(value if value.replace("/", "", 1).isascii() and value.replace("/", "", 1).isdigit() else 0), value


def _rank(each: Article, query: str) -> int | None:
    name, terms = each.name.casefold().replace("’", "'"), query.split()
    if not query or query in (name, each.slug):
        return 0
    if name.startswith(query):
        return 1
    named = " ".join([name, *(one.name for part in each.chapters if part.title == "Forms" for one in part.mentions)])
    passages = (f"{one.name} {one.text}" for part in each.chapters for one in part.passages)
    places = (name, f"{named} {each.summary}", " ".join([name, each.summary, each.text, *passages]))
    folded = (place.casefold().replace("’", "'") for place in places)
    return next((rank for rank, place in enumerate(folded, 2) if all(term in place for term in terms)), None)


@cache
def _published(kind: Kind) -> list[Article]:
    return sorted(map(_SHELVES[kind].article, _SHELVES[kind].slugs()), key=lambda each: each.name.casefold())


def _of(content: Content, library: Library) -> Article:
    if isinstance(content, Spell):
        made = spells.article(content)
    else:
        made = items.article(content, library) if isinstance(content, Good) else monsters.article(content, library)
    return made.model_copy(update={"homebrew": library.owns(made.kind, made.slug)})


def _unknown(what: str, text: str, valid: Collection[str]) -> Refusal:
    nearest = source.nearest(text, valid)
    detail = f"There is no {what} “{text[: source.LONGEST_SLUG]}”. The nearest are: {', '.join(nearest)}."
    return Refusal("unknown_slug", detail, 404, nearest=nearest)
