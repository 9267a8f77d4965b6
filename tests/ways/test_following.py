import pytest

from rules.grid import feet
from tests.cast import fighter
from tests.ways.lands import band, land, since, told, way, where

pytestmark = pytest.mark.django_db

RATS = {
    "key": "rats",
    "room": "snug",
    "participants": [{"monster": "giant-rat", "side": "vermin", "initiative": -5}],
    "relations": [["party", "vermin", "hostile"]],
}


def leaders(table):
    return [hero["follows"] for hero in table.wren.view("party")["party"]]


def test_nobody_follows_until_they_choose_to_and_then_they_keep_beside_their_leader():
    table = land()
    table.wren.send("move", to=[8, 1])
    assert (table.ilsa.at, table.brom.at) == ([2, 1], [1, 4])
    band(table)

    moved = table.wren.send("move", to=[10, 6])

    assert told(moved) == ["You move to [10, 6].", "Ilsa and Brom follow you."]
    assert table.brom.last["text"] == "You and Ilsa follow Wren."
    assert [feet(table.wren.at, each.at) for each in (table.ilsa, table.brom)] == [5, 5]
    table.brom.send("stay")
    table.wren.send("go", exit="east")
    assert where(table) == ["Yard", "Yard", "Taproom"]
    assert table.brom.refused("stay") == "no_change"


def test_a_follower_does_not_lose_a_leader_whom_they_cannot_see():
    table = land(ilsa={"at": [1, 0]}, brom={"at": [0, 1]})
    table.dm.send("edit_room", id="taproom", walls=[[3, y] for y in range(7)])
    table.ilsa.send("follow", target=table.wren.id)

    moved = table.wren.send("move", to=[6, 0])
    assert [each["text"] for each in since(table.ilsa, moved.turn)] == ["You follow Wren."]
    assert since(table.brom, moved.turn)[0]["text"] == "Wren passes out of sight."

    table.dm.send("set_condition", target="ilsa", condition="blinded", on=True)
    table.wren.send("move", to=[9, 4])
    assert table.ilsa.last["text"] == "You follow Wren."


def test_a_party_leaves_and_arrives_in_one_line_and_is_narrated_once():
    table = land(brom={"room": "snug", "at": [0, 0]}, reeve={"seen_as": ""})
    table.ilsa.send("follow", target=table.wren.id)

    went = table.wren.send("go", exit="north")

    assert [entry["text"] for entry in since(table.ilsa, went.turn)][:-1] == [
        "Wren moves to [3, 0].",
        "Wren opens the way to the north.",
        "You and Wren leave by the way to the north.",
        "Snug. One table, one candle. You see Brom. Ways out: south.",
    ]
    assert table.brom.last["text"] == "Wren and Ilsa arrive from the south."
    assert [entry["type"] for entry in since(table.dm, went.turn)].count("narration") == 1


def test_following_ones_follower_hands_over_the_lead_and_the_rest_come_along():
    table = band(land())

    table.wren.send("follow", target=table.ilsa.id)

    assert leaders(table) == [table.ilsa.id, None, table.wren.id]
    table.ilsa.send("go", exit="east")
    assert where(table) == ["Yard"] * 3
    assert table.wren.refused("follow", target=table.wren.id) == "self_target"
    assert table.wren.refused("follow", target=table.reeve) == "not_found"


def test_a_step_aside_keeps_the_leader_and_leaving_alone_does_not():
    table = band(land())

    table.ilsa.send("move", to=[9, 6])
    table.brom.send("go", exit="north")
    table.wren.send("go", exit="east")

    assert where(table) == ["Yard", "Yard", "Snug"]
    assert leaders(table) == [None, table.wren.id, None]


def test_the_fallen_are_left_behind_and_nobody_is_dragged_about_in_a_fight():
    table = band(land())
    table.dm.send("set_condition", target="brom", condition="unconscious", on=True)
    table.wren.send("go", exit="east")
    assert where(table) == ["Yard", "Yard", "Taproom"]
    table.fight(["wren", "ilsa"], at=[5, 5])
    stood = table.ilsa.at

    table.wren.send("move", to=[0, 4])
    table.wren.send("go", exit="west")

    assert (where(table), table.ilsa.at) == (["Taproom", "Yard", "Taproom"], stood)


def test_the_whole_party_is_there_when_an_ambush_is_sprung():
    table = band(land(encounters=[RATS]))

    table.wren.send("go", exit="north")

    fighters = [each["label"] for each in table.dm.view("encounter")["combatants"]]
    assert sorted(fighters) == ["Brom", "Giant Rat", "Ilsa", "Wren"]


def test_followers_learn_a_hidden_way_and_a_character_who_is_no_hero_can_follow():
    keen = {"class": "fighter", "abilities": {"wis": 16}, "skills": ["perception"]}
    table = band(land({"hidden": True, "dc": 15}, wren={"build": keen}))
    table.dm.send("follow", actor="reeve", target="wren")
    assert table.ilsa.refused("go", exit="north") == "not_found"

    table.wren.send("go", exit="north")

    assert way(table.ilsa, "south")["to"] == "Taproom"
    assert "a stooped man" in table.ilsa.sees


def test_a_pack_says_who_follows_and_a_late_hero_falls_in_with_a_party_that_does():
    table = land(extra=[fighter("tam", None, reserve=True)], ilsa={"follows": "wren"})

    table.brom.send("take_hero", character=table.row("tam").id)

    assert leaders(table) == [None, table.wren.id, None, table.wren.id]


def test_followers_in_a_doorway_let_one_of_their_own_by():
    table = band(land({"arrive": [0, 3]}, snug={"size": [1, 4]}))
    table.wren.send("go", exit="north")
    hindmost = min(table.players, key=lambda player: player.at[1])

    hindmost.send("go", exit="south")

    assert hindmost.view("room")["name"] == "Taproom"
