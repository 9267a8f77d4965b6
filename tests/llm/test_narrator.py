from django.db import connections
from django.utils import timezone

from campaigns import delivery, engine, jobs
from campaigns.models import Job
from campaigns.refusals import Refusal
from llm import drafts
from llm.models import ModelCall
from tests.cast import Table
from tests.llm.telling import job_of, prose, slip_into_the_snug, wound
from tests.model_server import INPUT_TOKENS, KEY, PROSE, Answer

CALM = {"thinking": False, "notice": ""}


def expire(job):
    Job.objects.filter(id=job.id).update(due_at=timezone.now())


def test_the_result_comes_first_and_the_models_prose_follows(taproom, model, work):
    model.script(Answer(thinking="Let me see."))
    turn = wound(taproom)

    assert taproom.wren.feed[-1]["text"] == "You take 3 fire damage."
    assert taproom.wren.view("status") == {"thinking": True, "notice": ""}
    assert model.requests == []

    work()

    assert [prose(each, turn) for each in (taproom.dm, *taproom.players)] == [[("model", PROSE)]] * 4
    assert taproom.wren.view("status") == CALM


def test_a_call_is_recorded_as_it_was_sent(taproom, model, work):
    wound(taproom)
    work()

    call, (request,) = ModelCall.objects.get(), model.requests
    assert (call.system, call.prompt) == (request["system"][0]["text"], model.prompts[0])
    assert (call.model, request["model"]) == ("claude-sonnet-5-6", "claude-sonnet-5-6")
    assert (call.answer, call.outcome, call.input_tokens, call.output_tokens) == (PROSE, "answered", INPUT_TOKENS, 6)
    assert call.seconds > 0
    assert KEY in str(model.headers[0])


def test_prose_that_fells_a_healthy_hero_changes_nothing(taproom, model, work):
    model.script(Answer("Wren falls, and does not get up."))
    wound(taproom)
    rows = taproom.rows()

    work()

    assert taproom.rows() == rows
    assert (taproom.wren.sheet["hp"], taproom.wren.sheet["life"]) == (9, "up")
    assert taproom.wren.texts[-2:] == ["You take 3 fire damage.", "Wren falls, and does not get up."]


def test_drafts_hold_all_the_text_so_far_and_reach_only_the_audience(taproom, model, work, frames, monkeypatch):
    monkeypatch.setattr(drafts, "EVERY_SECONDS", 0)
    model.script(Answer("One candle gutters."))
    turn = slip_into_the_snug(taproom.wren)

    sent = frames(work)

    assert sent.keys() == {taproom.wren.seat_id, taproom.dm.seat_id}
    *drafted, last, ended = sent[taproom.wren.seat_id]
    texts = ["One", "One candle", "One candle gutters."]
    assert drafted == [{"draft": job_of(turn).id, "turn": turn, "text": text} for text in texts]
    assert [entry["text"] for entry in last["entries"]] == texts[-1:]
    assert "status" in ended["stale"]


def test_drafts_are_throttled(taproom, model, work, frames, monkeypatch):
    monkeypatch.setattr(drafts, "EVERY_SECONDS", 3600)
    wound(taproom)

    assert [frame["text"] for frame in frames(work)[taproom.wren.seat_id] if "draft" in frame] == ["Dust"]


def test_others_cannot_tell_that_a_passage_is_being_written_or_has_failed(taproom, model, work, frames):
    model.default = Answer(status=500)
    slip_into_the_snug(taproom.wren)

    assert [each.view("status")["thinking"] for each in (taproom.dm, *taproom.players)] == [True, True, False, False]
    assert taproom.ilsa.seat_id not in frames(work)
    assert taproom.ilsa.view("status") == CALM
    assert taproom.dm.view("status")["notice"]


def test_scheduling_a_passage_refreshes_the_status(taproom, model, frames):
    (frame,) = frames(lambda: wound(taproom))[taproom.wren.seat_id]

    assert "status" in frame["stale"]


def test_a_provider_that_is_down_is_named_as_unreachable(taproom, model, work):
    model.__exit__()
    wound(taproom)

    work()

    assert "could not be reached" in taproom.wren.view("status")["notice"]


