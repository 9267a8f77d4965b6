"""The table's drawing and wording of places, worked out from views alone."""

import json

import pytest

from pages.table import atlas, earshot, ground
from pages.table.floor import Floor, outline


def room(**changes):
    people = {"Wren": [0, 0], "Brom": [2, 0], "Odo": [9, 0]}
    return {
        "size": [10, 1],
        "walls": [],
        "slow": [],
        "acoustics": "loud",
        "atmospherics": [],
        "carries": {"whisper": 0, "talk": 10, "shout": 30},
        "occupants": [{"label": name, "at": at, "you": name == "Wren", "life": "up"} for name, at in people.items()],
    } | changes


def test_the_walkable_shade_pays_double_for_slow_ground():
    open_floor = room(occupants=room()["occupants"][:1])

    assert Floor(open_floor).walkable(20, set()) == "M0 0h200v40h-200z"
    assert Floor(open_floor | {"slow": [[1, 0]]}).walkable(20, set()) == "M0 0h160v40h-160z"


def test_a_shout_fills_the_room_unless_it_is_silenced():
    heard = {volume: near["names"] for volume, near in earshot.listeners(room()).items()}
    assert heard == {"whisper": [], "talk": ["Brom"], "shout": ["Brom", "Odo"]}
    assert earshot.rings(Floor(room()))["shout"]["side"] >= 2 * 10 * 40

    hushed = room(atmospherics=["SILENCE"], carries={"whisper": 0, "talk": 5, "shout": 15})
    assert earshot.listeners(hushed)["shout"]["names"] == ["Brom"]
    assert [earshot.range_of(each, "shout") for each in (room(), hushed)] == ["room", "15 ft"]


def test_the_key_names_only_the_light_and_ground_that_are_there():
    terrain = dict.fromkeys(ground.TERRAIN, ()) | {"water": [[3, 0], [4, 0]]}
    drawn = ground.layers(Floor(room(terrain=terrain, sight=["bbbbbdd--n"], walls=[[9, 0]])))

    assert [(each["name"], each["count"], each["nearest"]) for each in drawn["terrain"] + drawn["shadows"]] == [
        ("Water", 2, "15 ft east"),
        ("Dim light", 2, "25 ft east"),
        ("Out of sight", 2, "35 ft east"),
    ]
    assert json.loads(drawn["notes"])["ground"] == {"3,0": "Water", "4,0": "Water"}


@pytest.mark.parametrize(
    ("cell", "words"), [((0, 0), "at your feet"), ((5, 1), "25 ft east"), ((3, 2), "15 ft southeast")]
)
def test_a_bearing_is_the_nearest_point_of_the_compass(cell, words):
    assert Floor(room()).bearing(cell) == words


def test_an_outline_joins_the_cells_of_a_row():
    assert outline(frozenset({(0, 0), (1, 0), (3, 0)})) == "M0 0h80v40h-80zM120 0h40v40h-40z"


def test_explored_rooms_show_shut_ways_and_those_not_taken():
    rooms = [{"id": name, "name": name} for name in ("Hall", "Crypt")]
    exits = [{"from": "Hall", "to": "Crypt", "direction": "north", "state": "locked"}]
    stubs = [{"from": "Hall", "direction": "east", "state": "open"}]
    drawn = atlas.draw({"rooms": rooms, "exits": exits, "stubs": stubs})

    assert [(each["ways"], each["untaken"]) for each in drawn["rooms"]] == [
        (["north to Crypt (locked)"], ["east"]),
        (["south to Hall (locked)"], []),
    ]
    assert [link["icon"] for link in drawn["links"]] == ["lock", "ellipsis"]
