"""A table with no DM undoes and corrects by consent."""

import json

import pytest

from campaigns import engine, jobs, seating
from campaigns.models import Job, Motion, Seat
from tests.cast import Table, pack


@pytest.fixture
def table(db):
    return Table(dm=False)


def motion(player):
    return player.view("motion")["motion"]


def vote(*players, agree=True):
    for player in players:
        player.send("vote", motion=motion(player)["id"], agree=agree)


def run(kind):
    """Runs the jobs of a kind as if their time had come."""
    waiting = Job.objects.filter(kind=kind, status="open")
    waiting.update(due_at="2000-01-01T00:00Z")
    for job in waiting.order_by("ordinal"):
        jobs.run(job.id)
    assert not waiting.exists()


def as_the_game_master(table, **body):
    engine.execute_as_server(table.campaign.id, {"type": "propose", "proposals": [{"body": body}]})


def leave_alone(table):
    Seat.objects.filter(id__in=[table.ilsa.seat_id, table.brom.seat_id]).update(characters=[])


def hurt(table, amount):
    as_the_game_master(table, type="damage", target="wren", parts=[{"amount": amount, "type": "fire"}])


def test_an_undo_that_all_agree_to_takes_back_the_last_move_and_all_that_followed(table):
    table.ilsa.send("move", to=[3, 3])
    before = table.rows()
    table.wren.say("I kick the hearth")
    hurt(table, 5)

    table.brom.send("propose_undo")
    table.wren.send("ooc", text="Yes please")
    table.ilsa.send("move", to=[4, 4])
    assert "kick the hearth" in motion(table.ilsa)["lines"][0]
    assert table.wren.refused("correct_hp", hero=table.wren.id, hp=12) == "motion_open"
    vote(table.wren)
    assert table.wren.sheet["hp"] == 7
    vote(table.ilsa)

    assert table.rows() == before
    assert motion(table.brom) is None
    assert [each["data"]["words"] for each in table.wren.feed if each["type"] in ("ooc", "returned")] == [
        "Yes please",
        "I kick the hearth",
    ]
    assert "kick the hearth" not in json.dumps(table.ilsa.feed)
    run("motion")
    assert table.rows() == before


def test_silence_is_consent_and_an_objection_ends_it_without_naming_anyone(table):
    table.wren.send("move", to=[3, 3])
    table.wren.send("propose_undo")
    refused = motion(table.ilsa)["id"]
    vote(table.ilsa, agree=False)
    run("motion")
    assert (table.wren.at, table.wren.last["text"]) == ([3, 3], "The table did not agree to undo the last turn.")
    assert table.brom.refused("vote", motion=refused, agree=True) == "not_found"

    table.wren.send("propose_undo")
    assert table.dm.refused("vote", motion=motion(table.dm)["id"], agree=False) == "forbidden"
    run("motion")

    assert table.wren.at == [1, 1]
    assert table.wren.refused("propose_undo") == "nothing_to_undo"


def test_what_a_player_did_not_perceive_makes_no_difference_to_their_undo(db):
    table = Table(pack(brom={"room": "snug", "at": [1, 1]}), dm=False)
    table.wren.send("move", to=[3, 3])
    table.brom.say("The swordfish is the password", volume="whisper")

    table.wren.send("propose_undo")

    assert "swordfish" in motion(table.brom)["lines"][0]
    assert "swordfish" not in json.dumps([table.wren.view("motion"), table.ilsa.view("motion"), table.wren.feed])
    run("motion")
    assert table.wren.at == [1, 1]


def test_nobody_loses_a_long_stretch_of_play_by_silence(table):
    table.wren.send("move", to=[3, 3])
    table.wren.send("propose_undo")
    for x in range(2, 6):
        table.brom.send("move", to=[x, 5])

    run("motion")

    assert (table.wren.at, table.brom.at, table.wren.last["data"]["status"]) == ([3, 3], [5, 5], "refused")


