"""The model plans a run of turns from menus, and the fight goes on whatever it answers."""

from datetime import timedelta

import pytest
from django.utils import timezone

from campaigns import engine, jobs, journal
from campaigns.models import Campaign, Decision, Job
from combat.tactics import seam
from rules import directing
from tests.model_server import Answer
from tests.tactics.fields import field, hero, monster, run, told

pytestmark = pytest.mark.django_db

WOLVES = [monster("grey", "wolf", [1, 2]), monster("dun", "wolf", [2, 2])]


def refereed(foes=WOLVES, gm="ai", **how):
    table = field(foes, **{"heroes": ("wren", "ilsa")} | how)
    Campaign.objects.update(gm=gm)
    return table


def plan(**choices):
    return {"turns": [{"who": who, "choices": list(ranked)} for who, ranked in choices.items()]}


def test_one_call_plans_a_run_and_a_far_target_is_closed_on_and_never_swapped(model, work):
    table = refereed([WOLVES[0], monster("dun", "wolf", [5, 2])], heroes=("wren", "ilsa", "brom"), brom={"at": [23, 8]})
    model.shaped("Tactics", plan(grey=["attack_ilsa", "attack_wren"], dun=["attack_brom", "attack_wren"]))

    assert not told(run(table), "attacks")
    work("tactics")

    (asked,) = model.asked("Tactics")
    assert "attack_brom: 90 ft off, out of reach this turn" in asked
    assert [text.split(" (")[0] for text in told(table.dm.texts, "(Bite)")] == ["Grey attacks Ilsa"]
    assert table.dm.sees["Dun"]["at"][0] > 12
    assert not told(table.dm.texts, "House tactics (")
    assert table.dm.view("encounter")["active"] == table.ilsa.id


def test_a_menu_holds_its_powers_and_nobody_that_it_does_not_see(model, work):
    table = refereed([hero("mage", "wizard", 3, [9, 1], spells=["magic-missile"])])
    table.dm.send("set_hidden", target="ilsa", stealth=30)
    model.shaped("Tactics", plan(mage=["magic_missile_wren"]))

    run(table)
    work("tactics")

    menu = model.prompts[0].rpartition("<turns>")[2]
    assert "attack_wren" in menu
    assert "ilsa" not in menu
    assert told(table.wren.texts, "Magic Missile")


def test_when_every_choice_has_gone_stale_it_is_asked_once_more(model, work):
    table = refereed(heroes=("wren", "ilsa", "brom"), brom={"at": [1, 3], "overrides": {"hp_max": 1}})
    model.shaped("Tactics", plan(grey=["attack_brom"], dun=["attack_brom"]), plan(dun=["attack_ilsa"]))

    run(table, 19, 19, 1)
    work("tactics")

    assert "attack_brom" not in model.asked("Tactics")[1]
    assert len(told(table.dm.texts, "Dun attacks Ilsa")) == 1


def test_a_companions_turn_has_a_line_and_an_attack_and_both_arrive_once(model, work):
    table = refereed(WOLVES[:1], friends=[monster("tam", "guard", [2, 3])])
    turns = plan(tam=["attack_grey"], grey=["dodge"])
    turns["turns"][0]["say"] = "battle_cry"
    model.shaped("Tactics", turns)
    model.shaped("Utterance", {"line": "For the ferry!", "bearing": "", "volume": "shout"})

    run(table)
    job = Job.objects.get(kind="tactics")
    work()
    Job.objects.filter(id=job.id).update(status="open", due_at=timezone.now())
    work()

    assert len(told(table.wren.texts, "For the ferry!")) == 1
    assert len(told(table.wren.texts, "Tam attacks Grey")) == 1


def test_only_the_shaken_are_offered_a_way_out_and_it_counts_only_as_a_first_choice(model, work):
    table = refereed([monster(key, "bandit", [n, 2]) for n, key in enumerate(["ned", "kit", "lew"])])
    table.hurt("ned", 6)
    table.hurt("kit", 6)
    sound = {"ned": ["run"], "kit": ["attack_wren", "surrender"]}
    model.shaped("Tactics", plan(**sound, lew=["surrender"]), plan(**sound, lew=["dodge"]))

    run(table)
    work("tactics")

    assert "The choices of lew are" in model.asked("Tactics")[1]
    standings = {each["label"]: each["standing"] for each in table.dm.view("encounter")["combatants"]}
    assert [standings[each] for each in ("Ned", "Kit", "Lew")] == ["fled", "fighting", "fighting"]


