"""Articles on what a hero is made of."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from characters.compendium import hero_features, heroes, origins
from characters.compendium.classes import HeroClass, Package, class_slugs, hero_class
from characters.compendium.hero_features import feature, feature_power
from characters.compendium.library import SRD
from characters.compendium.spells import class_spells
from characters.reference.articles import (
    Article,
    Chapter,
    Mention,
    Passage,
    chapters,
    facts,
    left_of,
    overall,
    passage,
    uses_of,
    words,
)
from rules.abilities import ABILITY_NAMES, Ability
from rules.traits import Training

FEAT = "Feat"


@cache
def sources() -> dict[str, dict[str, int]]:
    """For each feature that is not a feat, what gives it and from which level."""
    found: dict[str, dict[str, int]] = {slug: {} for slug in feature_slugs()}
    for origin, level, power in heroes.features():
        found.get(power.slug, {}).setdefault(origin, level)
    return found


def feature_slugs() -> list[str]:
    feats = set(hero_features.feat_slugs())
    return [slug for slug in hero_features.feature_slugs() if slug not in feats]


def class_article(slug: str) -> Article:
    class_ = hero_class(slug)
    levels = [
        Chapter(title=f"Level {level}", passages=told) for level in range(1, 21) if (told := _gained(class_, level))
    ]
    everything = [each for chapter in levels for each in chapter.passages]
    offered = {slug: given for slug, given in sources().items() if class_.name in given}
    fixed = {slug for slugs in class_.features.values() for slug in slugs}
    options = [Mention(kind="feature", slug=each, name=feature(each).name) for each in offered if each not in fixed]
    particulars = {
        "Hit die": f"d{class_.hit_die}",
        "Main ability": _abilities(class_.primary, " or " if class_.either else " and "),
        "Saving throws": _abilities(class_.saves, " and "),
        "Skills": f"{class_.skills.count} of: {words(class_.skills.of) or 'any'}",
        **_training(each for each in (*class_.training, *class_.first_training) if isinstance(each, Training)),
        "Subclass": class_.subclass.name,
        **_equipment(class_.equipment),
    }
    return Article(
        kind="class",
        slug=slug,
        name=class_.name,
        summary=class_.pitch,
        automation=overall(each.automation for each in everything),
        leaves="The features that are marked." if left_of(everything) else "",
        facts=facts(particulars),
        chapters=chapters(*levels, Chapter(title="Options", mentions=options), *_spell_lists(slug)),
    )


def _gained(class_: HeroClass, level: int) -> list[Passage]:
    told = [passage(feature_power(slug)) for slug in class_.features.get(level, ())]
    if level in class_.feat_levels:
        told.append(Passage(name="A feat", text="Ability Score Improvement, or another feat that you qualify for."))
    return told + [
        passage(feature_power(slug), class_.subclass.name) for slug in class_.subclass.features.get(level, ())
    ]


def _spell_lists(class_: str) -> list[Chapter]:
    by_level: dict[int, list[Mention]] = {}
    for spell in map(SRD.spell, class_spells(class_)):
        by_level.setdefault(spell.level, []).append(Mention(kind="spell", slug=spell.slug, name=spell.name))
    return [Chapter(title=f"Level {n} spells" if n else "Cantrips", mentions=each) for n, each in by_level.items()]


def feature_article(slug: str) -> Article:
    power, given = feature_power(slug), sources()[slug]
    classes = {name: each.slug for each in map(hero_class, class_slugs()) for name in (each.name, each.subclass.name)}
    peoples = {each.name: each.slug for each in map(origins.species, origins.species_slugs())}
    parents = [Mention(kind="class", slug=classes[name], name=name) for name in given if name in classes]
    parents += [Mention(kind="species", slug=peoples[name], name=name) for name in given if name in peoples]
    return Article(
        kind="feature",
        slug=slug,
        name=power.name,
        summary=", ".join(name if name in peoples else f"{name} {level}" for name, level in given.items()) or "Feature",
        automation=power.automation,
        leaves=power.leaves,
        facets={"class": [each.slug for each in parents if each.kind == "class"], "level": [*map(str, given.values())]},
        facts=facts({"Uses": uses_of(power)}),
        text=power.text,
        chapters=chapters(Chapter(title="Part of", mentions=parents)),
    )


def feat_article(slug: str) -> Article:
    power, category = feature_power(slug), feature(slug).category or "general"
    return Article(
        kind="feat",
        slug=slug,
        name=power.name,
        summary=f"{words([category])} feat",
        automation=power.automation,
        leaves=power.leaves,
        facets={"type": [category]},
        text=power.text,
    )


def species_article(slug: str) -> Article:
    people = origins.species(slug)
    traits = [
        passage(feature_power(each), f"From level {level}" if level > 1 else "")
        for level, slugs in people.features.items()
        for each in slugs
    ]
    size = " or ".join(map(str.capitalize, people.sizes))
    darkvision = people.darkvision and f"{people.darkvision} ft"
    return Article(
        kind="species",
        slug=slug,
        name=people.name,
        summary=people.pitch,
        automation=overall(each.automation for each in traits),
        leaves=left_of(traits),
        facts=facts({"Size": size, "Speed": f"{people.speed} ft", "Darkvision": darkvision}),
        chapters=chapters(Chapter(title="Traits", passages=traits)),
    )


def background_article(slug: str) -> Article:
    past = origins.background(slug)
    feat = passage(feature_power(past.feat))
    particulars = {
        "Abilities": _abilities(past.abilities, ", "),
        "Skills": words(past.skills),
        "Tools": words(past.tools) or "One of your choice",
        **_equipment(past.equipment),
    }
    return Article(
        kind="background",
        slug=slug,
        name=past.name,
        summary=f"{words(past.skills)}; {feat.name}",
        automation=overall(["runs", feat.automation]),
        leaves=left_of([feat]),
        facts=facts(particulars),
        chapters=[Chapter(title=FEAT, passages=[feat])],
    )


def _abilities(abilities: Sequence[Ability], between: str) -> str:
    return between.join(ABILITY_NAMES[each] for each in abilities)


def _training(traits: Iterable[Training]) -> dict[str, str]:
    trained = [each.partition(":") for trait in traits for each in trait.at]
    groups = {"Weapons": "weapon", "Armour": "armour", "Tools": "tool"}
    return {label: words(name for kind, _, name in trained if kind == group) for label, group in groups.items()}


def _equipment(packages: Mapping[str, Package]) -> dict[str, str]:
    told = {}
    for letter, package in zip("ABCDE", packages.values(), strict=False):
        things = Counter(
            "your tool" if each == "<tool>" else SRD.item(each).name for each in package.equipped + package.carried
        )
        listed = [name if copies == 1 else f"{name} ×{copies}" for name, copies in things.items()]
        told[f"Gear {letter}"] = ", ".join([*listed, f"{package.gp} gp"])
    return told
