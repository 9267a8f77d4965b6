"""Features and spells that choose a creature, change a roll or bend movement."""

from tests.cast import Table, pack
from tests.casting.conftest import SCORES
from tests.casting.test_class_rules import borne, feet_left, sorcerer
from tests.casting.test_features import lost
from tests.casting.test_spells import rolls
from tests.casting.test_weapons import swing, where

BANDIT = {"monster": "bandit"}


def weapons(game):
    return [each["id"] for each in game.dm.view("sheet", "ogre")["attacks"]]


def with_rats(game, **foe):
    game.fight(heroes=("wren", "ilsa"), count=2, controller="dm", **foe)
    return [each["id"] for each in game.dm.view("encounter")["combatants"] if each["side"] == "foes"]


def test_a_deflected_blow_is_turned_on_a_chosen_foe(duel):
    game = duel("monk", 3, fighting=False)
    biter, other = with_rats(game)
    game.wren.send("set_switch", power="deflect-attacks", to="always")
    game.wren.send("end_turn")
    game.ilsa.send("end_turn")
    game.load(19, 19, 2, 5)
    game.dm.send("attack", actor=biter, target="wren")
    game.load(1, 1, 1)

    game.wren.answer(choice=other)

    assert [game.dm.view("sheet", each)["hp"] for each in (biter, other)] == [7, 3]


def test_lands_aid_heals_only_someone_in_its_sphere(duel):
    game = duel("druid", 3)
    game.dm.send("damage", target="ilsa", parts=[{"amount": 9, "type": "fire"}])
    game.load(1, 1, 1, 2, 2)
    game.wren.send("use", power="lands-aid", at=[3, 1])
    assert set(game.wren.decision["options"]) == {game.wren.id, game.ilsa.id}

    game.wren.answer(choice=game.ilsa.id)

    assert (game.dealt, lost(game.ilsa)) == (2, 5)


def test_the_alert_swap_initiative_with_an_ally(duel):
    game = duel("fighter", 1, feats=["alert"], fighting=False)
    game.wren.send("set_switch", power="alert", to="always")

    game.fight(heroes=("wren", "ilsa"))

    assert game.dm.view("encounter")["active"] == game.ilsa.id


def test_cutting_words_lessen_a_spells_damage(duel):
    game = duel("bard", 3, foe={"monster": "winter-wolf"})
    game.wren.send("set_switch", power="cutting-words", to="always")
    game.wren.send("end_turn")
    game.load(1, 2, 2, 2, 2, 3)

    game.dm.send("use", actor="ogre", power="cold-breath", at=[0, 0])

    assert lost(game.wren) == 5


def test_heroic_inspiration_that_is_kept_through_a_night_is_not_given_again(db):
    away = {"room": "snug", "at": None}
    table = Table(pack(ilsa=away, brom=away))

    for _ in range(2):
        table.wren.send("rest", kind="long", wait=True)

    assert [each for each in table.wren.texts if "Inspiration" in each] == ["You are now under Heroic Inspiration."]


def test_heroic_inspiration_rerolls_a_one_in_damage(duel):
    game = duel("fighter", 1, equipped=["longsword", "shield"], fighting=False)
    game.dm.send("rest", actor="wren", kind="long")
    game.wren.send("set_switch", power="resourceful", to="always")
    game.load(10, 10, 10)
    rat = game.fight(monster="ogre", controller="dm")
    game.load(15, 1, 8)

    game.wren.send("attack", target=rat)

    assert (game.dm.view("sheet", rat)["hp_max"] - game.dm.view("sheet", rat)["hp"], borne(game)) == (11, [])


def test_a_heightened_spell_hampers_the_later_saves_too(duel):
    game = sorcerer(duel, "heightened-spell", "subtle-spell", spells=["hold-person"], foe=BANDIT)
    game.wren.send("use", power="heightened-spell")
    game.load(20, 1, 20, 1)

    game.cast("hold-person", game.ogre)
    game.wren.send("end_turn")

    assert game.conditions("ogre") == ["paralyzed"]


def test_one_turned_aside_by_a_sanctuary_may_strike_another(duel):
    game = duel("cleric", 1, spells=["sanctuary"])
    game.cast("sanctuary")
    game.ogre_attacks(1, 19, 1, 1)

    game.dm.answer(choice=game.ilsa.id)

    assert (lost(game.wren), lost(game.ilsa)) == (0, 6)


def test_a_monster_drops_its_weapon_and_takes_it_up_again(duel):
    game = duel("cleric", 1, spells=["command"], foe=BANDIT)
    game.load(1)
    game.cast("command", game.ogre, option="drop")
    game.wren.send("end_turn")
    assert "scimitar" not in weapons(game)

    game.next_round()
    game.wren.send("end_turn")

    assert "scimitar" in weapons(game)


def test_heated_metal_is_dropped_and_left_lying(duel):
    game = duel("druid", 3, spells=["heat-metal"], foe=BANDIT)
    game.load(1, 1, 1)

    game.cast("heat-metal", game.ogre)
    game.wren.send("end_turn")

    assert (game.dealt, "scimitar" in weapons(game)) == (2, False)


