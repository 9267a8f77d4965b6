import pytest

from campaigns import happenings
from tests.ways.lands import band, land, way, where
from world.models import Room
from world.ways.events import NextDoor

pytestmark = pytest.mark.django_db

UNMADE = {"to": None, "arrive": None, "hint": "It smells of malt."}


def test_a_room_is_made_once_when_someone_steps_through_and_a_rewind_unmakes_it():
    table = land(UNMADE)
    table.wren.say("Anyone there?", volume="shout")
    table.wren.send("open", exit="north")
    assert way(table.wren).keys() == way(table.wren, "east").keys()
    assert (way(table.wren)["to"], way(table.dm)["unmade"]) == (None, True)
    table.load(7, 8)
    before = table.rows()

    went = table.wren.send("go", exit="north")
    first = table.wren.view("room")
    table.ilsa.send("go", exit="north")

    assert first["description"].startswith("It smells of malt. ")
    assert table.ilsa.view("room")["id"] == first["id"]
    assert way(table.ilsa, "south")["to"] == "Taproom"
    assert table.dm.seat.campaign.loaded_dice == [7, 8]
    table.dm.send("rewind", turn=went.turn)
    assert table.rows() == before
    table.brom.send("go", exit="north")
    assert where(table)[2] == first["name"]


def test_made_rooms_end_at_their_depth():
    table = band(land(UNMADE | {"depth": 0}))

    table.wren.send("go", exit="north")

    assert len(set(where(table))) == 1
    assert [each["direction"] for each in table.wren.view("room")["exits"]] == ["south"]
    assert Room.objects.filter(campaign=table.campaign).count() == 6


def test_word_goes_out_once_when_a_hero_first_comes_next_door(monkeypatch):
    heard = []
    table = land()
    table.dm.send("create_exit", room="snug", direction="up")
    monkeypatch.setitem(happenings._REACTIONS, NextDoor, [lambda turn, notice: heard.append(notice.exit)])

    table.wren.send("go", exit="north")
    table.ilsa.send("go", exit="north")

    assert heard == [way(table.wren, "up")["id"]]
