from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.db.models import F
from django.utils import timezone

from campaigns import chores
from campaigns.models import Entry, EventRecord, Image, Invite, Job, Perception, TurnRecord
from characters.models import Draft
from llm import usage
from llm.models import ModelCall
from llm.models.authoring import Manuscript
from llm.models.reports import Report
from wayside import pruning
from wayside.problems import Problem
from wayside.settings import keeping


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    monkeypatch.setattr(pruning, "BATCH", 2)


def days_pass(days):
    for model, field in [(TurnRecord, "at"), (ModelCall, "at"), (Job, "due_at"), (Invite, "expires_at")]:
        model.objects.update(**{field: F(field) - timedelta(days=days)})
    for model in (Draft, Manuscript):
        model.objects.update(created_at=F("created_at") - timedelta(days=days))
    chores.CHORES["prune"]()


def story():
    return [set(model.objects.values_list("id")) for model in (Entry, Perception, TurnRecord, EventRecord)]


def hurt(table, key=None):
    return table.dm.send("damage", key, target="wren", parts=[{"amount": 1, "type": "fire"}]).turn


def test_undo_is_kept_by_age_and_by_count_and_the_story_for_good(taproom, settings):
    settings.KEEP_UNDO_TURNS = 2
    turns = [hurt(taproom, key) for key in "abcd"]
    taproom.wren.send("ooc", text="Talk does not count.")
    images, told = Image.objects.count(), story()

    days_pass(29)
    assert Image.objects.count() == images
    days_pass(400)

    assert set(Image.objects.values_list("turn", flat=True)) == set(turns[2:])
    assert story() == told
    assert hurt(taproom, "a") == turns[0]
    assert taproom.dm.refused("rewind", turn=turns[1]) == "too_old"
    taproom.dm.send("rewind", turn=turns[2])
    assert taproom.wren.sheet["hp"] == 10


def test_old_prompts_and_finished_jobs_go_but_totals_and_reports_stay(taproom):
    turn, campaign = hurt(taproom), taproom.campaign
    for status in ("done", "cancelled", "failed", "held", "open"):
        job = Job.objects.create(campaign=campaign, turn=turn, kind="referee", status=status)
        words = {"system": "Rule.", "prompt": "A secret.", "answer": status}
        ModelCall.objects.create(campaign=campaign, job=job, role="referee", input_tokens=7, **words)
    taproom.wren.send("report", seq=taproom.wren.last["seq"])
    totals, evidence = usage.of(campaign), Report.objects.get().evidence

    days_pass(44)
    assert ModelCall.objects.filter(prompt="A secret.").count() == Job.objects.filter(kind="referee").count() == 5
    days_pass(2)

    assert sorted(ModelCall.objects.values_list("answer", "prompt", "system")) == [
        *[("", "", "")] * 3,
        ("held", "A secret.", "Rule."),
        ("open", "A secret.", "Rule."),
    ]
    assert set(Job.objects.values_list("status", flat=True)) == {"held", "open"}
    assert (usage.of(campaign), totals.roles[0].input_tokens) == (totals, 35)
    assert (Report.objects.get().evidence, evidence["calls"][0]["prompt"]) == (evidence, "A secret.")


def test_leftovers_go_and_what_is_still_in_use_stays(taproom):
    seat, now = taproom.wren.seat, timezone.now()
    for key, days in (("expired", -1), ("good", 1)):
        Session.objects.create(session_key=key, expire_date=now + timedelta(days=days))
    kept = [Draft.objects.create(seat=seat), Draft.objects.create(seat=seat, discarded=True, rolls=[[1, 1, 1, 1]])]
    rat = taproom.fight()
    kept.append(Draft.objects.create(seat=seat, id=rat))
    Draft.objects.bulk_create([Draft(seat=seat, discarded=True), Draft(seat=seat, id=taproom.wren.id)])
    for status in ("writing", "refused", "done"):
        Manuscript.objects.create(user=seat.user, status=status)

    days_pass(1)
    assert (Draft.objects.count(), Manuscript.objects.count(), Invite.objects.count()) == (5, 3, 1)
    days_pass(200)

    assert set(Draft.objects.all()) == set(kept)
    assert (Session.objects.get().pk, Manuscript.objects.get().status, Invite.objects.count()) == ("good", "writing", 0)


@pytest.mark.parametrize("given", ["-1", "soon", "1.5", "36501"])
def test_a_setting_that_is_no_number_of_days_stops_the_start(monkeypatch, given):
    monkeypatch.setenv("WAYSIDE_KEEP_UNDO_DAYS", given)

    with pytest.raises(Problem, match="WAYSIDE_KEEP_UNDO_DAYS must be a whole number of days"):
        keeping._count("KEEP_UNDO_DAYS", "days", 30, 36_500)