def test_a_retry_that_works_withdraws_the_broken_draft_and_leaves_no_notice(taproom, model, work, frames):
    model.script(Answer("Broken words", truncate=True), Answer("Whole."))
    turn = wound(taproom)

    sent = frames(work)[taproom.wren.seat_id]

    assert [frame["text"] for frame in sent if "draft" in frame] == ["Broken", "", "Whole."]
    assert prose(taproom.wren, turn) == [("model", "Whole.")]
    assert taproom.wren.view("status") == CALM


def test_the_notice_goes_when_the_model_is_back(taproom, model, work):
    model.script(Answer(status=500), Answer(status=500))
    for expected in (True, False):
        wound(taproom)
        work()

        assert bool(taproom.wren.view("status")["notice"]) is expected


def test_characters_that_postgres_cannot_store_are_dropped(taproom, model, work):
    model.script(Answer("A\x00 spark\ud800."))
    turn = wound(taproom)

    work()

    assert prose(taproom.wren, turn) == [("model", "A spark.")]


def test_a_job_delivered_twice_is_told_and_paid_for_once(taproom, model):
    turn = wound(taproom)

    for _ in range(2):
        jobs.run(job_of(turn).id)

    assert prose(taproom.wren, turn) == [("model", PROSE)]
    assert len(model.requests) == 1


def test_a_dead_workers_job_is_taken_over_and_its_late_answer_is_dropped(taproom, model, work):
    turn = wound(taproom)
    stalled = jobs.lease(job_of(turn).id)
    expire(stalled)
    model.script(Answer("In time."), Answer("Too late."))

    work()
    jobs.KINDS["narrate"].handler(stalled)

    assert prose(taproom.wren, turn) == [("model", "In time.")]


def test_an_answer_that_could_not_be_stored_is_not_bought_again(taproom, model, work, monkeypatch):
    def busy(*args, **kwargs):
        raise Refusal("busy", "The table is busy.", 429)

    turn = wound(taproom)
    with monkeypatch.context() as patch:
        patch.setattr(engine, "execute_as_server", busy)
        jobs.run(job_of(turn).id)
    assert prose(taproom.wren, turn) == []

    work()

    assert prose(taproom.wren, turn) == [("model", PROSE)]
    assert len(model.requests) == 1


def test_a_job_that_outlives_the_provider_is_told_in_stock_phrases(taproom, model, work, settings):
    turn = wound(taproom)
    settings.LLM_PROVIDER = "none"

    work()

    assert [source for source, _ in prose(taproom.wren, turn)] == ["template"]


def test_a_rewind_cancels_a_waiting_job(taproom, model, work):
    taproom.dm.send("rewind", turn=wound(taproom))

    work()

    assert model.requests == []
    assert taproom.wren.view("status") == CALM


def test_an_answer_that_arrives_after_a_rewind_is_dropped(taproom, model):
    turn = wound(taproom)
    leased = jobs.lease(job_of(turn).id)
    taproom.dm.send("rewind", turn=turn)

    jobs.KINDS["narrate"].handler(leased)

    assert ModelCall.objects.get().answer == PROSE
    assert PROSE not in taproom.wren.texts + taproom.dm.texts


def test_prose_is_undone_with_the_turn_that_it_tells_of_and_no_other(taproom, model, work):
    first = wound(taproom)
    later = taproom.wren.send("move", to=[3, 3]).turn
    work()

    taproom.dm.send("rewind", turn=later)
    assert PROSE in taproom.wren.texts

    taproom.dm.send("rewind", turn=first)
    assert PROSE not in taproom.wren.texts


def test_no_seat_can_pass_its_words_off_as_the_models(taproom):
    assert taproom.dm.refused("tell_passage", about="x", seats=[], text="Hi", source="model") == "unknown_command"


def test_no_database_connection_is_held_during_a_call(transactional_db, model, work, monkeypatch):
    table, held = Table(), []
    work()
    wound(table)
    database = connections["default"]
    monkeypatch.setattr(delivery, "publish", lambda *_: held.append(database.connection is not None))

    work()

    assert held[0] is False
    assert held[-1] is True
