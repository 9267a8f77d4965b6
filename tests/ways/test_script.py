import pytest

from tests.ways.lands import band, charted, land, told, way, where

pytestmark = pytest.mark.django_db


def lever(*interactions):
    listed = [{"key": each["key"], "label": "Pull", "repeat": "always", **each} for each in interactions]
    return {
        "features": [{"key": "lever", "name": "the lever", "room": "taproom", "at": [1, 0], "interactions": listed}]
    }


def test_a_script_reveals_moves_and_asks_about_an_exit():
    unlocked = [{"exit_is": {"direction": "north", "state": "closed"}}]
    pulls = [
        {"key": "first", "success": [{"reveal_exit": "north"}, {"unlock": "north"}]},
        {"key": "second", "when": unlocked, "success": [{"open": {"direction": "south", "room": "snug"}}]},
        {"key": "third", "success": [{"close": "north"}, {"lock": "north"}, {"lock": "up"}]},
    ]
    table = land({"state": "locked", "hidden": True, "dc": 30}, more=lever(*pulls))
    assert table.dm.refused("interact", actor="wren", interaction="lever.second") == "not_found"

    states = []
    for pull in pulls:
        table.dm.send("interact", actor="wren", interaction=f"lever.{pull['key']}")
        states.append(way(table.ilsa)["state"])

    assert states == ["closed", "open", "locked"]
    assert "A hidden way to the north is laid bare." in table.ilsa.texts


def trap(**trigger):
    return {"key": "snare", "name": "a snare", "dc": 40, "text": "Snap.", "then": [{"lock": "up"}], **trigger}


def test_a_trap_on_the_way_ends_a_journey():
    table = band(land())
    for direction in "east", "east":
        table.wren.send("go", exit=direction)
    table.dm.send("create_trap", **trap(room="yard", exit="west"))

    went = table.wren.send("travel", to=charted(table.wren)["Taproom"]["id"])

    assert where(table) == ["Yard"] * 3
    assert "Snap." in told(went)[-1]


def test_a_leader_waits_for_a_follower_whom_a_trap_has_stopped():
    ring = [[x, y] for x in range(3) for y in (3, 4, 5) if [x, y] != [1, 4]]
    table = band(land(more={"traps": [trap(room="taproom", cells=ring)]}))

    table.wren.send("go", exit="north")
    assert (where(table), table.wren.last["text"]) == (["Taproom"] * 3, "You go no further: not everyone has kept up.")
    table.wren.send("go", exit="north")

    assert where(table) == ["Snug"] * 3
