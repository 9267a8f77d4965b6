import random

import pytest
from pydantic import ValidationError

from characters import building, compendium
from characters.compendium.classes import class_slugs, hero_class
from characters.compendium.hero_features import feature_power, feature_slugs
from characters.compendium.origins import background, background_slugs, species, species_slugs
from characters.sheets import Held, State, hero_sheet, sheet_of
from rules.builds import Build
from rules.errors import RuleError
from rules.powers import Active, Spell, walk
from rules.sheet import Overrides
from rules.workings import has, total

SCORES = {"str": 16, "dex": 14, "con": 14, "int": 13, "wis": 16, "cha": 16}


def hero(class_, level=1, *equipped, numbers=None, effects=(), **build):
    build = Build.model_validate({"class": class_, "level": level, "abilities": SCORES} | build)
    return hero_sheet(build, equipped, Overrides(numbers=numbers or {}), effects=effects)


def effect(power, *traits, id="e", **more):
    fields = {"kind": "effect", "traits": traits, **more}
    return Active.model_validate({"id": id, "name": power.title(), "power": power, "effect": fields, "source": "them"})


def left_by(sheet, power, option=""):
    """The effect that one of the sheet's own powers leaves."""
    activity = next(each for each in known(sheet)[power].power.activities if each.id == option)
    return Active(id="e", name=power, power=power, effect=next(each for each in activity.do if each.kind == "effect"))


def known(sheet):
    return {each.power.slug: each for each in sheet.powers}


def shown(sheet, name):
    return [(part.label, part.value) for part in sheet.workings[name]]


def attacks(sheet):
    return {attack.id: (attack.to_hit, attack.damage) for attack in sheet.attacks}


def assert_sound(sheet):
    numbers = {name: getattr(sheet, name) for name in ("ac", "hp_max", "speed", "initiative", "proficiency")}
    for prefix, values in {"save": sheet.saves, "skill": sheet.skills, "score": sheet.abilities}.items():
        numbers |= {f"{prefix}:{name}": value for name, value in values.items()}
    numbers |= {f"attack:{attack.id}": attack.to_hit for attack in sheet.attacks}
    numbers |= {f"resource:{name}": resource.max for name, resource in sheet.resources.items()}
    numbers |= {f"spell_dc:{name}": casting.dc for name, casting in sheet.casting.items()}
    assert {name: total(sheet.workings[name]) for name in numbers} == numbers
    for each in sheet.powers:
        if isinstance(each.power, Spell):
            assert each.at_will or each.as_ritual or each.free in sheet.resources or each.with_slots, each.power.slug
        for activity in each.power.activities:
            named = [activity.spends.resource or each.power.slug] if activity.spends else []
            named += [outcome.resource for outcome in walk(activity.do) if outcome.kind == "restore"]
            assert set(named) <= {*sheet.resources, "slot", "slots", "pact"}, each.power.slug


@pytest.mark.parametrize("class_", class_slugs())
def test_every_class_builds_legally_at_every_level(class_):
    for level in range(1, 21):
        chance = random.Random(f"{class_} {level}")
        start = building.fresh(class_, level).but(method=chance.choice(["array", "points", "rolled"]))
        build = building.choose_for_me(start, None, chance)
        equipped, carried, _ = building.starting_gear(build)
        sheet = hero_sheet(Build.model_validate(build.stored()), [*equipped, *(Held(each, each) for each in carried)])

        assert building.problems(build) == [], level
        assert sheet.level == level
        assert all(has(each.modifiers, "proficiency") and not each.unwieldy for each in sheet.attacks[-2:])
        assert_sound(sheet)


