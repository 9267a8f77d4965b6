import pytest

from tests.cast import Table, pack

WALL = [[3, y] for y in range(7)]


def test_a_move_is_seen_by_the_room(taproom):
    taproom.wren.send("move", to=[7, 5])

    assert taproom.ilsa.sees["Wren"]["at"] == [7, 5]
    assert (taproom.wren.last["text"], taproom.ilsa.last["text"]) == ("You move to [7, 5].", "Wren moves to [7, 5].")


@pytest.mark.parametrize(("to", "code"), [([12, 0], "no_way"), ([-1, 0], "no_way"), ([2, 1], "occupied")])
def test_a_cell_that_cannot_be_stood_on_is_refused(taproom, to, code):
    assert taproom.wren.refused("move", to=to) == code


def test_whoever_loses_sight_of_a_walker_is_not_told_where_they_went(db):
    table = Table(pack(taproom={"walls": WALL}))

    table.wren.send("move", to=[7, 1])

    assert table.ilsa.last["text"] == "Wren passes out of sight."
    assert "Wren" not in table.ilsa.sees


def test_walking_into_someone_unseen_happens_rather_than_being_refused(taproom):
    taproom.dm.send("set_condition", target="reeve", condition="invisible", on=True)

    taproom.wren.send("move", to=[5, 2])

    assert taproom.wren.last["text"] == "You stop short: someone is in the way."
    assert taproom.wren.at[0] == 4


def test_go_walks_to_a_door_opens_it_and_arrives(taproom):
    taproom.wren.send("go", exit="north")

    room = taproom.wren.view("room")
    assert (room["name"], taproom.wren.at) == ("Snug", [2, 3])
    assert [(each["direction"], each["state"], each["to"]) for each in room["exits"]] == [("south", "open", "Taproom")]
    assert taproom.wren.last["text"] == "Snug. One table, one candle. Ways out: south."
    assert taproom.ilsa.last["text"] == "Wren leaves by the way to the north."


def test_the_far_side_sees_a_door_move_but_not_who_moved_it(taproom):
    taproom.wren.send("go", exit="north")

    taproom.ilsa.send("close", exit="north")

    assert taproom.wren.last["text"] == "The way to the south closes."
    assert taproom.ilsa.refused("close", exit="north") == "no_change"


def test_a_locked_exit_is_refused(db):
    table = Table(pack(taproom={"exits": [{"direction": "north", "to": "snug", "state": "locked"}]}))

    assert table.wren.refused("go", exit="north") == "locked"


def test_a_hidden_exit_gets_the_same_answer_as_none(taproom):
    assert taproom.wren.refused("go", exit="down") == taproom.wren.refused("go", exit="up") == "not_found"


def test_passive_perception_finds_a_hidden_exit_and_using_it_shows_the_others(db):
    keen = {"class": "fighter", "abilities": {"wis": 16}, "skills": ["perception"]}
    table = Table(pack(wren={"build": keen}))
    assert len(table.ilsa.view("room")["exits"]) == 1

    table.wren.send("go", exit="down")

    assert [each["direction"] for each in table.ilsa.view("room")["exits"]] == ["north", "down"]
    assert [each["name"] for each in table.ilsa.view("map")["rooms"]] == ["Taproom"]


def test_a_search_takes_ten_minutes_and_each_hero_gets_one_a_day(taproom):
    taproom.load(14, 15)

    taproom.wren.send("search")
    taproom.ilsa.send("search")

    assert [len(player.view("room")["exits"]) for player in taproom.players] == [1, 2, 1]
    assert taproom.wren.view("room")["time"] == "Day 1, 08:10"
    assert taproom.wren.refused("search") == "searched_already"
    taproom.fight()
    assert taproom.brom.refused("search") == "fight_in_progress"


def test_nothing_is_seen_in_the_dark_without_darkvision(db):
    table = Table(
        pack(taproom={"atmospherics": ["DARKNESS"]}, ilsa={"build": {"class": "fighter", "species": "dwarf"}})
    )

    assert (list(table.wren.sees), len(table.ilsa.sees)) == (["Wren"], 4)
    assert "beams" not in table.wren.view("room")["description"]


def test_an_item_moves_from_hand_to_floor_to_hand(taproom):
    rope = next(item for item in taproom.wren.sheet["items"] if item["slug"] == "rope")

    taproom.wren.send("drop", item=rope["id"])
    assert [item["id"] for item in taproom.brom.view("room")["items"]] == [rope["id"]]
    taproom.brom.send("take", item=rope["id"])

    assert rope in taproom.brom.sheet["items"]
    assert rope not in taproom.wren.sheet["items"]
    assert taproom.ilsa.refused("take", item=rope["id"]) == "not_found"
