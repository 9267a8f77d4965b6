"""Spells that go on doing something after they are cast."""

import pytest

from tests.casting.test_class_rules import borne
from tests.casting.test_features import hurt, lost
from tests.casting.test_spells import rolls


def ogres_turn_ends(game, *faces):
    game.load(*faces)
    return game.dm.send("end_turn", actor="ogre")


def wrens_turn_ends(game, *faces):
    game.load(*faces)
    return game.wren.send("end_turn")


def test_sleep_deepens_on_a_second_failure_and_damage_ends_it(duel):
    game = duel("wizard", 1, spells=["sleep"])
    game.load(1, 1)
    game.cast("sleep", at=[3, 3])
    assert game.conditions("ogre") == ["incapacitated"]

    game.wren.send("end_turn")
    assert "unconscious" in game.conditions("ogre")
    hurt(game, "ogre", fire=1)

    assert game.conditions("ogre") == ["prone"]


def test_sleep_passes_over_those_who_never_tire(duel):
    game = duel("wizard", 1, spells=["sleep"], foe={"monster": "skeleton"})

    assert rolls(game.cast("sleep", at=[3, 3])) == []


def test_an_ice_knife_bursts_on_everyone_beside_its_mark(duel):
    game = duel("wizard", 1, spells=["ice-knife"])
    game.load(1, 1, 20, 1, 1, 1, 2)

    game.cast("ice-knife", game.ogre)

    assert (lost(game.wren), lost(game.ilsa), lost(game.brom), game.dealt) == (0, 3, 0, 3)


def test_resistance_counts_once_a_turn(duel):
    game = duel("cleric", 3, spells=["resistance"])
    game.cast("resistance", game.ilsa.id, option="fire")
    game.load(2, 2)

    hurt(game, "ilsa", fire=3)
    hurt(game, "ilsa", fire=3)
    game.wren.send("end_turn")
    hurt(game, "ilsa", fire=3)

    assert lost(game.ilsa) == 1 + 3 + 1


def test_shield_stops_magic_missile(duel):
    mage = {"monster": None, "build": {"class": "wizard", "level": 1, "spells": ["magic-missile"]}}
    game = duel("wizard", 1, spells=["shield"], foe=mage)
    game.wren.send("end_turn")
    game.dm.send("cast", actor="ogre", spell="magic-missile", targets=["wren"])

    game.wren.answer(choice="shield")

    assert (lost(game.wren), borne(game)) == (0, ["Shield"])


def test_a_command_is_obeyed_on_the_targets_own_turn(duel):
    game = duel("cleric", 1, spells=["command"])
    game.load(1)
    game.cast("command", game.ogre, option="grovel")
    assert game.conditions("ogre") == []

    game.wren.send("end_turn")

    assert game.conditions("ogre") == ["prone"]
    assert game.dm.refused("attack", actor="ogre", target="wren") == "incapacitated"
    assert game.dm.refused("stand", actor="ogre") == "no_change"


def test_fear_disarms_and_allows_a_save_only_out_of_the_casters_sight(duel):
    game = duel("wizard", 5, spells=["fear"])
    game.load(1, 1, 1, 1)
    game.cast("fear", at=[4, 2])
    assert [each["name"] for each in game.wren.view("room")["items"]] == ["Longsword"]
    game.wren.send("end_turn")
    for player in (game.wren, game.ilsa):
        if any(each["mine"] for each in player.view("decisions")["decisions"]):
            player.answer(choice="decline")

    assert (game.wren.sees["Ogre"]["at"][0], rolls(game.dm.send("end_turn", actor="ogre"))) == (11, [])


def test_sanctuary_turns_a_harmful_spell_aside(duel):
    priest = {"monster": None, "build": {"class": "cleric", "level": 1, "spells": ["sacred-flame"]}}
    game = duel("cleric", 1, spells=["sanctuary"], foe=priest)
    game.cast("sanctuary")
    wrens_turn_ends(game, 1)

    (save,) = rolls(game.dm.send("cast", actor="ogre", spell="sacred-flame", targets=["wren"]))

    assert (save["label"], lost(game.wren)) == ("Wisdom save", 0)


def test_spirit_guardians_strike_once_a_turn_and_slow(duel):
    game = duel("cleric", 5, spells=["spirit-guardians"])
    game.load(1, 1, 1, 1)
    game.cast("spirit-guardians")
    game.wren.send("end_turn")
    assert (game.dealt, game.dm.view("sheet", "ogre")["speed"]) == (3, 20)

    ogres_turn_ends(game, 20, 4, 4, 4)

    assert game.dealt == 3 + 6


def test_a_moonbeam_burns_as_it_appears_as_a_turn_ends_and_as_it_is_moved_on(duel):
    game = duel("druid", 3, spells=["moonbeam"], foe={"at": [6, 6]})
    game.load(1, 1, 1)
    game.cast("moonbeam", at=[6, 6])
    game.wren.send("end_turn")
    game.dm.send("move", actor="ogre", to=[7, 6])
    ogres_turn_ends(game, 1, 2, 2)
    game.ilsa.send("end_turn")
    assert game.dealt == 6
    game.wren.send("use", power="moonbeam", at=[10, 6])
    game.next_round()
    game.load(1, 3, 3)

    game.wren.send("use", power="moonbeam", at=[7, 6])

    assert game.dealt == 12


