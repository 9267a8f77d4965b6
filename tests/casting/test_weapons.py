"""Weapon mastery, and the features that are tied to one weapon."""

import pytest

from tests.casting.test_class_rules import borne
from tests.casting.test_spells import rolls


def master(duel, mastery, *weapons, to="always", **more):
    game = duel("fighter", 1, equipped=weapons, choices={"fighter.masteries": [weapons[0]]}, **more)
    game.wren.send("set_switch", power=f"mastery-{mastery}", to=to)
    return game


def swing(game, *faces, **fields):
    game.load(*faces)
    return game.wren.send("attack", target=game.ogre, **fields)


def where(game, key):
    return next(each["at"] for each in game.dm.view("room", key)["occupants"] if each["id"] == game.row(key).id)


def test_a_mastery_is_on_the_sheet_and_off_for_a_packs_hero_until_it_is_turned_on(duel):
    game = duel("fighter", 1, equipped=["longsword"], choices={"fighter.masteries": ["longsword"]})
    assert [each["mastery"] for each in game.wren.sheet["attacks"]] == ["sap", None]
    swing(game, 15, 1)
    assert (borne(game, "ogre"), game.wren.view("decisions")["decisions"]) == ([], [])
    game.next_round()
    game.wren.send("set_switch", power="mastery-sap", to="always")

    swing(game, 15, 1)

    assert rolls(game.ogre_attacks(19, 2))[0]["outcome"] == "miss"
    assert borne(game, "ogre") == []


def test_a_graze_deals_the_modifier_on_a_miss(duel):
    game = master(duel, "graze", "greatsword")

    swing(game, 2)

    assert game.dealt == 3


def test_a_vex_gives_advantage_once(duel):
    game = master(duel, "vex", "rapier")
    swing(game, 15, 1)
    game.next_round()

    assert len(rolls(swing(game, 2, 3))[0]["faces"]) == 2
    assert borne(game, "ogre") == []


def test_slow_takes_ten_feet(duel):
    game = master(duel, "slow", "club")

    swing(game, 15, 1)

    assert game.dm.view("sheet", "ogre")["speed"] == 30


@pytest.mark.parametrize(("save", "conditions"), [(9, ["prone"]), (10, [])])
def test_a_topple_is_a_constitution_save(duel, save, conditions):
    game = master(duel, "topple", "battleaxe")

    swing(game, 15, 1, save)

    assert game.conditions("ogre") == conditions


def test_a_push_can_be_asked_about(duel):
    game = master(duel, "push", "warhammer", to="ask")
    swing(game, 15, 1)

    game.wren.answer(choice="mastery-push")

    assert where(game, "ogre") == [4, 4]


def test_a_nick_leaves_the_bonus_action_and_is_the_only_extra_attack(duel):
    game = master(duel, "nick", "scimitar", "shortsword")
    swing(game, 15, 1, **{"with": "shortsword"})

    swing(game, 15, 1)

    assert (game.dealt, game.wren.view("encounter")["left"]["bonus"]) == (8, True)
    assert game.wren.refused("attack", target=game.ogre) == "no_action"


def test_a_cleave_goes_on_to_a_neighbour_without_the_modifier(duel):
    game = master(duel, "cleave", "greataxe", fighting=False)
    rat = game.fight(monster="giant-rat", count=2, at=[1, 2])
    other = next(each["id"] for each in game.dm.view("encounter")["combatants"][1:] if each["id"] != rat)
    game.load(15, 1, 15, 2)

    game.wren.send("attack", target=rat)

    assert [game.dm.view("sheet", each)["hp"] for each in (rat, other)] == [3, 5]


def test_a_thirsting_blade_strikes_twice_with_the_pact_weapon_alone(duel):
    invocations = {"warlock.eldritch-invocations": ["pact-of-the-blade", "thirsting-blade"]}
    scores = {"str": 10, "cha": 18}
    game = duel("warlock", 5, equipped=["mace"], choices=invocations, abilities=scores)
    game.wren.send("use", power="pact-of-the-blade", option="conjure-rapier")
    attacks = [(each["id"], each["to_hit"], each["per_action"]) for each in game.wren.sheet["attacks"][:2]]
    assert attacks == [("rapier", 7, 2), ("mace", 3, 1)]
    swing(game, 15, 1)
    assert game.wren.refused("attack", target=game.ogre, **{"with": "mace"}) == "no_action"

    swing(game, 15, 1)

    assert game.dealt == 10


def test_a_sacred_weapon_is_the_one_that_was_chosen(duel):
    game = duel("paladin", 3, equipped=["longsword", "mace"])

    game.wren.send("use", power="sacred-weapon", option="radiant-mace")

    attacks = [(each["to_hit"], each["damage_type"]) for each in game.wren.sheet["attacks"][:2]]
    assert attacks == [(5, "slashing"), (8, "radiant")]
