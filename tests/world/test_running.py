"""What a DM does in the middle of play: calls, rulings, pauses and new scenes."""

from datetime import timedelta

import pytest
from django.utils import timezone

from campaigns import engine
from campaigns.models import Campaign, Decision, Job
from campaigns.refusals import Refusal
from tests.cast import Table, pack

pytestmark = pytest.mark.django_db


def test_a_whisper_and_a_secret_check_leave_no_trace_for_others():
    table = Table(dice="click")
    others = table.ilsa.feed
    table.dm.send("whisper", target="wren", text="The reeve is lying.")
    heard = table.wren.feed
    table.load(18, 2)

    table.dm.send("call_check", of="insight", targets=["wren", "ilsa"], dc=12, secret=True)

    assert heard[-1]["text"] == "For Wren alone: The reeve is lying."
    assert (table.wren.feed, table.ilsa.feed) == (heard, others)
    rolls = [each["data"] for each in table.dm.feed[-2:]]
    assert [(each["outcome"], each["hidden"]) for each in rolls] == [("success", True), ("failure", True)]


def test_an_open_call_asks_each_hero_and_nobody_waits_for_another():
    table = Table(dice="click")
    assert table.dm.refused("call_check", of="insight", save=True, targets=["wren"]) == "invalid"
    table.dm.send("call_check", of="wis", targets=["wren", "ilsa"])
    table.load(9)

    table.ilsa.answer()

    assert (table.ilsa.last["data"]["total"], "outcome" in table.ilsa.last["data"]) == (9, False)
    assert (table.wren.decision["kind"], table.brom.view("decisions")["decisions"]) == ("roll", [])


@pytest.mark.parametrize(("face", "hp", "at", "conditions"), [(19, 12, [8, 5], []), (1, 9, [1, 1], ["prone"])])
def test_one_card_answers_a_stunt_with_a_check_and_what_comes_of_it(face, hp, at, conditions):
    table = Table()
    ogre = table.fight(monster="ogre")
    before = table.dm.view("sheet", ogre)["hp"]
    table.wren.send("do", text="I swing from the lamp")
    table.load(face)

    table.dm.send(
        "rule",
        decision=table.dm.decision["id"],
        text="The chain creaks.",
        of="acrobatics",
        dc=15,
        success=[
            {"move": {"to": "taproom", "at": [8, 5]}},
            {"for_character": {"character": ogre, "then": [{"damage": 5}]}},
        ],
        failure=[{"damage": 3}, {"condition": "prone"}],
    )

    assert (table.wren.sheet["hp"], table.wren.at, table.wren.sheet["conditions"]) == (hp, at, conditions)
    assert table.dm.view("sheet", ogre)["hp"] == before - 5 * (face == 19)
    assert "The chain creaks." in table.ilsa.texts
    assert table.dm.view("encounter")["active"] == table.wren.id
    assert table.wren.refused("dodge") == "no_action"


def test_a_ruling_answers_a_spell_or_nothing_and_a_faulty_one_changes_nothing():
    table = Table(pack(wren={"build": {"class": "wizard", "level": 1, "spells": ["minor-illusion"]}, "equipped": []}))
    table.wren.send("cast", spell="minor-illusion")
    decision, rows = table.dm.decision["id"], table.rows()
    for code, fields in [
        ("invalid", {}),
        ("invalid", {"target": "wren", "of": "stealth"}),
        ("invalid", {"success": [{"damage": 3}]}),
        ("unknown_slug", {"decision": decision, "success": [{"give_item": "roap"}]}),
        ("not_found", {"decision": decision, "success": [{"move": "attic"}]}),
    ]:
        assert table.dm.refused("rule", **fields) == code
    assert table.rows() == rows

    table.dm.send("rule", decision=decision, text="A crate appears.")
    table.dm.send("rule", target="ilsa", text="A rope drops.", success=[{"give_item": "rope"}])

    assert table.dm.view("decisions")["decisions"] == []
    assert {"A crate appears.", "A rope drops."} <= set(table.brom.texts)
    assert "rope" in [each["slug"] for each in table.ilsa.sheet["items"]]


