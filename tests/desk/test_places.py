import pytest

from characters.models import Item
from social.models import RegardChange


def test_a_rooms_secret_and_a_hidden_exit_send_players_no_frame(taproom, frames):
    def edit():
        taproom.dm.send("edit_room", id="taproom", secret="A key.", atmospherics=["MAGICAL"])
        taproom.dm.send("edit_room", id="snug", name="Parlour", description="New.")
        taproom.dm.send("edit_exit", id="taproom:down", state="locked")
        taproom.dm.send("create_exit", room="taproom", to="snug", direction="east", hidden=True)

    assert list(frames(edit)) == [taproom.dm.seat_id]


def test_darkness_reaches_those_in_the_room(taproom, frames):
    sent = frames(lambda: taproom.dm.send("edit_room", id="taproom", atmospherics=["DARKNESS"]))

    assert "room" in sent[taproom.wren.seat_id][0]["stale"]
    assert list(taproom.wren.sees) == ["Wren"]


def test_a_smaller_walled_room_keeps_everything_on_its_floor(taproom):
    taproom.wren.send("drop", item=taproom.wren.sheet["items"][-1]["id"])

    taproom.dm.send("edit_room", id="taproom", size=[3, 2], walls=[[1, 1]])

    room = taproom.dm.view("room")
    floor = [[0, 0], [1, 0], [2, 0], [0, 1], [2, 1]]
    assert all(each["at"] in floor for kind in ("occupants", "items", "exits") for each in room[kind])
    assert len({tuple(each["at"]) for each in room["occupants"]}) == 4


@pytest.mark.parametrize(
    ("command", "fields", "code"),
    [
        ("edit_room", {"id": "taproom", "size": [1, 3]}, "no_room"),
        ("edit_room", {"id": "snug", "size": [1, 1], "walls": [[0, 0]]}, "no_room"),
        ("edit_room", {"id": "snug", "walls": [[9, 9]]}, "invalid"),
        ("edit_room", {"id": "snug", "name": "TAPROOM"}, "name_taken"),
        ("create_room", {"name": "Attic", "key": "snug"}, "key_taken"),
        ("delete_room", {"id": "taproom"}, "occupied"),
        ("create_exit", {"room": "snug", "to": "snug", "direction": "east"}, "invalid"),
        ("create_exit", {"room": "snug", "to": "cellar", "direction": "south"}, "exit_taken"),
        ("create_exit", {"room": "snug", "to": "cellar", "direction": "east", "at": [9, 9]}, "no_way"),
        ("create_relationship", {"npc": "wren", "toward": "reeve"}, "not_an_npc"),
        ("create_relationship", {"npc": "reeve", "toward": "reeve"}, "self_target"),
    ],
)
def test_a_wrong_edit_changes_nothing(taproom, command, fields, code):
    rows = taproom.rows()

    assert taproom.dm.refused(command, **fields) == code
    assert taproom.rows() == rows


def test_a_new_room_and_exit_can_be_walked_into(taproom):
    taproom.dm.send("create_room", name="The Yard")
    taproom.dm.send("create_exit", room="the-yard", to="taproom", direction="east")

    taproom.wren.send("go", exit="west")

    assert taproom.wren.view("room")["name"] == "The Yard"


def test_a_turned_exit_moves_to_its_new_wall(taproom):
    taproom.dm.send("edit_exit", id="taproom:north", direction="east")

    assert [(way["direction"], way["at"]) for way in taproom.wren.view("room")["exits"]] == [("east", [11, 4])]


def test_a_deleted_room_takes_its_exits_and_items_with_it(taproom):
    rope = taproom.wren.sheet["items"][-1]["id"]
    taproom.dm.send("edit_character", id="wren", room="snug")
    taproom.wren.send("drop", item=rope)
    taproom.dm.send("edit_character", id="wren", room="taproom")

    taproom.dm.send("delete_room", id="snug")

    assert taproom.wren.view("room")["exits"] == []
    assert not Item.objects.filter(id=rope).exists()


def test_regard_is_stored_with_its_cause_and_shows_only_as_a_band(taproom, frames):
    quiet = frames(lambda: taproom.dm.send("create_relationship", npc="reeve", toward="wren", regard=55))
    warm = frames(lambda: taproom.dm.send("edit_relationship", id="reeve:wren", regard=85, cause="a saved life"))

    assert set(quiet) == {taproom.dm.seat_id}
    assert set(warm) == {taproom.dm.seat_id, taproom.wren.seat_id}
    assert taproom.wren.view("people")["people"][0]["attitude"] == "trusted"
    assert list(RegardChange.objects.values_list("change", "cause")) == [(5, "the DM's decision"), (30, "a saved life")]
    assert taproom.dm.refused("create_relationship", npc="reeve", toward="wren") == "exists"
