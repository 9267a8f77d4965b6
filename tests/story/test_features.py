import pytest

from campaigns.refusals import Refusal
from tests.story.tales import buttons, carried, choices, feature, lever, press, table

FORCE = {"key": "force", "label": "Force it", "skill": "athletics", "dc": 15, "success": [{"give_item": "dagger"}]}
PIT = {
    "key": "pit",
    "name": "a loose board",
    "room": "taproom",
    "cells": [[1, 6]],
    "then": [
        {"save": {"ability": "dex", "dc": 12, "failure": [{"damage": "1d6"}], "success": [{"tell": "You hop clear."}]}}
    ],
}


def test_examining_walks_there_and_tells_only_the_one_who_looked(db):
    game = table(
        features=[feature(at=(9, 6), description="It is hollow.", examined=[{"xp": {"xp": 5, "who": "actor"}}])]
    )
    cask = choices(game.wren, "examine")["The cask"]

    game.wren.send("examine", feature=cask)
    game.wren.send("examine", feature=cask)

    assert max(abs(game.wren.at[0] - 9), abs(game.wren.at[1] - 6)) == 1
    assert game.wren.last["text"] == "You examine the cask. It is hollow."
    assert game.ilsa.last["text"] == "Wren examines the cask."
    assert [each.view("room")["features"][0]["description"] for each in game.players] == ["It is hollow.", None, None]
    assert game.wren.sheet["xp"] == 5


def test_a_failed_check_cannot_be_tried_again_and_a_success_ends_it_for_all(db):
    game = table(features=[feature(interactions=[FORCE])])
    force = buttons(game.wren)["Force it"]
    assert choices(game.wren, "interact") == {"Force it": force}

    game.load(2, 19)
    press(game.wren, "Force it")
    assert game.wren.last["text"] == "It is beyond you. Someone else might manage."
    assert game.wren.refused("interact", interaction=force) == "not_found"

    press(game.ilsa, "Force it")
    assert ["Dagger" in carried(each) for each in game.players] == [False, True, False]
    assert buttons(game.brom) == {}


def test_a_check_takes_typed_dice_and_counts_guidance(db):
    cleric = {"class": "cleric", "abilities": dict.fromkeys(["str", "dex", "con", "int", "wis", "cha"], 10)}
    cast = {"wren": {"build": cleric | {"spells": ["guidance"], "skills": ["history", "medicine"]}, "equipped": []}}
    game = table(cast, dice="physical", features=[feature(interactions=[FORCE | {"dc": 20}])])
    game.wren.send("cast", spell="guidance", option="athletics", targets=[game.wren.id])

    press(game.wren, "Force it")
    assert game.wren.decision["dice"] == [20, 4]
    game.wren.answer(faces=[17, 3])

    assert "Dagger" in carried(game.wren)


def test_items_and_spells_open_interactions_and_a_spell_costs_its_slot(db):
    wizard = {"build": {"class": "wizard", "spells": ["burning-hands"]}, "equipped": []}
    ways = [
        {"key": "haul", "label": "Haul it", "item": "rope", "minutes": 30},
        {"key": "thaw", "label": "Thaw it", "spell": "burning-hands", "repeat": "always"},
    ]
    game = table({"ilsa": wizard}, features=[feature(interactions=ways)])
    assert [list(buttons(each)) for each in game.players] == [["Haul it"], ["Thaw it"], []]

    press(game.wren, "Haul it")
    press(game.ilsa, "Thaw it")
    press(game.ilsa, "Thaw it")

    assert game.wren.view("room")["time"] == "Day 1, 08:30"
    assert game.ilsa.sheet["slots"]["1"]["left"] == 0
    assert game.ilsa.refused("interact", interaction=buttons(game.ilsa)["Thaw it"]) == "no_slot"


def test_a_hidden_feature_is_absent_until_found_or_revealed(db):
    game = table(
        features=[feature("niche", hidden=True, dc=18), feature("safe", hidden=True), lever({"reveal": "safe"})]
    )
    niche = next(each["id"] for each in game.dm.view("room")["features"] if each["key"] == "niche")
    assert game.wren.refused("examine", feature=niche) == game.wren.refused("examine", feature="nothing") == "not_found"

    game.load(20)
    game.wren.send("search")
    assert list(choices(game.wren, "examine")) == ["The niche", "The lever"]

    press(game.wren)
    assert list(choices(game.ilsa, "examine")) == ["The safe", "The lever"]