def test_a_web_holds_until_it_is_broken_or_burnt(duel):
    game = duel("wizard", 3, spells=["web"], foe={"at": [8, 6]})
    game.cast("web", at=[8, 6])
    wrens_turn_ends(game, 1)
    assert game.conditions("ogre") == ["restrained"]
    game.load(1)
    game.dm.send("use", actor="ogre", power="web", option="break-free")
    assert game.conditions("ogre") == ["restrained"]

    hurt(game, "ogre", fire=1)

    assert game.conditions("ogre") == []


def test_a_spiritual_weapon_strikes_again_for_a_bonus_action(duel):
    game = duel("cleric", 3, spells=["spiritual-weapon"])
    game.load(15, 2, 15, 4)
    game.cast("spiritual-weapon", game.ogre)
    game.next_round()

    game.wren.send("use", power="spiritual-weapon", option="strike", targets=[game.ogre])

    assert (game.dealt, game.wren.view("encounter")["left"]["action"]) == (5 + 7, True)


def test_a_hex_adds_to_each_beam(duel):
    game = duel("warlock", 5, spells=["hex", "eldritch-blast"], foe={"at": [6, 6]})
    game.cast("hex", game.ogre)
    game.load(15, 1, 2, 15, 1, 2)

    damage = [each for each in rolls(game.cast("eldritch-blast", game.ogre)) if "damage" in each["label"]]

    assert [each["faces"] for each in damage] == [[1, 2], [1, 2]]


def test_mirror_images_take_hits_until_they_are_gone(duel):
    game = duel("wizard", 3, spells=["mirror-image"])
    game.cast("mirror-image")

    for left in (3, 2, 1):
        game.ogre_attacks(19, *[3] * left)
        game.next_round()

    assert (lost(game.wren), borne(game)) == (0, [])


def test_haste_gives_one_more_attack_and_then_lethargy(duel):
    game = duel("wizard", 5, spells=["haste"])
    game.cast("haste")
    game.wren.send("attack", target=game.ogre)
    assert (game.wren.refused("attack", target=game.ogre), game.wren.sheet["speed"]) == ("no_action", 60)
    game.next_round()

    game.wren.send("end_concentration")

    assert game.conditions("wren") == ["incapacitated"]


def test_a_searing_smite_burns_on_until_a_save(duel):
    game = duel("paladin", 2, equipped=["longsword", "shield"], spells=["searing-smite"])
    game.wren.send("set_switch", power="searing-smite", to="ask")
    game.load(15, 1, 2)
    game.wren.send("attack", target=game.ogre)
    game.wren.answer(choice="searing-smite")

    wrens_turn_ends(game, 3, 20)

    assert (game.dealt, borne(game, "ogre")) == (4 + 2 + 3, [])


def test_an_ensnaring_strike_holds_and_pricks(duel):
    game = duel("ranger", 1, equipped=["shortsword"], spells=["ensnaring-strike"])
    game.wren.send("set_switch", power="ensnaring-strike", to="ask")
    game.load(15, 1, 1, 1)
    game.wren.send("attack", target=game.ogre)
    game.wren.answer(choice="ensnaring-strike")

    wrens_turn_ends(game, 5)

    assert (game.dealt, game.conditions("ogre")) == (4 + 5, ["restrained"])


def test_a_hellish_rebuke_answers_a_blow(duel):
    game = duel("warlock", 3, spells=["hellish-rebuke"])
    game.ogre_attacks(19, 1, 1, 1, 2, 2, 2)

    game.wren.answer(choice="hellish-rebuke")

    assert game.dealt == 6


def test_laughter_allows_a_save_with_advantage_on_any_damage(duel):
    game = duel("bard", 1, spells=["hideous-laughter"])
    game.load(1, 1, 20)
    game.cast("hideous-laughter", game.ogre)

    hurt(game, "ogre", fire=1)

    assert "incapacitated" not in game.conditions("ogre")


def test_an_acid_arrow_bites_once_more(duel):
    game = duel("wizard", 3, spells=["acid-arrow"], foe={"at": [6, 6]})
    game.load(15, 1, 1, 1, 1, 2, 2)
    game.cast("acid-arrow", game.ogre)

    for _ in range(2):
        game.next_round()

    assert game.dealt == 8


def test_heroism_renews_its_temporary_hit_points(duel):
    game = duel("bard", 1, spells=["heroism"])
    game.cast("heroism", game.ilsa.id)

    game.next_round()

    assert game.ilsa.sheet["temp_hp"] == 3