@pytest.mark.parametrize("class_", class_slugs())
def test_a_packs_defaults_move_no_printed_number(class_):
    for level in (1, 3, 8, 20):
        sheet, die = hero(class_, level, "leather-armor", "shortbow"), hero_class(class_).hit_die

        assert sheet.abilities == SCORES
        assert (sheet.ac, sheet.initiative) == (13, 2)
        assert sheet.hp_max == die + 2 + (level - 1) * (die // 2 + 3)
        assert sheet.attacks[0].to_hit == 2 + sheet.proficiency
        assert not [name for name in sheet.training if name.startswith("skill:")]
        assert bool(sheet.casting) == bool(sheet.slots)
        assert_sound(sheet)


def test_every_species_and_background_makes_a_legal_hero():
    for index, people in enumerate(species_slugs()):
        start = building.fresh("cleric", 5).but(species=people, background=background_slugs()[index % 4])
        build = building.choose_for_me(start, None, random.Random(index))

        assert (build.species, building.problems(build)) == (people, [])
        assert_sound(hero_sheet(build))


def test_every_feature_is_listed_and_no_text_has_markup():
    powers = {power.slug: power for _, _, power in compendium.features()}
    entries = [*map(hero_class, class_slugs()), *map(species, species_slugs()), *map(background, background_slugs())]

    assert set(powers) == set(feature_slugs())
    for entry in [*powers.values(), *entries, *(hero_class(slug).subclass for slug in class_slugs())]:
        assert entry.text, entry.slug
        assert not set(entry.name + entry.text) & set("[]{}@&<>"), entry.slug
        assert "Foundry" not in entry.text, entry.slug
    assert not [slug for slug in powers if "<pick>" in feature_power(slug).model_dump_json().lower()]


def test_unarmoured_defences_do_not_add_up():
    both = hero("barbarian", 2, multiclass=["monk"])

    assert shown(hero("barbarian", 1, "shield"), "ac") == [
        ("Unarmored Defense", 10),
        ("Dexterity", 2),
        ("Constitution", 2),
        ("shield", 2),
    ]
    assert (both.ac, hero("barbarian", 2, "shield", multiclass=["monk"]).ac) == (15, 16)
    assert hero("barbarian", 1, "leather-armor").ac == 13


def test_a_monk_is_fast_and_strikes_with_the_better_die_until_armoured():
    scores = SCORES | {"str": 8, "dex": 18}
    monk, armoured = hero("monk", 5, "dagger", abilities=scores), hero("monk", 5, "leather-armor", abilities=scores)

    assert (monk.ac, monk.speed, monk.attacks_per_action, monk.resources["monks-focus"].max) == (17, 40, 2, 5)
    assert attacks(monk) == {"dagger": (7, "1d8+4"), "unarmed-strike": (7, "1d8+4")}
    assert (armoured.speed, attacks(armoured)["unarmed-strike"]) == (30, (2, "0"))


def test_expertise_doubles_and_a_bard_half_knows_the_rest():
    bard = hero("bard", 5, skills=["stealth", "arcana", "history"], choices={"bard.expertise": ["stealth", "history"]})

    assert shown(bard, "skill:stealth") == [("Dexterity", 2), ("proficiency", 3), ("expertise", 3)]
    assert (bard.skills["arcana"], bard.skills["nature"], bard.initiative) == (4, 2, 2)
    assert bard.resources["bardic-inspiration"].recovery == "short"


@pytest.mark.parametrize(
    ("first", "level", "others", "slots"),
    [
        ("paladin", 8, ["sorcerer"] * 3, {1: 4, 2: 3, 3: 3}),
        ("ranger", 7, ["sorcerer"] * 3, {1: 4, 2: 3, 3: 2}),
        ("fighter", 5, ["wizard"], {1: 2}),
        ("warlock", 5, ["cleric"] * 2, {1: 3, 2: 2}),
    ],
)
def test_classes_pool_their_slots(first, level, others, slots):
    assert hero(first, level, multiclass=others).slots == slots


def test_a_second_class_gives_its_die_and_some_training_but_no_saves():
    sheet = hero("wizard", 4, multiclass=["fighter", "warlock", "fighter"])

    assert (sheet.summary, sheet.hp_max) == ("Level 4 human wizard 1 / fighter 2 / warlock 1", 6 + 6 + 5 + 6 + 8)
    assert {name: each.max for name, each in sheet.resources.items() if name.startswith(("hit", "slot", "pact"))} == {
        "slot-1": 2,
        "pact-1": 1,
        "hit-die-6": 1,
        "hit-die-10": 2,
        "hit-die-8": 1,
    }
    assert {"armour:medium", "save:int"} <= sheet.training
    assert not {"armour:heavy", "save:str"} & sheet.training
    assert {name: each.dc for name, each in sheet.casting.items()} == {"wizard": 11, "warlock": 13}


def test_later_features_change_the_numbers():
    champion = hero("fighter", 20, "chain-mail", "longbow", feats=["defense", "archery", "alert"])
    draconic = hero("sorcerer", 6, subclass="draconic")

    assert (champion.ac, champion.initiative, attacks(champion)["longbow"]) == (17, 8, (10, "1d8+2"))
    assert (champion.attacks_per_action, champion.critical_range) == (4, 3)
    assert (draconic.ac, draconic.hp_max, draconic.resistances) == (15, 44, {"fire"})
    assert shown(hero("paladin", 6), "save:wis") == [("Wisdom", 3), ("proficiency", 3), ("Aura of Protection", 3)]
    assert hero("monk", 14).saves["int"] == 6
    assert (hero("druid", 9).resistances, hero("druid", 10).resistances) == (set(), {"lightning"})


def test_each_spell_knows_how_it_is_paid_for():
    choices = {"wizard.book": ["alarm", "sleep", "shield"], "wizard.prepared": ["shield"]}
    spells = known(hero("wizard", 5, species="elf-high", choices=choices))

    def ways(slug):
        return [way for way in ("with_slots", "as_ritual", "at_will", "free") if getattr(spells[slug], way)]

    assert "sleep" not in spells
    assert [ways("shield"), ways("alarm"), ways("fire-bolt")] == [["with_slots"], ["as_ritual"], ["at_will"]]
    assert (ways("misty-step"), spells["misty-step"].ability) == (["with_slots", "free"], "cha")
    assert known(hero("ranger"))["hunters-mark"].free == "favored-enemy"


def test_a_pack_that_lists_spells_gets_those():
    sheet = hero("wizard", 1, spells=["Sleep", "light", "cure-wounds"])

    assert {slug for slug, each in known(sheet).items() if each.with_slots or each.at_will} == {
        "sleep",
        "light",
        "cure-wounds",
    }


def test_rage_counts_for_strength_alone():
    rage = left_by(hero("barbarian", 6), "rage")
    raging = hero("barbarian", 6, "greataxe", "longbow", effects=[rage])

    assert attacks(raging) == {"greataxe": (6, "1d12+5"), "longbow": (5, "1d8+2"), "unarmed-strike": (6, "6")}
    assert raging.resistances == {"bludgeoning", "piercing", "slashing"}
    assert (raging.condition_immunities, hero("barbarian", 6).condition_immunities) == (
        {"charmed", "frightened"},
        set(),
    )


def test_a_druid_takes_a_wolfs_body_and_keeps_their_mind():
    druid = hero("druid", 2, "leather-armor", "shield")
    wolf = hero("druid", 2, "leather-armor", "shield", effects=[left_by(druid, "wild-shape", "wolf")])

    assert (wolf.ac, wolf.speed, wolf.abilities["str"], wolf.abilities["wis"]) == (12, 40, 14, 16)
    assert (wolf.hp_max, wolf.attacks[0].id, "armoured" in wolf.tags) == (druid.hp_max, "bite", False)
    assert_sound(wolf)


def test_effects_bind_the_bearers_numbers_and_like_ones_do_not_add_up():
    armour = effect("mage-armor", {"armour": {"value": "13 + dex", "unless": "armoured"}})
    faith = [effect("faith", {"bonus": {"to": "ac", "amount": 2}}, id=id) for id in "ab"]
    bless = effect("bless", {"bonus": {"to": "save", "amount": "1d4"}})
    sheet = hero("wizard", effects=[armour, *faith, bless])

    assert (sheet.ac, sheet.saves) == (17, hero("wizard").saves)
    assert [(each.power, each.effect, each.source) for each in sheet.traits if each.effect][-1] == (
        "bless",
        "e",
        "them",
    )
    assert "has:bless" in sheet.tags


def test_a_monster_takes_effects_exhaustion_and_petrification_as_a_hero_does():
    slowed = effect("slow", {"scale": {"of": "speed", "by": 0.5}}, {"floor": {"of": "str", "value": 19}})
    wolf = sheet_of(State(monster="wolf", effects=(slowed.model_dump_json(),), exhaustion=2, conditions=("petrified",)))

    assert (wolf.speed, wolf.attacks[0].to_hit, wolf.attacks[0].damage, wolf.saves["dex"]) == (15, 2, "1d6+4", -2)
    assert len(wolf.resistances) == 13
    assert_sound(wolf)


def test_an_items_magic_waits_for_attunement_and_a_potion_needs_only_carrying():
    ring = Held("r", "ring-of-protection", equipped=True)
    sheet = hero("fighter", 1, ring._replace(attuned=True), Held("p", "potion-of-healing"))

    assert (hero("fighter", 1, ring).ac, sheet.ac, sheet.saves["int"]) == (12, 13, 2)
    assert (known(sheet)["potion-of-healing"].item, known(sheet)["potion-of-healing"].consumed) == ("p", True)


def test_armour_hinders_stealth_and_the_untrained():
    def hindrances(sheet):
        return [each.label for each in sheet.traits if each.power == "armour"]

    assert hindrances(hero("fighter", 1, "chain-mail")) == ["Chain Mail"]
    assert hindrances(hero("wizard", 1, "leather-armor")) == ["Untrained armour"] * 2


def test_any_number_takes_a_labelled_override():
    names = ["ac", "hp_max", "speed", "initiative", "save:dex", "skill:arcana", "attack:dagger", "damage:dagger"]
    names += ["spell_dc:wizard", "spell_attack:wizard", "resource:slot-3", "resource:arcane-recovery", "proficiency"]
    sheet = hero("wizard", 1, "dagger", numbers={name: {"value": 17, "label": "a boon"} for name in names})

    assert {(total(sheet.workings[name]), shown(sheet, name)[-1][0]) for name in names} == {(17, "a boon")}
    assert (sheet.slots, sheet.saves["int"], known(sheet)["fire-bolt"].dc) == ({1: 2, 3: 17}, 18, 17)
    assert_sound(sheet)
    with pytest.raises(ValidationError, match="The numbers are"):
        Overrides(numbers={"luck": {"value": 1}})


def test_an_effect_counts_on_top_of_an_override():
    shield = effect("shield", {"bonus": {"to": "ac", "amount": 5}})
    armour = effect("mage-armor", {"armour": {"value": "13 + dex"}})

    assert hero("wizard", numbers={"ac": {"value": 16}}, effects=[shield, armour]).ac == 21
    assert hero("wizard", numbers={"ac": {"value": 11}}, effects=[shield, armour]).ac == 20


def test_a_hero_from_another_book_is_taken_as_written():
    written = {
        "classes": [{"name": "Tinker", "level": 4, "hit_die": 8}, {"name": "Reaver", "level": 1, "hit_die": 12}],
        "species": "Clockwork",
        "speed": 25,
        "saves": ["int"],
        "slots": {1: 3},
        "casting": "int",
        "attacks": [{"name": "Spark rod", "hit": 7, "damage": "1d10+4 lightning", "range": [30, 90]}],
        "spells": [{"name": "Whirr", "level": 1}],
        "features": [{"name": "Patch up", "uses": {"max": "pb"}, "roll": "1d8 + int"}, {"name": "Tick"}],
    }
    build = Build.model_validate({"abilities": SCORES, "spells": ["cure-wounds"], "written": written})
    sheet = hero_sheet(build, ["scale-mail"])

    assert (sheet.summary, building.problems(build)) == ("Level 5 clockwork tinker 4 / reaver 1", [])
    assert (sheet.hp_max, sheet.ac, sheet.speed, sheet.saves["int"], sheet.slots) == (40, 16, 25, 4, {1: 3})
    assert (attacks(sheet)["spark-rod"], sheet.resources["patch-up"].max) == ((7, "1d10+4"), 3)
    assert {slug: each.power.automation for slug, each in known(sheet).items()} == {
        "patch-up": "runs",
        "tick": "ruling",
        "cure-wounds": "runs",
        "whirr": "ruling",
    }
    assert hero_sheet(building.level_up(build, "Tinker")).summary == "Level 6 clockwork tinker 5 / reaver 1"


def test_a_hero_in_play_outlives_an_entry_that_is_gone():
    state = State(build='{"class": "wizard", "spells": ["whirr"]}', items=(Held("i", "gizmo", True),))

    assert sheet_of(state, forgiving=True).ac == 11
    with pytest.raises(RuleError, match="no item"):
        sheet_of(state)


@pytest.mark.parametrize(("written", "slug"), [("elf", "elf-high"), ("Wood Elf", "elf-wood"), ("gnome", "gnome-rock")])
def test_a_species_with_lineages_goes_by_its_usual_names(written, slug):
    assert Build.model_validate({"class": "wizard", "species": written}).species == slug
