import re
from collections import Counter

import pytest
import yaml
from pydantic import ValidationError

from characters.compendium.library import SRD
from characters.compendium.monster_notes import CORRECTIONS, FOLDER, MECHANICS, SECTIONS, names, written
from characters.compendium.monsters import monster_name, monster_slugs, stat_block
from characters.compendium.source import entry, slugs
from rules import blows
from rules.abilities import ABILITY_NAMES
from rules.dice import SeededDice
from rules.errors import RuleError
from rules.monster_sheets import derive
from rules.powers import walk
from rules.statblocks import StatBlock

MARKUP = re.compile(r"[\[\]{}@&<>$]|Foundry|\b[a-z]+[A-Z]\w+|[a-z]000")


def sheet(slug, **abilities):
    return derive(stat_block(slug), abilities, SRD.spell)


def attacks(sheet):
    return [(attack.name, attack.to_hit, attack.damage, attack.reach) for attack in sheet.attacks[:-1]]


def known(sheet, slug):
    return next(each for each in sheet.powers if each.power.slug == slug)


def activity(sheet, slug):
    return known(sheet, slug).power.activities[0]


def published():
    return [(slug, action) for slug in slugs("monster") for part in SECTIONS for action in entry("monster", slug)[part]]


def test_every_stat_block_gives_a_sheet_that_adds_up():
    assert len(monster_slugs()) == 344
    for slug in monster_slugs():
        derived = sheet(slug)
        totals = {name: sum(part.value for part in parts) for name, parts in derived.workings.items()}
        assert (totals["ac"], totals["hp_max"], totals["speed"]) == (derived.ac, derived.hp_max, derived.speed), slug
        assert all(attack.farthest and blows.roll(attack.parts, SeededDice(1), "")[1] for attack in derived.attacks), (
            slug
        )
        assert len({each.power.slug for each in derived.powers}) == len(derived.powers), slug
        assert all(each.free in derived.resources for each in derived.powers if each.free), slug
        assert monster_name(slug) == stat_block(slug).name


def test_every_stat_block_survives_being_stored_as_homebrew():
    for slug in monster_slugs():
        assert StatBlock.model_validate_json(stat_block(slug).model_dump_json()) == stat_block(slug), slug


def test_every_published_action_is_an_attack_a_routine_or_a_power():
    for slug, action in published():
        block = stat_block(slug)
        ids = {attack.id for attack in block.attacks} | {power.slug for power in block.powers}
        assert ids & {action["slug"], f"casts-{action['slug']}", f"legendary-{action['slug']}"}, (slug, action["slug"])
        assert action["slug"] != "multiattack" or block.multiattack, slug


def test_a_power_that_only_casts_has_spells():
    for slug in monster_slugs():
        block = stat_block(slug)
        for power in block.powers:
            if power.settled and " casts " in power.text:
                assert any(innate.spends == (power.slug if power.uses else "") for innate in block.spells), slug


def test_no_text_has_markup_and_each_attack_states_its_numbers():
    for slug in monster_slugs():
        block = stat_block(slug)
        for each in (*block.attacks, *block.powers):
            assert not MARKUP.search(f"{each.name} {each.text}"), (slug, each.name, each.text)
        for attack in block.attacks:
            if attack.text and "your spell attack modifier" not in attack.text:
                assert f"Attack Roll: {attack.hit:+d}" in attack.text, (slug, attack.text)
                assert attack.damage[0].amount in attack.text.replace(" ", ""), (slug, attack.text)


def test_what_runs_has_the_dc_and_the_dice_of_its_text():
    for slug in monster_slugs():
        for power in stat_block(slug).powers:
            for outcome in (each for activity in power.activities for each in walk(activity.do)):
                if outcome.kind == "save" and outcome.check is None and "spell save DC" not in power.text:
                    assert f"DC {outcome.dc}" in power.text, (slug, power.slug)
                    assert f"{ABILITY_NAMES[outcome.ability[0]]} S".lower() in power.text.lower(), (slug, power.slug)
                if outcome.kind == "damage" and not power.leaves and not power.slug.endswith("-hit"):
                    assert outcome.amount.replace(" ", "") in power.text.replace(" ", ""), (slug, power.slug)


