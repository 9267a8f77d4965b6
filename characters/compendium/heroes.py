"""A hero's sheet, from their build and what they have equipped."""

from collections.abc import Sequence
from functools import lru_cache

from characters.compendium.gear import Gear, Wearer
from characters.compendium.source import Entry, entry, known
from rules.abilities import ABILITIES, SKILLS, STANDARD_ARRAY, Ability, modifier
from rules.progression import hit_points, proficiency_bonus, spell_slots
from rules.sheet import Build, Overrides, Sheet

AVERAGE_SCORE = 10
# After a class's primary abilities, the standard array goes to the rest in this order.
USEFUL_TO_ANYONE: tuple[Ability, ...] = ("con", "dex", "wis", "cha", "int", "str")
# Where a class offers a choice of primary ability.
PREFERRED_ABILITY: dict[str, list[Ability]] = {"fighter": ["str", "dex"], "paladin": ["str", "cha"]}
EXTRA_HP_PER_LEVEL = {"dwarf": 1}


def hero_sheet(build: Build, equipped: Sequence[str] = (), overrides: Overrides | None = None) -> Sheet:
    # The models hold dicts and so have no hash; their JSON is the cache's key.
    return _sheet(build.model_dump_json(), tuple(equipped), (overrides or Overrides()).model_dump_json())


@lru_cache(maxsize=4096)
def _sheet(build_json: str, equipped: tuple[str, ...], overrides_json: str) -> Sheet:
    build, overrides = Build.model_validate_json(build_json), Overrides.model_validate_json(overrides_json)
    class_, species, gear = entry("class", build.class_), entry("species", build.species), Gear.of(equipped)
    trained = {known("skill", skill, SKILLS) for skill in build.skills}
    scores = _scores(build, class_) | overrides.abilities
    modifiers = {ability: modifier(score) for ability, score in scores.items()}
    proficiency = proficiency_bonus(build.level)
    wearer = Wearer(scores, proficiency, _training(class_))
    hp_max = hit_points(int(class_["hit_die"].removeprefix("d")), build.level, modifiers["con"])
    people = " ".join(reversed(species["name"].lower().split(", ")))
    sheet = Sheet(
        summary=f"Level {build.level} {people} {class_['name'].lower()}",
        level=build.level,
        abilities=scores,
        modifiers=modifiers,
        saves={each: modifiers[each] + proficiency * (each in class_["saving_throws"]) for each in ABILITIES},
        skills={skill: modifiers[ability] + proficiency * (skill in trained) for skill, ability in SKILLS.items()},
        proficiency=proficiency,
        hp_max=hp_max + build.level * EXTRA_HP_PER_LEVEL.get(species["slug"], 0),
        ac=gear.armour_class(wearer),
        speed=species["movement"]["walk"] - gear.slowing(wearer),
        initiative=modifiers["dex"],
        darkvision=species["senses"]["darkvision"] or 0,
        resistances=frozenset(key.removeprefix("dr:") for key in species["trait_grants"] if key.startswith("dr:")),
        vulnerabilities=frozenset(),
        immunities=frozenset(),
        condition_immunities=frozenset(),
        attacks=gear.attacks(wearer),
        slots=spell_slots(class_["spellcasting"]["progression"], build.level),
        xp_value=0,
    )
    return sheet.overridden(overrides)


def _scores(build: Build, class_: Entry) -> dict[Ability, int]:
    given = build.abilities
    if not given:
        primary = PREFERRED_ABILITY.get(class_["slug"], class_["primary_ability"]["value"])
        given = dict(zip(dict.fromkeys([*primary, *USEFUL_TO_ANYONE]), STANDARD_ARRAY, strict=True))
    return {ability: given.get(ability, AVERAGE_SCORE) for ability in ABILITIES}


def _training(class_: Entry) -> frozenset[str]:
    """What the class teaches at first level to a hero who begins in it."""
    return frozenset(
        key
        for step in class_["advancement"]
        if step["type"] == "Trait" and step["level"] <= 1 and step["class_restriction"] != "secondary"
        for key in step["configuration"].get("grants", ())
    )