def test_a_pack_may_not_offer_a_free_retry(db):
    with pytest.raises(Refusal, match="must cost something"):
        table(features=[feature(interactions=[FORCE | {"repeat": "always"}])])


def test_a_trap_stops_the_walk_waits_for_the_save_and_springs_once(db):
    game = table(dice="click", traps=[PIT])
    assert game.brom.view("room")["traps"] == []

    game.brom.send("move", to=[1, 7])
    assert (game.brom.at, game.brom.decision["prompt"]) == ([1, 6], "Roll Dexterity save.")
    game.load(2, 5)
    game.brom.answer()
    assert game.brom.sheet["hp"] == 7
    assert [(each["name"], each["state"]) for each in game.wren.view("room")["traps"]] == [("A loose board", "sprung")]

    game.brom.send("move", to=[1, 7])
    game.brom.send("move", to=[1, 5])
    assert (game.brom.at, game.brom.sheet["hp"]) == ([1, 5], 7)


def test_a_known_trap_is_walked_round_and_a_failed_disarming_sets_it_off(db):
    game = table(traps=[PIT | {"dc": 5, "resets": 10}])
    game.brom.send("move", to=[1, 7])
    (pit,) = game.brom.view("room")["traps"]
    assert (game.brom.at, pit["state"]) == ([1, 7], "armed")

    game.load(1, 20)
    game.brom.send("disarm", trap=pit["id"])
    assert game.brom.last["text"] == "You hop clear."
    assert game.brom.view("room")["traps"][0]["state"] == "sprung"
    game.dm.send("pass_time", minutes=10)
    assert game.brom.view("room")["traps"][0]["state"] == "armed"

    game.load(20)
    game.brom.send("disarm", trap=pit["id"])
    game.brom.send("move", to=[1, 6])
    assert game.brom.view("room")["traps"][0]["state"] == "disarmed"
    assert "disarm" not in game.brom.actions


def test_a_trap_on_an_exit_or_a_feature_stops_what_set_it_off(db):
    needle = {"name": "a needle", "room": "taproom", "dc": 30, "then": [{"damage": 2}]}
    traps = [
        needle | {"key": "door", "exit": "north"},
        needle | {"key": "handle", "name": "a barb", "feature": "lever"},
    ]
    game = table(traps=traps, features=[lever({"give_gp": 1})])
    assert game.ilsa.refused("disarm", trap=game.dm.view("room")["traps"][0]["id"]) == "not_found"

    press(game.wren)
    game.ilsa.send("go", exit="north")
    assert (game.wren.sheet["hp"], game.wren.sheet["purse_cp"]) == (10, 0)
    assert (game.ilsa.sheet["hp"], game.ilsa.view("room")["name"]) == (10, "Taproom")

    press(game.wren)
    assert (game.wren.sheet["hp"], game.wren.sheet["purse_cp"]) == (10, 100)


def test_noticing_a_trap_on_the_way_ends_the_walk_short_of_it(db):
    game = table({"taproom": {"atmospherics": ["FOG"]}}, traps=[PIT | {"dc": 5, "cells": [[8, y] for y in range(8)]}])
    assert game.brom.view("room")["traps"] == []

    game.brom.send("move", to=[10, 4])

    assert game.brom.at[0] < 8
    assert [each["state"] for each in game.brom.view("room")["traps"]] == ["armed"]


def test_a_lever_in_one_room_refreshes_the_buttons_in_another(db, frames):
    gate = lever(key="gate", when=[{"flag": "raised"}]) | {"room": "snug"}
    game = table({"brom": {"room": "snug", "at": [1, 1]}}, features=[lever({"set_flag": "raised"}), gate])

    sent = frames(lambda: press(game.wren))

    assert "room" in sent[game.brom.seat_id][0]["stale"]
    assert list(buttons(game.brom)) == ["gate"]


def test_a_trap_made_in_play_is_live_at_once_and_needs_a_real_trigger(db):
    game = table()
    needle = {"key": "needle", "name": "a needle", "room": "taproom", "dc": 30, "then": [{"damage": 2}]}
    assert game.dm.refused("create_trap", **needle, exit="west") == "no_way"

    game.dm.send("create_trap", **needle, exit="north")
    game.wren.send("open", exit="north")

    assert game.wren.sheet["hp"] == 10
