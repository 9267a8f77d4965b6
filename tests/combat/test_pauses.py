from datetime import timedelta

import pytest
from django.utils import timezone

from campaigns import jobs, journal
from campaigns.models import Decision, Job
from tests.cast import Table


@pytest.fixture
def fleeing(db):
    """A rat that the DM plays is walking away from Wren and Ilsa, who roll real dice."""
    table = Table(dice="physical")
    table.rat = table.fight(["wren", "ilsa"], controller="dm", initiative=30)
    table.dm.send("move", actor=table.rat, to=[3, 6])
    return table


def run_out_the_clock():
    past = timezone.now() - timedelta(seconds=1)
    with journal.unjournalled():
        Decision.objects.update(deadline=past)
    Job.objects.update(due_at=past)
    for job in list(jobs.due()):
        jobs.run(job.id)


def test_a_move_waits_on_reactions_which_wait_on_typed_dice(fleeing):
    fleeing.ilsa.answer(choice="decline")
    fleeing.wren.answer(choice="attack")
    assert fleeing.wren.decision["dice"] == [20]
    fleeing.wren.answer(faces=[14])
    assert (fleeing.wren.decision["dice"], fleeing.wren.sees["Giant Rat"]["at"]) == ([8], [1, 2])

    fleeing.wren.answer(faces=[2])

    assert (fleeing.dm.view("sheet", fleeing.rat)["hp"], fleeing.wren.sees["Giant Rat"]["at"]) == (2, [3, 6])


def test_answers_come_in_any_order_and_apply_in_the_order_of_initiative(fleeing):
    fleeing.ilsa.answer(choice="attack")
    assert fleeing.ilsa.view("decisions")["decisions"] == []

    fleeing.wren.answer(choice="attack")

    assert fleeing.wren.decision["kind"] == "roll"
    assert [each["text"] for each in fleeing.ilsa.view("decisions")["waiting"]] == ["Waiting for Wren."]


def test_an_act_out_of_turn_is_refused_as_that_even_during_a_pause(db):
    table = Table(dice="physical")
    rat = table.fight(("wren", "ilsa"))
    table.wren.send("attack", target=rat)

    assert table.ilsa.refused("attack", target=rat) == "not_your_turn"
    assert table.wren.refused("attack", target=rat) == "waiting"


def test_while_it_waits_the_room_can_talk_but_not_act_and_other_rooms_play_on(db):
    table = Table(dice="physical")
    table.brom.send("go", exit="north")
    table.wren.send("attack", target=table.fight())

    assert table.ilsa.refused("move", to=[9, 6]) == "waiting"
    assert table.ilsa.say("Hit it!").entries
    assert table.brom.send("move", to=[0, 0]).entries


@pytest.mark.parametrize("faces", [[21], [0], [], [5, 5]])
def test_impossible_faces_are_asked_for_again_with_nothing_changed(db, faces):
    table = Table(dice="physical")
    table.wren.send("attack", target=table.fight())
    asked, before = table.wren.decision, table.rows()

    assert table.wren.refused("answer", decision=asked["id"], faces=faces) == "bad_faces"
    assert (table.wren.decision, table.rows()) == (asked, before)


def test_the_free_roller_answers_no_decision(fleeing):
    asked = fleeing.wren.decision

    fleeing.wren.send("roll", dice="d20")

    assert fleeing.wren.decision == asked


def test_at_the_deadline_a_reaction_is_declined(fleeing):
    run_out_the_clock()

    assert (fleeing.dm.view("sheet", fleeing.rat)["hp"], fleeing.wren.sees["Giant Rat"]["at"]) == (7, [3, 6])


def test_only_the_dm_or_owner_can_force_a_default_early(fleeing):
    decision = fleeing.wren.decision["id"]

    assert fleeing.ilsa.refused("force", decision=decision) == "forbidden"
    assert fleeing.ilsa.refused("answer", decision=decision, choice="attack") == "forbidden"
    fleeing.dm.send("force", decision=decision)

    assert fleeing.wren.view("decisions")["decisions"] == []


def test_a_fight_that_ends_takes_its_open_decisions_with_it(fleeing):
    fleeing.dm.send("damage", target=fleeing.rat, parts=[{"amount": 50, "type": "fire"}])

    assert fleeing.dm.view("decisions")["decisions"] == []
    assert fleeing.wren.view("encounter")["outcome"] == "victory"


def test_with_click_dice_initiative_waits_for_everyone_and_your_own_attack_does_not(db):
    table = Table(dice="click")
    heroes = [{"character": key, "side": "party"} for key in ("wren", "ilsa")]
    foes = {"monster": "giant-rat", "side": "foes", "at": [1, 2]}
    table.dm.send("start_encounter", participants=[*heroes, foes], relations=[["party", "foes", "hostile"]])
    table.load(9, 18, 1, 2)

    table.ilsa.answer()
    assert table.wren.refused("answer", decision=table.wren.decision["id"], faces=[20]) == "bad_faces"
    table.wren.answer()

    assert [each["initiative"] for each in table.wren.view("encounter")["combatants"]] == [19, 10, 4]
    assert table.ilsa.send("attack", target=table.ilsa.sees["Giant Rat"]["id"]).entries[0]["data"]["faces"] == [2]


def test_a_dying_heros_turn_is_a_death_save_and_then_passes(db):
    table = Table(dice="click")
    table.fight(["wren", "ilsa"], at=[11, 7], controller="dm")
    table.dm.send("damage", target="ilsa", parts=[{"amount": 12, "type": "fire"}])
    table.wren.send("end_turn")
    table.load(4)

    table.ilsa.answer()

    assert table.ilsa.sheet["death_saves"] == {"successes": 0, "failures": 1}
    assert table.wren.last["text"] == "Round 1: the Giant Rat's turn."


def test_someone_who_walks_into_a_waiting_room_is_told_for_whom(db):
    table = Table(dice="physical")
    table.brom.send("go", exit="north")
    table.wren.send("attack", target=table.fight())

    table.brom.send("go", exit="south")

    assert [each["text"] for each in table.brom.view("decisions")["waiting"]] == ["Waiting for Wren."]


def test_an_unseen_foe_is_not_given_away_by_a_wait_for_the_dm(taproom):
    rat = taproom.fight(controller="dm")
    taproom.dm.send("set_condition", target=rat, condition="invisible", on=True)
    taproom.load(2, 2)

    taproom.wren.send("move", to=[1, 0])

    assert (taproom.wren.at, taproom.wren.view("decisions")["waiting"]) == ([1, 0], [])