def test_a_gust_slows_only_those_who_walk_into_it_and_can_be_turned(duel):
    game = duel("druid", 3, spells=["gust-of-wind"], foe={"at": [6, 1]})
    game.load(20, 20, 20, 20)
    game.cast("gust-of-wind", at=[9, 1])
    game.wren.send("end_turn")
    for x, left in ((5, 30), (6, 25)):
        game.dm.send("move", actor="ogre", to=[x, 1])
        assert game.dm.view("encounter", "ogre")["left"]["feet"] == left
    game.load(20, 20, 20, 20)
    game.next_round()

    game.wren.send("use", power="gust-of-wind", at=[1, 7])

    cells = game.wren.view("room")["zones"][0]["cells"]
    assert ([1, 6] in cells, [6, 1] in cells) == (True, False)


def test_a_flier_passes_over_spikes(duel):
    game = duel("druid", 5, species="dragonborn", spells=["spike-growth"], foe={"at": [11, 7]})
    game.cast("spike-growth", at=[6, 4])
    game.wren.send("use", power="draconic-flight")

    game.wren.send("move", to=[5, 3])

    assert (game.wren.sheet["speeds"], feet_left(game), lost(game.wren)) == ({"fly": 30}, 10, 0)


def test_the_levitating_are_out_of_a_clubs_reach(duel):
    game = duel("wizard", 3, spells=["levitate"])
    game.cast("levitate")
    game.wren.send("end_turn")

    assert game.dm.refused("attack", actor="ogre", target="wren", **{"with": "greatclub"}) == "out_of_reach"


def test_a_leap_goes_thirty_feet_for_ten_and_is_for_oneself(duel):
    game = duel("warlock", 2, choices={"warlock.eldritch-invocations": ["otherworldly-leap"]}, foe={"at": [11, 7]})
    assert game.wren.refused("cast", spell="jump", targets=[game.ilsa.id]) == "bad_target"
    game.cast("jump")

    game.wren.send("use", power="jump", at=[7, 1])

    assert (game.wren.at, feet_left(game)) == ([7, 1], 20)


def test_a_wind_wall_turns_arrows(duel):
    game = duel("druid", 5, spells=["wind-wall"], equipped=["shortbow"], foe={"at": [9, 1]})
    game.cast("wind-wall", at=[5, 1])
    game.next_round()

    assert rolls(swing(game, 19))[0]["outcome"] == "miss"


def test_a_magic_circle_keeps_the_undead_out(duel):
    game = duel("cleric", 5, spells=["magic-circle"], fighting=False, foe={"monster": "zombie", "at": [8, 1]})
    game.cast("magic-circle", at=[1, 1])

    game.dm.send("move", actor="ogre", to=[3, 1])

    assert where(game, "ogre") == [4, 1]


def test_the_calmed_attack_nobody_until_they_are_hurt(duel):
    game = duel("cleric", 3, spells=["calm-emotions"], foe=BANDIT)
    game.load(1)
    game.cast("calm-emotions", option="calm", at=[2, 2])
    game.wren.send("end_turn")
    assert game.dm.refused("attack", actor="ogre", target="wren") == "incapacitated"

    game.dm.send("damage", target="ogre", parts=[{"amount": 1, "type": "fire"}])

    assert borne(game, "ogre") == []


def test_an_aura_of_protection_reaches_an_ally_within_ten_feet(duel):
    game = duel("paladin", 6, fighting=False)
    game.load(10, 10)

    totals = [rolls(each.send("check", of="wis", save=True))[0]["total"] for each in (game.ilsa, game.brom)]

    assert totals == [13, 10]


def test_a_goliath_grows_and_carries_more(duel):
    game = duel("fighter", 5, species="goliath")
    assert game.wren.sheet["carrying"] == 480

    game.wren.send("use", power="large-form")

    assert (game.wren.sheet["size"], game.wren.sheet["carrying"]) == ("large", 960)


def test_a_gaze_of_two_minds_looks_into_the_next_room(db):
    build = {"class": "warlock", "level": 5, "choices": {"warlock.eldritch-invocations": ["gaze-of-two-minds"]}}
    game = Table(pack(wren={"build": build | {"abilities": SCORES}, "equipped": []}))
    game.wren.send("use", power="gaze-of-two-minds", targets=[game.ilsa.id])
    game.dm.send("edit_character", id="ilsa", room="snug")

    game.wren.send("use", power="gaze-of-two-minds", option="look")

    assert "You sense through Ilsa: Snug." in game.wren.texts


def test_fast_hands_pick_a_pocket_as_a_bonus_action(duel):
    game = duel("rogue", 3, foe=BANDIT | {"gp": 5})
    game.load(20)

    game.wren.send("steal", target=game.ogre)

    left = game.wren.view("encounter")["left"]
    assert (left["action"], left["bonus"]) == (True, False)