def test_an_area_has_the_shape_and_size_of_its_text():
    for slug in monster_slugs():
        for power in stat_block(slug).powers:
            for target in (each.target for each in power.activities if each.target.area):
                if power.slug not in ("barbed-hide", "vile-appearance"):
                    shape = "sphere|cylinder" if target.area == "sphere" else target.area
                    assert re.search(rf"\b{target.size}-foot[^.]*({shape})", power.text.lower()), (slug, power.slug)


def test_every_note_is_about_something_and_is_written_once():
    actions = {(slug, action["slug"]) for slug, action in published()}
    for name in (*MECHANICS, CORRECTIONS):
        for key in written(name):
            wanted, _, monsters = key.partition(" of ")
            found = [(slug, each) for slug, each in actions if each in wanted.split(", ")]
            found = [(slug, each) for slug, each in found if names(monsters or "*", slug)]
            assert {each for _, each in found} == set(wanted.split(", ")), key
            assert all(any(names(one, slug) for slug, _ in found) for one in (monsters or "*").split(", ")), key
    for path in FOLDER.glob("*.yaml"):
        text = (FOLDER / "shapes.yaml").read_text() + path.read_text() * (path.stem != "shapes")
        keys = Counter(key.value for key, _ in yaml.compose(text, yaml.CSafeLoader).value)
        assert max(keys.values()) == 1, keys.most_common(1)


def test_a_wolf_hunts_in_a_pack_and_knocks_down_the_small():
    wolf = sheet("wolf")
    rider = activity(wolf, "bite-hit")

    assert (wolf.summary, wolf.ac, wolf.hp_max, wolf.speed, wolf.xp_value) == ("Medium beast, CR 1/4", 12, 11, 40, 50)
    assert attacks(wolf) == [("Bite", 4, "1d6+2", 5)]
    assert wolf.attacks[0].tags == {"str", "with:bite", "melee", "piercing"}
    assert [(each.trait.kind, each.trait.when) for each in wolf.traits] == [("advantage", ("flanked",))]
    assert (rider.trigger, rider.do[0].conditions) == ("hit", ("prone",))
    assert rider.holds({"with:bite", "medium"})
    assert not rider.holds({"with:bite", "large"})


def test_a_ghoul_bites_twice_or_paralyses_the_living():
    ghoul = sheet("ghoul")
    (save,) = activity(ghoul, "claw-hit").do

    assert attacks(ghoul) == [("Bite", 4, "1d6+2+1d6", 5), ("Claw", 4, "1d4+2", 5)]
    assert (ghoul.routine, ghoul.attacks_per_action) == (("bite", "bite"), 2)
    assert (save.ability, save.dc, save.unless) == (("con",), "10", ("undead", "elf"))
    assert (save.fail[0].conditions, save.fail[0].until) == (("paralyzed",), "bearer-end")


def test_a_giant_spiders_web_recharges():
    spider = sheet("giant-spider")
    web = activity(spider, "web")

    assert stat_block("giant-spider").attacks[0].text == (
        "Melee Attack Roll: +5, reach 5 ft. Hit: 7 (1d8 + 3) Piercing damage plus 7 (2d6) Poison damage."
    )
    assert (web.takes, web.range, web.do[0].dc, web.do[0].fail[0].conditions) == ("action", 60, "13", ("restrained",))
    assert web.spends
    assert (spider.resources["web"].recovery, spider.resources["web"].recharge) == ("recharge", 5)


def test_a_grapple_is_escaped_by_either_skill():
    (held,) = activity(sheet("crocodile"), "bite-hit").do
    checks = [(each.takes, each.do[0].check, each.do[0].dc, each.do[0].success[0].kind) for each in held.activities]

    assert held.conditions == ("grappled", "restrained")
    assert checks == [("action", "athletics", "12", "end"), ("action", "acrobatics", "12", "end")]


