import pytest
from pydantic import ValidationError

from characters.compendium import item, monster_name
from characters.compendium.items import families
from characters.compendium.source import slugs
from characters.sheets import hero_sheet, monster_sheet
from rules.builds import Build
from rules.errors import RuleError
from rules.sheet import Overrides

SCORES = {"str": 16, "dex": 14, "con": 14, "int": 8, "wis": 12, "cha": 10}


def hero(*equipped, overrides=None, scores=None, **build):
    build = {"class": "fighter", "abilities": SCORES | (scores or {})} | build
    return hero_sheet(Build.model_validate(build), equipped, overrides or Overrides())


def attacks(sheet):
    return [(attack.name, attack.to_hit, attack.damage) for attack in sheet.attacks]


def test_a_first_level_fighter():
    sheet = hero("chain-mail", "shield", "longsword", skills=["athletics", "perception"])

    assert (sheet.summary, sheet.hp_max, sheet.ac, sheet.speed) == ("Level 1 human fighter", 12, 18, 30)
    assert sheet.saves == {"str": 5, "dex": 2, "con": 4, "int": -1, "wis": 1, "cha": 0}
    assert (sheet.skills["athletics"], sheet.skills["stealth"], sheet.passive_perception) == (5, 2, 13)
    assert attacks(sheet) == [("Longsword", 5, "1d8+3"), ("Unarmed Strike", 5, "4")]


def test_a_third_level_rogue_fights_with_finesse():
    build = {"class": "rogue", "level": 3, "skills": ["stealth", "persuasion"]}
    sheet = hero("leather-armor", "shortsword", scores={"str": 8, "dex": 16}, **build)

    assert (sheet.hp_max, sheet.ac, sheet.initiative) == (24, 14, 3)
    assert attacks(sheet) == [("Shortsword", 5, "1d6+3"), ("Unarmed Strike", 1, "0")]


@pytest.mark.parametrize(
    ("equipped", "dex", "ac"),
    [
        ([], 18, 14),
        (["studded-leather-armor"], 18, 16),
        (["scale-mail"], 18, 16),
        (["scale-mail"], 8, 13),
        (["plate-armor"], 8, 18),
        (["shield", "shield"], 10, 12),
    ],
)
def test_armour_decides_how_much_dexterity_counts(equipped, dex, ac):
    assert hero(*equipped, scores={"dex": dex}).ac == ac


def test_gear_that_is_too_heavy_slows_and_hampers():
    sheet = hero("chain-mail", "greatsword", scores={"str": 12})
    assert (sheet.speed, sheet.attacks[0].unwieldy) == (20, True)


def test_gear_without_training_gives_less():
    sheet = hero("leather-armor", "shield", "longsword", **{"class": "wizard"})
    assert (sheet.ac, sheet.attacks[0].to_hit, sheet.attacks[0].unwieldy) == (13, 3, True)


@pytest.mark.parametrize(
    ("other", "damage"), [([], "1d8+3"), (["longbow"], "1d8+3"), (["shield"], "1d6+3"), (["dagger"], "1d6+3")]
)
def test_a_spear_is_used_in_both_hands_when_one_is_free(other, damage):
    assert hero("spear", *other).attacks[0].damage == damage


def test_a_spear_is_thrown_with_one_hand():
    spear = hero("spear").attacks[0]
    assert (spear.at(5).damage, spear.at(20).damage) == ("1d8+3", "1d6+3")


@pytest.mark.parametrize(
    ("weapon", "expected"),
    [
        ("longbow", (4, "1d8+2", 0, (150, 600))),
        ("javelin", (5, "1d6+3", 5, (30, 120))),
        ("glaive", (5, "1d10+3", 10, None)),
        ("blowgun", (4, "1", 0, (25, 100))),
        ("dagger-of-venom", (6, "1d4+4", 5, (20, 60))),
    ],
)
def test_a_weapon_sets_ability_and_distance(weapon, expected):
    attack = hero(weapon).attacks[0]
    assert (attack.to_hit, attack.damage, attack.reach, attack.range) == expected