def test_a_pause_stops_deeds_and_deadlines_and_gives_back_the_time_that_was_left(monkeypatch):
    table = Table(dice="click")
    table.dm.send("call_check", of="wis", targets=["wren"])
    decision, start = table.wren.decision["id"], Decision.objects.get().deadline - timedelta(seconds=45)
    monkeypatch.setattr(timezone, "now", lambda: start + timedelta(seconds=15))
    table.dm.send("pause", openly=True)
    monkeypatch.setattr(timezone, "now", lambda: start + timedelta(hours=1))

    assert table.ilsa.refused("move", to=[3, 3]) == table.ilsa.refused("say", text="Hm") == "paused"
    assert table.wren.refused("answer", decision=decision) == "paused"
    assert (table.ilsa.view("pause")["paused"], "move" in table.ilsa.actions) == (True, False)
    with pytest.raises(Refusal, match="later deadline"):
        engine.execute_as_server(table.campaign.id, {"type": "expire", "decision": decision})
    table.ilsa.send("ooc", text="Tea?")
    turn = table.dm.send("move", actor="brom", to=[3, 3]).turn
    table.dm.send("rewind", turn=turn)
    assert Campaign.objects.get().paused_at
    table.dm.send("resume")

    due = start + timedelta(hours=1, seconds=30)
    assert Decision.objects.get().deadline == due
    assert Job.objects.filter(kind="deadline", due_at=due, data__decision=decision).exists()
    table.ilsa.send("move", to=[3, 3])


def test_a_scene_from_a_name_takes_the_party_within_earshot_and_can_be_undone():
    table = Table()
    table.brom.send("go", exit="north")
    rows = table.rows()

    turn = table.dm.send("new_scene", name="Ferry Landing", npc="Marta").turn

    assert [each.view("room")["name"] for each in table.players] == ["Ferry Landing"] * 3
    table.dm.send("new_npc", name="Old Tom", monster="Guard")
    table.dm.send("place", target="old-tom", at=[6, 6])
    table.dm.send("place", target="wren", at=[0, 0])
    table.wren.say("Ahoy", to=table.wren.sees["Old Tom"]["id"])
    assert (table.wren.at, table.wren.sees["Old Tom"]["at"], "Marta" in table.wren.sees) == ([0, 0], [6, 6], True)
    assert table.dm.refused("new_scene", name="ferry landing") == "name_taken"
    assert table.dm.refused("place", target="wren", at=[9, 9]) == "no_way"
    table.dm.send("place", target="marta", room="snug")
    table.dm.send("move_party", room="snug")
    assert set(table.ilsa.sees) == {"Wren", "Ilsa", "Brom", "Marta"}
    table.dm.send("rewind", turn=turn)
    assert table.rows() == rows


def test_initiative_can_be_changed_and_a_party_moved_out_of_a_fight_ends_it():
    table = Table()
    table.fight(["wren", "ilsa", "brom"])

    table.dm.send("set_initiative", target="ilsa", initiative=10)
    table.wren.send("end_turn")

    assert table.dm.view("encounter")["active"] == table.brom.id
    assert table.dm.refused("set_initiative", target="reeve", initiative=3) == "no_fight"
    table.dm.send("new_scene", name="The Road")
    assert table.wren.view("encounter")["status"] == "ended"
    table.wren.send("move", to=[0, 0])


def test_an_empty_row_of_a_manifest_is_named_as_people_count():
    with pytest.raises(Refusal) as caught:
        Table().dm.send("start_encounter", participants=[{"side": "foes"}])

    assert caught.value.detail == "Participant 1: Give either a character or a monster."
    assert caught.value.extra["problems"][0]["where"] == "participants.0"