def test_a_blink_lasts_until_the_casters_next_turn(duel):
    game = duel("wizard", 5, spells=["blink"])
    game.cast("blink")
    wrens_turn_ends(game, 1)
    assert game.dm.refused("attack", actor="ogre", target="wren") == "not_found"

    game.next_round()

    assert borne(game) == ["Blink"]


def test_a_warding_bond_halves_a_wound_and_shares_it(duel):
    game = duel("cleric", 3, spells=["warding-bond"])
    game.cast("warding-bond", game.ilsa.id)

    hurt(game, "ilsa", fire=9)
    assert (lost(game.ilsa), lost(game.wren)) == (4, 4)
    hurt(game, "wren", fire=game.wren.sheet["hp"])

    assert borne(game, "ilsa") == []


def test_a_curse_from_a_high_slot_takes_no_concentration(duel):
    game = duel("cleric", 9, spells=["bestow-curse"])
    game.load(1)

    game.cast("bestow-curse", game.ogre, slot=5)

    assert (game.row("wren").effects, borne(game, "ogre")) == ([], ["Bestow Curse"])


def test_feather_fall_takes_the_harm_out_of_one_fall(duel):
    game = duel("wizard", 1, spells=["feather-fall"], fighting=False)
    game.cast("feather-fall", game.ilsa.id)

    for _ in range(2):
        game.dm.send("damage", target="ilsa", parts=[{"amount": 5, "type": "bludgeoning"}], falling=True)

    assert lost(game.ilsa) == 5


@pytest.mark.parametrize(("option", "column"), [("approach", 2), ("flee", 11)])
def test_a_command_moves_its_target(duel, option, column):
    game = duel("cleric", 1, spells=["command"], foe={"at": [7, 6]})
    game.load(1)
    game.cast("command", game.ogre, option=option)

    game.wren.send("end_turn")

    assert abs(game.wren.sees["Ogre"]["at"][0] - column) <= 2


def test_the_frightened_save_once_the_caster_is_out_of_sight(duel):
    game = duel("wizard", 5, spells=["fear"], foe={"at": [1, 7]})
    game.load(1, 1)
    game.cast("fear", at=[1, 7])
    assert game.conditions("ogre") == ["frightened"]
    game.wren.send("move", to=[4, 1])
    game.wren.send("go", exit="north")

    ogres_turn_ends(game, 20)

    assert game.conditions("ogre") == []


@pytest.mark.parametrize(
    ("hero_class", "spell", "dealt", "conditions"),
    [
        ("wizard", "stinking-cloud", 0, ["poisoned"]),
        ("wizard", "sleet-storm", 0, ["prone"]),
        ("wizard", "grease", 0, ["prone"]),
        ("wizard", "flaming-sphere", 2, []),
        ("druid", "conjure-animals", 3, []),
    ],
)
def test_a_zone_acts_on_whoever_spends_a_turn_in_it(duel, hero_class, spell, dealt, conditions):
    game = duel(hero_class, 5, spells=[spell], foe={"at": [9, 7]})
    game.load(*[1] * 8)
    game.cast(spell, at=[9, 7])

    game.wren.send("end_turn")
    assert game.conditions("ogre") == conditions
    game.dm.send("end_turn", actor="ogre")

    assert game.dealt == dealt


def test_a_curse_wastes_a_turn_on_a_failed_save(duel):
    game = duel("cleric", 5, spells=["bestow-curse"])
    game.load(1, 1)
    game.cast("bestow-curse", game.ogre, option="dodge")

    game.wren.send("end_turn")

    assert game.dm.refused("attack", actor="ogre", target="wren") == "incapacitated"


def test_goodberry_makes_ten_berries(duel):
    game = duel("druid", spells=["goodberry"], fighting=False)
    game.dm.send("damage", target="ilsa", parts=[{"amount": 11, "type": "fire"}])
    game.cast("goodberry")

    for _ in range(10):
        game.wren.send("use", power="goodberry", targets=[game.ilsa.id])

    assert (game.ilsa.sheet["hp"], game.row("wren").effects) == (11, [])


def test_a_warding_bond_breaks_when_the_two_part(duel):
    game = duel("cleric", spells=["warding-bond"], fighting=False)
    game.cast("warding-bond", game.ilsa.id)
    game.ilsa.send("move", to=[10, 6])
    assert game.ilsa.sheet["ac"] == 19

    game.wren.send("go", exit="north")

    assert game.ilsa.sheet["ac"] == 18


def test_one_metamagic_shapes_a_spell_and_heightening_falls_on_one_foe(duel):
    chosen = {"sorcerer.metamagic": ["heightened-spell", "subtle-spell"]}
    game = duel("sorcerer", spells=["shatter"], choices=chosen, foe={"at": [9, 1]})
    game.wren.send("use", power="heightened-spell")
    assert game.wren.refused("use", power="subtle-spell") == "not_now"

    result = game.cast("shatter", at=[10, 1])

    saves = [entry["data"] for entry in result.entries if "outcome" in entry["data"]]
    assert [len(save["faces"]) for save in saves] == [2, 1]
