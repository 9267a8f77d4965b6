"""A hero's bare sheet: what their build and gear give, before any trait counts."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from characters.building.hero import Hero
from characters.compendium.library import Library
from characters.sheets import powers
from characters.sheets.gear import Wearer
from rules.abilities import Ability, modifier
from rules.derivation import slot_resource
from rules.formulas import CLASSES
from rules.goods import Good
from rules.powers import Resource
from rules.progression import caster_level, pact_slots, proficiency_bonus, spell_slots
from rules.sheet import Sheet
from rules.statblocks import slug_of
from rules.traits import Bond, Bound, Training, Trait, matching
from rules.workings import LABELS, Parts, part

# A hero whose classes are written is taken to be trained in whatever they wear and wield.
ANY_GEAR = Training(
    kind="training",
    at=("armour:light", "armour:medium", "armour:heavy", "armour:shield", "weapon:simple", "weapon:martial"),
)


def bare_sheet(
    hero: Hero,
    library: Library,
    worn: Sequence[tuple[Good, bool]],
    added: Sequence[Bound[Trait]],
    given: Mapping[Ability, int],
) -> Sheet:
    """`worn` is what is equipped, and whether its magic works. `added` counts here only for training and bonds."""
    build, written, species = hero.build, hero.build.written, hero.species
    scores = {**hero.totals, **given}
    modifiers = {ability: modifier(score) for ability, score in scores.items()}
    dice: list[tuple[str, int]] = [(each.name, each.hit_die) for each in written.classes for _ in range(each.level)]
    dice += [(class_.name, class_.hit_die) for class_ in hero.classes]
    levels = Counter(slug_of(name) for name, _ in dice)
    variables = {str(ability): value for ability, value in modifiers.items()}
    variables |= {
        "pb": proficiency_bonus(build.level),
        "level": build.level,
        **{each: levels[each] for each in CLASSES},
    }
    features = powers.features(hero)
    spells, free = powers.spells(hero, library)
    traits = [*hero.traits, *([Bound[Trait](ANY_GEAR, "As written", {})] if written.classes else [])]
    traits += [Bound(trait, each.power.name, {}, each.power.slug) for each in features for trait in each.power.traits]
    conjured = [bound.trait.weapon for bound in matching(added, Bond, ()) if bound.trait.conjured]
    worn = [*((library.item(slug), True) for slug in conjured if slug in library.slugs("item")), *worn]
    wearer = Wearer(scores, variables["pb"], worn, [*traits, *added], written.attacks)
    people = species.name if species else written.species or "base"
    hit_dice = Counter(die for _, die in dice)
    return Sheet(
        summary=_summary(hero, Counter(name for name, _ in dice)),
        level=build.level,
        abilities=scores,
        modifiers=modifiers,
        proficiency=variables["pb"],
        attacks=wearer.attacks(),
        size=hero.size,
        variables=variables,
        tags=wearer.tags,
        traits=tuple(replace(bound, variables=variables) for bound in (*traits, *wearer.hindrances())),
        powers=(*features, *spells),
        resources={
            **_slots(hero),
            **{f"hit-die-{die}": Resource(f"Hit dice (d{die})", count) for die, count in hit_dice.items()},
            **free,
        },
        workings={
            **{f"score:{ability}": parts for ability, parts in hero.scores.items()},
            "ac": wearer.armour_class(),
            "hp_max": _hit_points(dice, modifiers["con"]),
            "speed": (part(people, species.speed if species else written.speed), *wearer.slowing()),
            "darkvision": (part(people, species.darkvision if species else written.darkvision),),
        },
        # The rest is worked out from the workings and the traits.
        saves={},
        skills={},
        slots={},
        hp_max=0,
        ac=0,
        speed=0,
        initiative=0,
        darkvision=0,
        xp_value=0,
        resistances=frozenset(),
        vulnerabilities=frozenset(),
        immunities=frozenset(),
        condition_immunities=frozenset(),
    )


def _summary(hero: Hero, levels: Counter[str]) -> str:
    people = hero.species.name if hero.species else hero.build.written.species
    classes = " / ".join(f"{name} {level}" if len(levels) > 1 else name for name, level in levels.items())
    return " ".join(filter(None, [f"Level {hero.build.level}", people.lower(), classes.lower()]))


def _hit_points(dice: Sequence[tuple[str, int]], constitution: int) -> Parts:
    """The whole die at first level and the fixed value after it; no level gives less than 1."""
    gained = [(name, die // 2 + 1 if index else die) for index, (name, die) in enumerate(dice)]
    by_class: Counter[str] = Counter()
    for name, points in gained:
        by_class[name] += points
    hardiness = sum(max(1 - points, constitution) for _, points in gained)
    return (*(part(f"{name} levels", points) for name, points in by_class.items()), part(LABELS["con"], hardiness))


def _slots(hero: Hero) -> dict[str, Resource]:
    casters = {class_.slug: class_.casting for class_ in hero.classes}
    shared = spell_slots(sum(caster_level(casting, hero.levels[slug]) for slug, casting in casters.items()))
    pact: dict[int, int] = {}
    for slug, casting in casters.items():
        pact |= pact_slots(hero.levels[slug]) if casting == "pact" else {}
    kinds = {"slot": shared | hero.build.written.slots, "pact": pact | hero.build.written.pact_slots}
    return {
        f"{kind}-{level}": slot_resource(kind, level, count)
        for kind, slots in kinds.items()
        for level, count in sorted(slots.items())
        if count
    }