def test_an_answer_is_undone_with_the_move_that_asked_for_it_and_at_once_when_alone(db, monkeypatch):
    monkeypatch.setattr("campaigns.viewers.HAS_MODEL", [lambda campaign: True])
    table = Table(dm=False)
    leave_alone(table)
    before = table.rows()
    table.wren.send("do", text="I sidle off")
    decision = table.wren.view("decisions")["waiting"][0]["id"]
    proposals = [{"body": {"type": "move", "to": [3, 3]}, "seat": table.wren.seat_id}]
    body = {"type": "propose", "proposals": proposals, "decision": decision, "choice": "read"}
    engine.execute_as_server(table.campaign.id, body)
    result = table.wren.last["seq"]
    table.wren.send("move", to=[4, 4])

    assert table.wren.refused("propose_undo", seq=9999) == "not_found"
    entries = table.wren.send("propose_undo", seq=result).entries

    assert table.rows() == before
    assert {"mode": "do", "words": "I sidle off"} in [each["data"] for each in entries]


def test_another_rewind_closes_the_proposal(table):
    moved = table.wren.send("move", to=[3, 3]).turn
    table.wren.send("correct_hp", hero=table.wren.id, hp=1)

    engine.execute_as_server(table.campaign.id, {"type": "rewind", "turn": moved})
    run("motion")
    run("correction")

    assert not Motion.objects.exists()
    assert (table.wren.sheet["hp"], table.wren.last["data"]["status"]) == (12, "dropped")


def test_corrected_hit_points_keep_a_blow_that_lands_meanwhile_and_can_be_undone(table):
    hurt(table, 8)
    table.ilsa.send("correct_hp", hero=table.wren.id, hp=10)
    assert motion(table.brom)["text"] == "ivy proposes to correct Wren’s HP from 4 to 10."
    hurt(table, 1)
    vote(table.wren, table.brom)
    run("correction")
    assert table.wren.sheet["hp"] == 9

    table.brom.send("propose_undo")
    run("motion")

    assert table.wren.sheet["hp"] == 3


def test_a_lone_player_corrects_hit_points_items_and_conditions(table):
    leave_alone(table)
    wren, rope = table.wren, next(each["id"] for each in table.wren.sheet["items"] if each["slug"] == "rope")

    wren.send("correct_hp", hero=wren.id, hp=5)
    wren.send("correct_missing_item", hero=wren.id, item="Torch", count=2)
    wren.send("correct_extra_item", item=rope)
    wren.send("correct_condition", hero=wren.id, condition="poisoned", on=True)
    run("correction")

    slugs = [each["slug"] for each in wren.sheet["items"]]
    assert (wren.sheet["hp"], wren.sheet["conditions"]) == (5, ["poisoned"])
    assert "torch" in slugs
    assert "rope" not in slugs
    wren.send("correct_condition", hero=wren.id, condition="poisoned")
    run("correction")
    hurt(table, 5)
    assert wren.refused("correct_condition", hero=wren.id, condition="unconscious") == "no_change"
    wren.send("correct_hp", hero=wren.id, hp=2)
    run("correction")
    assert (wren.sheet["life"], wren.sheet["conditions"]) == ("up", [])


def test_a_correction_reaches_only_heroes_and_ones_own_pack(table):
    wren, others = table.wren, table.brom.sheet["items"][0]["id"]

    assert (
        wren.refused("correct_hp", hero=table.reeve, hp=1) == wren.refused("correct_hp", hero="x", hp=1) == "not_found"
    )
    assert wren.refused("correct_extra_item", item=others) == "not_found"
    assert wren.refused("correct_hp", hero=wren.id, hp=13) == "too_many"
    assert wren.refused("correct_hp", hero=wren.id, hp=0) == "invalid"
    assert wren.refused("correct_condition", hero=wren.id, condition="prone") == "no_change"
    assert wren.refused("correct_missing_item", hero=wren.id, item="the one ring") == "unknown_slug"
    assert table.dm.refused("propose_undo") == "forbidden"
    assert {each["label"] for each in wren.actions["correct_hp"]["fields"][0]["choices"]} == {"Wren", "Ilsa", "Brom"}
    assert motion(wren) is None


def test_a_table_that_gains_a_dm_leaves_it_to_them(table):
    table.wren.send("move", to=[3, 3])
    table.wren.send("propose_undo")

    seating.take_dm_seat(table.dm.seat)
    assert motion(table.ilsa) is None
    run("motion")

    assert table.wren.at == [3, 3]
    assert table.wren.refused("propose_undo") == "has_dm"
    assert not [name for name in table.wren.actions if name.startswith(("propose_", "correct_"))]