def test_nobody_waits_on_the_model_for_rats_for_the_unseen_or_for_a_dm_who_approves(model, settings):
    table = refereed(WOLVES[:1], heroes=("wren",), gm="assisted")
    assert told(run(table), "House tactics (")

    Campaign.objects.update(gm="ai")
    table.dm.send("set_hidden", target="grey", stealth=30)
    assert told(run(table), "House tactics (")

    settings.LLM_BUDGET = 11_000
    table.dm.send("reinforce", participants=[{"monster": "giant-rat", "side": "foes", "at": [2, 1]}])
    table.hurt("grey", 99)
    assert told(run(table) + run(table), "House tactics (", "Rat")
    assert not Job.objects.filter(kind="tactics").exists()


def test_scenario_19_a_malformed_or_ambiguous_answer_gets_one_correction_and_changes_nothing(model, work):
    table = refereed()
    twice = {"turns": [*plan(grey=["attack_wren"])["turns"], *plan(grey=["attack_ilsa"])["turns"]]}
    model.shaped("Tactics", Answer('{"turns": [{"who": "gr'), twice)
    run(table)
    before, job = table.rows(), Job.objects.get(kind="tactics")

    for _ in range(2):
        jobs.run(job.id)
        assert table.rows() == before
    work("tactics")

    first, second = model.asked("Tactics")
    assert len(second) > len(first)
    assert len(told(table.dm.texts, "House tactics (")) == 2
    assert table.dm.view("encounter")["active"] == table.ilsa.id


def test_scenario_23_a_provider_that_accepts_the_call_and_never_answers_never_stalls_the_fight(model, work, settings):
    table, settings.LLM_TIMEOUT = refereed(), 0.3
    model.shaped("Tactics", Answer(hang=True))
    run(table)
    assert table.wren.view("status")["thinking"]

    work("tactics")

    assert "did not answer in time" in table.wren.view("status")["notice"]
    assert len(told(table.dm.texts, "(Bite)")) == 2
    table.ilsa.send("end_turn")
    assert len(told(run(table), "(Bite)")) == 2
    assert len(model.asked("Tactics")) == 1


def test_a_fight_waits_only_so_long_for_a_slow_model_and_soon_stops_asking_it(model, work, settings, monkeypatch):
    table, settings.LLM_TIMEOUT = refereed(WOLVES[:1], heroes=("wren",)), 0.2
    Campaign.objects.update(decision_seconds=3600)
    model.shaped("Tactics", Answer(hang=True), Answer(hang=True))
    monkeypatch.setattr(directing, "AFTER_A_FAILURE", 0)

    for _ in range(2):
        run(table, 1)
        job = Job.objects.get(kind="tactics", status="open")
        assert Decision.objects.get().seconds == job.data["patience"] == seam.PATIENCE
        work("tactics")

    assert told(run(table, 1), "House tactics (")
    assert Job.objects.filter(kind="tactics").count() == 2


def test_with_no_worker_at_all_the_deadline_plays_the_run_and_the_late_job_buys_nothing(model, work):
    table = refereed()
    run(table)
    with journal.unjournalled():
        Decision.objects.update(deadline=timezone.now() - timedelta(seconds=1))

    engine.execute_as_server(table.campaign.id, {"type": "expire", "decision": table.dm.decision["id"]})
    work("tactics")

    assert len(told(table.dm.texts, "(Bite)")) == 2
    assert not model.requests


def test_a_run_that_is_rewound_is_planned_afresh_and_played_once(model, work):
    table = refereed(WOLVES[:1])
    model.shaped("Tactics", plan(grey=["attack_wren"]), plan(grey=["attack_ilsa"]))
    run(table)
    work("tactics")

    table.dm.send("rewind", turn=next(each["turn"] for each in table.dm.feed if "(Bite)" in each["text"]))
    work("tactics")

    assert [text.split(" (")[0] for text in told(table.dm.texts, "(Bite)")] == ["Grey attacks Ilsa"]
