"""No edit leaves a fight stuck."""

import random
from contextlib import suppress

import pytest

from campaigns.refusals import Refusal
from characters.models import Character
from tests.cast import Table

CHANGES = [{"hp": 0}, {"hp": 5}, {"room": "snug"}, {"room": "taproom"}, {"room": None}, {"monster": "wolf"}]
EDITS = [
    *(("edit_character", change) for change in CHANGES),
    ("delete_character", {}),
    ("edit_room", {"id": "taproom", "size": [4, 4], "walls": [[1, 1]]}),
]


def fight(table):
    state = table.dm.view("encounter")
    return state["status"], state["outcome"], state["round"], state["active"]


def test_taking_the_last_foes_hp_wins_the_fight(taproom):
    taproom.dm.send("edit_character", id=taproom.fight(), hp=0)

    assert fight(taproom)[:2] == ("ended", "victory")
    assert taproom.wren.sheet["xp"] == 25


def test_deleting_the_last_foe_ends_the_fight_and_pays_nothing(taproom):
    taproom.dm.send("delete_character", id=taproom.fight())

    assert fight(taproom)[:2] == ("ended", "victory")
    assert taproom.wren.sheet["xp"] == 0


@pytest.mark.parametrize("command", [("delete_character", {}), ("edit_character", {"room": "snug"})])
@pytest.mark.parametrize("place", [0, 1])
def test_the_turn_passes_on_from_someone_who_goes(taproom, command, place):
    taproom.fight(heroes=("wren", "ilsa", "brom"))
    if place:
        taproom.wren.send("end_turn")

    taproom.dm.send(command[0], id=taproom.players[place].id, **command[1])

    assert fight(taproom) == ("active", None, 1, taproom.players[place + 1].id)


def test_deleting_someone_who_waits_leaves_the_turn_where_it_is(taproom):
    taproom.fight(heroes=("wren", "ilsa"))

    taproom.dm.send("delete_character", id="ilsa")

    assert fight(taproom) == ("active", None, 1, taproom.wren.id)


def test_deleting_the_only_hero_ends_the_fight_and_they_stay_deleted(taproom):
    taproom.fight()

    taproom.dm.send("delete_character", id="wren")

    assert fight(taproom)[:2] == ("ended", "truce")
    assert not Character.objects.filter(key="wren").exists()


def test_someone_who_fled_can_be_deleted(taproom):
    taproom.fight(heroes=("wren", "ilsa"))
    taproom.dm.send("edit_character", id="ilsa", room="snug")

    taproom.dm.send("delete_character", id="ilsa")

    assert fight(taproom) == ("active", None, 1, taproom.wren.id)


def test_nobody_is_moved_from_under_an_open_decision(db):
    table = Table(dice="physical")
    rat = table.fight()
    table.wren.send("attack", target=rat)

    assert table.dm.refused("delete_character", id="wren") == "waiting"
    assert table.dm.refused("edit_character", id=rat, room="snug") == "waiting"
    assert table.dm.refused("edit_room", id="taproom", size=[4, 4]) == "waiting"
    table.dm.send("edit_character", id=rat, hp=0)

    assert fight(table)[0] == "ended"
    assert table.dm.view("decisions")["decisions"] == []


def test_a_ruling_for_a_deleted_hero_can_still_be_closed(taproom):
    taproom.wren.send("ask", text="Is it raining?")
    taproom.dm.send("delete_character", id="wren")

    taproom.dm.answer(choice="allow")

    assert taproom.dm.view("decisions")["decisions"] == []


@pytest.mark.parametrize("seed", range(2))
def test_random_edits_leave_a_fight_playable_and_can_be_rewound(db, seed):
    chance, table = random.Random(seed), Table(dice="click")
    rows, first = table.rows(), table.dm.send("pass_time", minutes=1).turn
    table.fight(heroes=("wren", "ilsa", "brom"), count=3, initiative=19)
    for _ in range(14):
        who = chance.choice(Character.objects.filter(campaign=table.campaign)).id
        command, fields = chance.choice(EDITS)
        with suppress(Refusal):
            table.dm.send(command, **{"id": who} | fields)
        for decision in table.dm.view("decisions")["decisions"][:1]:
            table.dm.send("force", decision=decision["id"])
        status, _, _, active = fight(table)
        if status == "active" and not table.dm.view("decisions")["decisions"]:
            table.dm.send("end_turn", actor=active)

    table.dm.send("rewind", turn=first)
    assert table.rows() == rows
