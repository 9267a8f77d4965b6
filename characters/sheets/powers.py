"""A hero's features and spells, and how each spell can be paid for."""

from dataclasses import replace
from typing import Any

from characters.building.hero import Hero, Learnt
from characters.building.spell_menus import spell_in
from characters.compendium.hero_features import MASTERY, feature_power
from characters.compendium.library import Library
from rules.abilities import ABILITIES
from rules.armament import ABILITY_LABELS
from rules.builds import WrittenFeature
from rules.derivation import SPELL_DC
from rules.powers import RULED, Known, Power, Resource
from rules.sheet import Sheet
from rules.statblocks import slug_of

WRITTEN = "As written"


def features(hero: Hero) -> list[Known]:
    """One that two classes give counts once."""
    had = [(giver, giver.feature) for giver in hero.features if giver.feature]
    recoveries = {slug: recovery for _, found in had for slug, recovery in found.recovers.items()}
    known: dict[str, Known] = {}
    for giver, found in had:
        power = feature_power(found.slug, hero.level_of(giver), giver.picks)
        if power.uses and found.slug in recoveries:
            power = power.model_copy(
                update={"uses": power.uses.model_copy(update={"recovery": recoveries[found.slug]})}
            )
        known.setdefault(found.slug, Known(power, giver.origin, giver.ability))
    ability = hero.build.written.casting or hero.best_mental
    for index, written in enumerate(hero.build.written.features, start=1):
        power = _written(written, slug_of(written.name) or f"feature-{index}")
        known[power.slug] = Known(power, WRITTEN, ability)
    return list(known.values())


def masteries(sheet: Sheet) -> list[Known]:
    """The mastery properties of the weapons in hand. Each works by the ability that its weapon attacks with."""
    known: dict[str, Known] = {}
    for attack in (each for each in sheet.attacks if each.mastery):
        ability = next((each for each in ABILITIES if each in attack.tags), None)
        modifier = next((each.value for each in attack.modifiers if each.label in ABILITY_LABELS), 0)
        power = feature_power(f"{MASTERY}{attack.mastery}")
        known.setdefault(power.slug, Known(power, "Weapon Mastery", ability, SPELL_DC + sheet.proficiency + modifier))
    return list(known.values())


def _written(feature: WrittenFeature, slug: str) -> Power:
    activity: dict[str, Any] = {"takes": feature.takes, "spends": {} if feature.uses else None}
    aimed = {"range": feature.range, "target": {"who": "creatures"}}
    if feature.roll is None:
        activity |= {"do": ["ruling"]}
    elif feature.does == "nothing":
        activity |= {"do": [{"roll": {"amount": feature.roll}}]}
    elif feature.does == "healing":
        activity |= aimed | {"do": [{"heal": {"amount": feature.roll}}]}
    else:
        activity |= aimed | {"do": [{"damage": {"amount": feature.roll, "type": feature.does}}]}
    passive = feature.traits and not (feature.roll or feature.uses)
    fields = {"slug": slug, "name": feature.name, "text": feature.text, "uses": feature.uses, "traits": feature.traits}
    return Power.model_validate(fields | {"activities": [] if passive else [activity]})


def spells(hero: Hero, library: Library) -> tuple[list[Known], dict[str, Resource]]:
    """Each spell once, with every way that they have of casting it, and the resources of its free castings."""
    known: dict[str, Known] = {}
    resources = {}
    # A class's casting of a spell comes before any other's.
    for learnt in sorted(hero.spells, key=lambda each: each.giver.class_ is None):
        spell, feature = spell_in(library, learnt.spell), learnt.giver.feature
        one = known.get(spell.slug) or _known(hero, learnt, library)
        if learnt.free in ("once", "short"):
            resources[spell.slug] = Resource(spell.name, 1, "short" if learnt.free == "short" else "long")
            one = replace(one, free=spell.slug, free_level=spell.level)
        elif learnt.free == "uses" and feature:
            one = replace(one, free=feature.slug, free_level=spell.level)
        known[spell.slug] = replace(
            one,
            at_will=one.at_will or learnt.free == "at-will" or not spell.level,
            with_slots=one.with_slots or (learnt.slots and spell.level > 0),
            as_ritual=one.as_ritual or (learnt.slots and spell.ritual),
        )
    for learnt in hero.book:
        if spell_in(library, learnt.spell).ritual:
            known[learnt.spell] = replace(known.get(learnt.spell) or _known(hero, learnt, library), as_ritual=True)
    for spell in hero.build.written.spells:
        known[spell.slug] = Known(
            spell if spell.activities else spell.model_copy(update={"activities": (RULED,)}),
            WRITTEN,
            hero.build.written.casting or hero.best_mental,
            with_slots=spell.level > 0,
            as_ritual=spell.ritual,
            at_will=not spell.level,
        )
    by_level = sorted(known.values(), key=lambda each: (getattr(each.power, "level", 0), each.power.name))
    return by_level, resources


def _known(hero: Hero, learnt: Learnt, library: Library) -> Known:
    giver = learnt.giver
    origin = giver.feature.name if giver.feature else giver.origin
    cast_as = giver.class_.slug if giver.class_ else ""
    return Known(spell_in(library, learnt.spell), origin, giver.ability or hero.best_mental, cast_as=cast_as)