def test_species_give_speed_sight_and_hardiness():
    dwarf, elf = hero(species="dwarf"), hero(species="elf-wood")

    assert (dwarf.darkvision, dwarf.resistances, dwarf.hp_max) == (120, {"poison"}, 13)
    assert (elf.summary, elf.speed, elf.darkvision) == ("Level 1 wood elf fighter", 35, 60)


@pytest.mark.parametrize(
    ("class_", "level", "slots"),
    [
        ("fighter", 20, []),
        ("wizard", 3, [4, 2]),
        ("cleric", 20, [4, 3, 3, 3, 3, 2, 2, 1, 1]),
        ("paladin", 1, [2]),
        ("ranger", 9, [4, 3, 2]),
    ],
)
def test_spell_slots_follow_the_class(class_, level, slots):
    assert hero(level=level, **{"class": class_}).slots == dict(enumerate(slots, start=1))


def test_a_warlocks_slots_are_all_of_one_level():
    assert hero(level=11, **{"class": "warlock"}).slots == {5: 3}


@pytest.mark.parametrize("class_", slugs("class"))
def test_every_class_grows_through_every_level_from_a_bare_build(class_):
    sheets = [hero_sheet(Build.model_validate({"class": class_, "level": level})) for level in range(1, 21)]

    assert sorted(sheets[0].abilities.values()) == [8, 10, 12, 13, 14, 15]
    assert [sheet.proficiency for sheet in sheets] == sorted([2, 3, 4, 5, 6] * 4)
    assert sheets[0].hp_max < sheets[1].hp_max < sheets[-1].hp_max


def test_every_item_can_be_held_and_any_weapon_or_armour_changes_the_sheet():
    bare = hero(scores={"dex": 10})
    for slug in families():
        sheet, good = hero(slug, scores={"dex": 10}), item(slug)
        assert (len(sheet.attacks) == 2) == bool(good.weapon), slug
        assert sheet.ac > bare.ac or not good.armour, slug


def test_an_item_is_found_however_its_name_is_spaced():
    assert item(" Chain Mail").cost_cp == 7500


def test_overrides_replace_numbers_and_carry_through_what_follows():
    overrides = Overrides(hp_max=20, ac=11, abilities={"dex": 18, "cha": 10}, immunities=["fire"])
    sheet = monster_sheet("noble", overrides)

    assert (sheet.hp_max, sheet.ac, sheet.immunities, sheet.skills["persuasion"]) == (20, 11, {"fire"}, 2)
    assert attacks(sheet)[0] == ("Rapier", 6, "1d8+4")
    assert monster_sheet("noble").hp_max == 9
    assert hero(overrides=Overrides(abilities={"con": 18})).hp_max == 14


def test_equal_inputs_share_one_sheet():
    assert hero("spear") is hero("spear")
    assert monster_sheet("wolf", Overrides(ac=9)) is monster_sheet("wolf", Overrides(ac=9))


@pytest.mark.parametrize(
    ("look_up", "nearest"),
    [
        (lambda: monster_sheet("goblin"), "goblin-warrior"),
        (lambda: monster_name("../items/rope"), "roper"),
        (lambda: hero("longsord"), "longsword"),
        (lambda: hero(species="half-elf"), "elf-high"),
        (lambda: hero(skills=["stelth"]), "stealth"),
        (lambda: hero(**{"class": "figther"}), "fighter"),
    ],
)
def test_an_unknown_slug_names_the_nearest(look_up, nearest):
    with pytest.raises(RuleError, match=f"nearest are: .*{nearest}") as refusal:
        look_up()
    assert refusal.value.code == "unknown_slug"


@pytest.mark.parametrize(
    "wrong", [{"level": 0}, {"level": 21}, {"abilities": {"luck": 9}}, {"abilities": {"str": 31}}, {"klass": "bard"}]
)
def test_an_impossible_build_is_refused(wrong):
    with pytest.raises(ValidationError):
        hero(**wrong)