def test_an_adult_red_dragon():
    dragon = sheet("adult-red-dragon")
    breath = activity(dragon, "fire-breath")
    (save,) = breath.do

    assert (dragon.ac, dragon.hp_max, dragon.initiative, dragon.size) == (19, 256, 12, "huge")
    assert (attacks(dragon), dragon.routine) == ([("Rend", 14, "1d10+8+2d4", 10)], ("rend",) * 3)
    assert (breath.target.area, breath.target.size) == ("cone", "60")
    assert (save.ability, save.dc, save.half, save.fail[0].amount) == (("dex",), "21", True, "17d6")
    assert dragon.resources["legendary-resistance"].max == 3
    assert (known(dragon, "scorching-ray").hit, known(dragon, "scorching-ray").at_will) == (12, True)
    assert known(dragon, "legendary-pounce").power.automation == "runs"


def test_a_mages_spells_have_their_levels_and_uses():
    mage = sheet("mage")
    fireball = known(mage, "fireball")

    assert (fireball.dc, fireball.free_level, mage.resources[fireball.free].max) == (14, 4, 2)
    assert known(mage, "light").at_will
    assert known(mage, "shield").free == known(mage, "counterspell").free == "protective-magic"
    assert mage.resources["protective-magic"].max == 3
    assert (mage.attacks[0].reach, mage.attacks[0].range) == (5, (120, 120))


def test_a_multiattack_may_hold_a_power():
    mummy = sheet("mummy")
    assert mummy.routine == ("rotting-fist", "rotting-fist", "dreadful-glare")
    assert (activity(mummy, "dreadful-glare").takes, activity(mummy, "dreadful-glare").once_a_turn) == ("attack", True)


def test_printed_numbers_follow_an_overridden_score():
    assert attacks(sheet("noble", dex=18)) == [("Rapier", 6, "1d8+4", 5)]
    assert sheet("noble", cha=10).skills["persuasion"] == 2
    assert known(sheet("mage", int=20), "fireball").dc == 16


def test_a_stat_block_is_short_to_write():
    written = {"name": "Bog Thing", "ac": 12, "hp": 9, "cr": "1/4", "speeds": 20, "multiattack": ["spit", "spit"]}
    spit = {"name": "Spit", "hit": 4, "damage": "1d6 + 2 Acid", "range": 30}
    thing = derive(StatBlock.model_validate(written | {"attacks": [spit], "spells": ["light"]}), {}, SRD.spell)

    assert (thing.summary, thing.speed, thing.attacks_per_action) == ("Medium humanoid, CR 1/4", 20, 2)
    assert attacks(thing) == [("Spit", 4, "1d6+2", 0)]
    assert known(thing, "light").at_will


@pytest.mark.parametrize(
    ("wrong", "said"),
    [
        ({"cr": 1.5}, "challenge rating"),
        ({"hp": 0}, "greater than or equal to 1"),
        ({"skills": {"stelth": 4}}, "stealth"),
        ({"multiattack": ["bite"]}, "Multiattack names “bite”"),
        ({"attacks": [{"name": "Bite", "hit": 4, "damage": "1d6"}]}, "2d6\\+3 slashing"),
        ({"attacks": [{"name": "Bite", "hit": 4, "damage": "9999d6 fire"}]}, "2d6\\+3 slashing"),
        ({"spells": ["light", "light"]}, "twice"),
        ({"spells": [{"spell": "light", "spends": "mana"}]}, "not a power with uses"),
    ],
)
def test_a_faulty_stat_block_says_what_is_wrong(wrong, said):
    with pytest.raises(ValidationError, match=said):
        StatBlock.model_validate({"name": "Thing", "ac": 10, "hp": 5} | wrong)


def test_an_unknown_monster_names_the_nearest():
    with pytest.raises(RuleError, match=r"nearest are: .*werewolf"):
        stat_block("warewolf")
