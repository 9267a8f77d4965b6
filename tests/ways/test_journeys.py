import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.refusals import Refusal
from packs import reading
from tests.cast import pack
from tests.ways.lands import band, charted, land, time, told, where

pytestmark = pytest.mark.django_db


def test_searches_side_by_side_overlap_and_one_heros_add_up():
    table = land()
    for player in table.players:
        player.send("search")
    assert time(table) == "08:10"

    table.wren.send("go", exit="north")
    table.wren.send("search")
    assert time(table) == "08:20"
    table.ilsa.send("go", exit="east")
    table.ilsa.send("search")
    assert time(table) == "08:20"
    table.ilsa.send("go", exit="east")
    assert time(table) == "08:40"


def test_time_spent_waiting_for_someone_cannot_be_used_after_leaving_with_them():
    table = land()
    table.wren.send("search")
    table.wren.send("go", exit="north")
    table.ilsa.send("go", exit="north")
    table.ilsa.send("search")
    assert time(table) == "08:20"

    table.dm.send("pass_time", minutes=5)
    table.brom.send("search")
    assert time(table) == "08:35"


def test_a_long_journey_is_put_to_the_others_and_takes_its_time_once():
    table = land({"minutes": 90})
    table.ilsa.send("follow", target=table.wren.id)

    table.wren.send("go", exit="north")
    asked = table.ilsa.decision
    assert (asked["prompt"], asked["default"]) == ("Wren wants to set out on a journey of 1 hour 30 minutes.", "yes")
    table.ilsa.answer()
    table.brom.answer(choice="no")
    assert (where(table), time(table)) == (["Taproom"] * 3, "08:00")

    table.wren.send("go", exit="north")
    table.ilsa.answer()
    table.brom.answer()
    assert "The way takes 1 hour 30 minutes. It is Day 1, 09:30." in table.ilsa.texts
    table.brom.send("go", exit="north")
    assert (where(table), time(table)) == (["Snug"] * 3, "09:30")


def test_a_fight_anywhere_bars_a_way_that_takes_time_and_no_other():
    table = land({"minutes": 1}, ilsa={"room": "mill"})
    table.fight(["ilsa"])

    assert table.wren.refused("go", exit="north") == "fight_in_progress"
    table.wren.send("go", exit="east")
    assert where(table)[0] == "Yard"


@pytest.fixture
def abroad():
    """The party has been to the snug, and is at the mill."""
    table = band(land())
    for direction in "north", "south", "east", "east":
        table.wren.send("go", exit=direction)
    return table


def test_travel_takes_the_party_to_an_explored_room_in_one_command(abroad):
    snug = charted(abroad.wren)["Snug"]
    assert (snug["travel"], snug["minutes"], charted(abroad.wren)["Mill"]["travel"]) == (True, 20, False)
    cellar = next(each["id"] for each in abroad.dm.view("map")["rooms"] if each["name"] == "Cellar")
    assert abroad.wren.refused("travel", to=cellar) == abroad.wren.refused("travel", to="snug") == "not_found"

    went = abroad.wren.send("travel", to=snug["id"])

    assert (where(abroad), time(abroad)) == (["Snug"] * 3, "08:40")
    assert "narration" not in [entry["type"] for entry in went.entries]
    assert len(went.entries) == 7


def test_a_door_locked_since_shows_on_no_map_and_stops_the_journey_at_it(abroad):
    before, snug = abroad.wren.view("map"), charted(abroad.wren)["Snug"]["id"]
    abroad.dm.send("edit_exit", id="taproom:north", state="locked")
    abroad.dm.send("create_exit", room="snug", direction="west")
    assert abroad.wren.view("map") == before

    went = abroad.wren.send("travel", to=snug)

    assert told(went)[-1] == "You go no further: the way to the north is locked."
    assert where(abroad) == ["Taproom"] * 3
    assert not charted(abroad.wren)["Snug"]["travel"]
    assert abroad.wren.refused("travel", to=snug) == "no_way"


def test_travel_stops_at_a_fight(abroad):
    abroad.brom.send("travel", to=charted(abroad.brom)["Yard"]["id"])
    abroad.wren.send("go", exit="west")
    abroad.wren.send("travel", to=charted(abroad.wren)["Snug"]["id"])
    abroad.fight(["brom"])
    abroad.dm.send("edit_exit", id="yard:east", minutes=0)

    abroad.wren.send("travel", to=charted(abroad.wren)["Mill"]["id"])

    assert where(abroad) == ["Yard"] * 3
    assert len(abroad.dm.view("encounter")["combatants"]) == 4


def test_the_map_has_stubs_and_companions_where_they_were_last_seen():
    table = land()
    table.wren.send("go", exit="east")
    table.wren.send("go", exit="east")

    seen = table.ilsa.view("map")

    assert [(each["direction"], each["state"]) for each in seen["stubs"]] == [("north", "closed"), ("east", "open")]
    (taproom,) = seen["rooms"]
    assert [(each["name"], each["now"], each["left"]) for each in taproom["companions"]] == [
        ("Wren", False, "east"),
        ("Brom", True, None),
    ]
    assert [each["minutes"] for each in table.wren.view("map")["exits"]] == [0, 20]


def test_a_move_makes_the_same_queries_in_a_larger_world():
    def queries(rooms):
        data = pack()["rooms"] + [{"key": "yard", "name": "Yard"}]
        data += [
            {"key": f"r{n}", "name": f"R{n}", "exits": [{"direction": "west", "to": f"r{n - 1}" if n else "cellar"}]}
            for n in range(rooms)
        ]
        table = band(land(more={"rooms": data}))
        with CaptureQueriesContext(connection) as captured:
            table.wren.send("move", to=[8, 6])
            table.wren.send("go", exit="north")
        return len(captured)

    assert queries(2) == queries(60)


def test_bad_ways_are_refused_with_why_and_nothing_changes():
    table = land(snug={"walls": [[0, 1], [1, 1], [1, 0]]}, wren={"room": "snug", "at": [2, 2]})
    before = table.rows()

    assert table.wren.refused("move", to=[1, 1]) == table.wren.refused("move", to=[0, 0]) == "no_way"
    assert table.dm.refused("create_exit", room="snug", direction="west", to="nowhere") == "not_found"
    assert table.dm.refused("create_exit", room="snug", direction="west", arrive=[0, 0]) == "invalid"
    assert table.dm.refused("edit_exit", id="taproom:north", lock_key="no-such-key") == "unknown_slug"
    assert table.dm.refused("edit_exit", id="taproom:north", minutes=-1) == "invalid"
    assert table.rows() == before
    for wrong, why in ({"to": "nowhere"}, "There is no room “nowhere”"), ({"lock_key": "kee"}, "lock_key"):
        with pytest.raises(Refusal, match=why):
            reading.read(pack(snug={"exits": [{"direction": "west", **wrong}]}), "pack")
