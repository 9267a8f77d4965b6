import pytest

from tests.ways.lands import land, time, told, way, where

pytestmark = pytest.mark.django_db

GATE = {"state": "locked", "name": "the iron gate", "lock_key": "gate-key"}
KEY = {"slug": "chain", "key": "gate-key", "name": "Gate key"}
LISTENER = {"items": [KEY], "room": "snug", "at": [0, 0]}


def test_a_carried_key_opens_a_lock_and_locks_it_again():
    table = land(GATE, wren={"items": [KEY]}, ilsa={"items": ["chain"]})
    assert [way(player)["have_key"] for player in table.players] == [True, False, False]
    assert table.ilsa.refused("go", exit="north") == table.ilsa.refused("open", exit="north") == "locked"

    went = table.wren.send("go", exit="north")

    assert told(went)[1:3] == ["You unlock the iron gate.", "You open the iron gate."]
    assert table.ilsa.refused("lock", exit="north") == "no_key"
    table.wren.send("lock", exit="south")
    assert (table.ilsa.last["text"], way(table.ilsa)["state"]) == ("The iron gate locks.", "locked")


def test_a_failed_pick_costs_ten_minutes_and_a_bad_one_makes_the_lock_harder():
    table = land(GATE, wren={"items": ["thieves-tools"]}, brom=LISTENER)
    assert table.ilsa.refused("pick_lock", exit="north") == "no_tools"
    assert "pick_lock" in table.wren.actions.keys() - table.ilsa.actions.keys()
    heard = len(table.brom.feed)
    table.load(9, 15, 16)

    table.wren.send("pick_lock", exit="north")
    assert "harder now" in table.wren.last["text"]
    table.wren.send("pick_lock", exit="north")
    assert (way(table.wren)["state"], time(table), len(table.brom.feed)) == ("locked", "08:20", heard)
    table.wren.send("pick_lock", exit="north")

    assert (way(table.wren)["state"], time(table)) == ("closed", "08:21")
    assert table.wren.refused("pick_lock", exit="north") == "no_change"


@pytest.mark.parametrize(("level", "action_left"), [(1, False), (3, True)])
def test_in_a_fight_picking_takes_an_action_or_with_fast_hands_a_bonus_action(level, action_left):
    rogue = {"build": {"class": "rogue", "level": level}, "items": ["thieves-tools"], "equipped": [], "at": [4, 1]}
    table = land(GATE, wren=rogue, ilsa={"items": ["thieves-tools"]}, brom=LISTENER)
    table.fight()
    table.load(20, 20)

    table.wren.send("pick_lock", exit="north")

    left = table.wren.view("encounter")["left"]
    assert (bool(left["action"]), bool(left["bonus"])) == (action_left, not action_left)
    assert (way(table.wren)["state"], time(table)) == ("closed", "08:00")
    assert table.ilsa.refused("rest", kind="short") == "fight_in_progress"


def test_forcing_is_heard_next_door_hurts_when_it_goes_badly_and_leaves_the_door_broken():
    table = land(GATE | {"force_dc": 20}, ilsa={"items": ["crowbar"]}, brom=LISTENER)
    table.load(1, 3, 2, 19)

    table.wren.send("force_door", exit="north")
    assert (table.wren.sheet["hp"], table.brom.last["text"]) == (9, "A heavy blow sounds from the south.")
    table.ilsa.send("force_door", exit="north")

    assert table.brom.texts[-2:] == ["A splintering crash sounds from the south.", "The iron gate bursts open."]
    assert (way(table.wren)["state"], way(table.wren)["broken"]) == ("open", True)
    assert table.wren.refused("close", exit="north") == table.brom.refused("lock", exit="south") == "broken"
    assert all("The iron gate has been broken open" in str(each.view("room")["traces"]) for each in table.players)
    table.dm.send("edit_exit", id="taproom:north", state="closed")
    assert not way(table.wren)["broken"]


def test_with_real_dice_a_lock_waits_for_the_face():
    table = land({"state": "locked"}, dice="physical")

    table.wren.send("force_door", exit="north")
    assert way(table.wren)["state"] == "locked"
    table.wren.answer(faces=[20])
    table.wren.send("go", exit="north")

    assert where(table)[0] == "Snug"


def test_a_hidden_lock_answers_like_no_exit():
    table = land({"state": "locked", "hidden": True, "dc": 30}, wren={"items": ["thieves-tools"]})

    codes = {table.wren.refused(each, exit="north") for each in ("go", "open", "lock", "pick_lock", "force_door")}

    assert codes == {"not_found"}
    assert [each["direction"] for each in table.wren.view("map")["stubs"]] == ["east"]
