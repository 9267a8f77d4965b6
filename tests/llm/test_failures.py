"""Whatever goes wrong behind either SDK, play goes on and nothing is applied twice."""

import json
import threading

import pytest
from django.utils import timezone

from campaigns import jobs
from campaigns.models import Job
from llm import calls, setup
from llm.models import ModelCall, Outcome
from tests.cast import Table, pack
from tests.llm.telling import job_of, prose, wound
from tests.model_server import PROSE, Answer

pytestmark = pytest.mark.parametrize("model", ["anthropic", "openai"], indirect=True)

# Nothing stops it from going through twice, so a repeat would show.
PAY = {"steps": [{"do": "give", "who": "ilsa", "gp": 1}]}
WITH_COINS = pack(wren={"gp": 10})
CALM = {"thinking": False, "notice": ""}


def failures(text):
    """Each carries an answer that would have been good."""
    return [
        (Answer(text, status=429), Outcome.BUSY),
        (Answer(text, status=529), Outcome.BUSY),
        (Answer(text, overload=True), Outcome.BUSY),
        (Answer(text, stop_reason="refusal"), Outcome.REFUSED),
        (Answer(text, truncate=True), Outcome.TRUNCATED),
        (Answer(text, stop_reason="max_tokens"), Outcome.TRUNCATED),
        (Answer(text, status=401), Outcome.BAD_KEY),
        (Answer(text, hang=True), Outcome.TIMED_OUT),
        (Answer(text, gate=threading.Event()), Outcome.TIMED_OUT),
    ]


MISFITS = [
    (Answer("Wren pays Ilsa."), Outcome.INVALID),
    (Answer(json.dumps({"steps": [{"do": "attack", "who": "dragon"}]})), Outcome.INVALID),
]


@pytest.fixture
def fail(model, settings):
    calls.provider(setup.current().provider)

    def always(answer):
        model.default, settings.LLM_TIMEOUT = answer, 0.1 if answer.hang or answer.gate else 60

    return always


@pytest.fixture
def table(db):
    """No DM, and no job left over from sitting down."""
    made = Table(WITH_COINS, gm="ai", dm=False)
    Job.objects.update(status=Job.Status.CANCELLED)
    return made


def pay(table):
    turn = table.wren.send("do", text="I hand Ilsa a coin").turn
    return Job.objects.get(turn=turn, kind="referee")


def outcomes(job):
    return list(ModelCall.objects.filter(job=job).order_by("id").values_list("outcome", flat=True))


def test_prose_that_fails_twice_is_told_in_stock_phrases(taproom, model, work, fail):
    for answer, outcome in failures(PROSE):
        fail(answer)
        turn = wound(taproom, amount=1)
        work("narrate")

        assert outcomes(job_of(turn)) == [outcome] * 2
        assert [source for source, _ in prose(taproom.wren, turn)] == ["template"]
        assert taproom.wren.view("status") == {
            "thinking": False,
            "notice": f"The model {outcome.label}, so the story goes on in stock phrases.",
        }


def test_a_reading_that_fails_twice_changes_nothing_and_play_goes_on(table, model, work, fail):
    for answer, outcome in failures(json.dumps(PAY)) + MISFITS:
        fail(answer)
        job = pay(table)
        assert [each.view("status")["thinking"] for each in (table.wren, table.ilsa)] == [True, False]
        work("referee")

        assert outcomes(job) == [outcome] * 2
        assert (table.wren.sheet["purse_cp"], table.wren.view("decisions")["decisions"]) == (1000, [])
        assert outcome.label in table.wren.view("status")["notice"]
        assert table.ilsa.view("status") == CALM

    fail(Answer(json.dumps(PAY)))
    pay(table)
    work("referee")
    assert table.wren.sheet["purse_cp"] == 900
    assert table.wren.view("status")["notice"] == ""


def test_a_reading_that_works_at_the_second_try_is_applied_once(table, model, work):
    for paid, answer in enumerate([Answer(json.dumps(PAY), overload=True), *(each for each, _ in MISFITS)], 1):
        model.shaped("Reading", answer, PAY)
        pay(table)
        work("referee")

        assert table.wren.sheet["purse_cp"] == 1000 - 100 * paid
    assert "dragon" in model.prompts[-1]


def test_a_job_that_is_delivered_twice_or_taken_over_is_applied_once(table, model):
    model.default = Answer(json.dumps(PAY))
    stalled = jobs.lease(pay(table).id)
    Job.objects.filter(id=stalled.id).update(due_at=timezone.now())

    jobs.run(stalled.id)
    jobs.run(stalled.id)
    assert outcomes(stalled) == [Outcome.ANSWERED]
    jobs.KINDS["referee"].handler(stalled)

    assert table.wren.sheet["purse_cp"] == 900


def test_answers_that_arrive_after_a_rewind_are_dropped(db, model, monkeypatch):
    table = Table(WITH_COINS, gm="ai")
    Job.objects.update(status=Job.Status.CANCELLED)
    model.shaped("Reading", PAY)
    send = calls._send
    for start in (lambda: pay(table), lambda: job_of(wound(table))):
        job = start()

        def late(*call, job=job):
            reply = send(*call)
            table.dm.send("rewind", turn=job.turn)
            return reply

        monkeypatch.setattr(calls, "_send", late)
        jobs.run(job.id)

        assert outcomes(job) == [Outcome.ANSWERED]
    assert table.wren.sheet["purse_cp"] == 1000
    assert PROSE not in table.wren.texts
    assert table.wren.view("status") == CALM
