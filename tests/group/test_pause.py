from datetime import timedelta

from django.forms.models import model_to_dict
from django.utils import timezone

from campaigns import jobs
from campaigns.models import EventRecord, Job, TurnRecord
from tests.cast import Table
from tests.group.people import change, spectator
from tests.llm import conftest

model, work = conftest.model, conftest.work


def later(monkeypatch, **span):
    then = timezone.now() + timedelta(**span)
    monkeypatch.setattr(timezone, "now", lambda: then)
    for job in jobs.due():
        jobs.run(job.id)


def paused(table):
    return table.dm.view("pause")["paused"]


def test_a_pause_looks_and_is_recorded_the_same_whoever_asks(taproom):
    everyone, traces = [taproom.dm, *taproom.players], []
    for asker in (taproom.dm, taproom.wren):
        turn = asker.send("pause", "a-key", actor=taproom.wren.id).turn
        record = model_to_dict(TurnRecord.objects.get(key=turn), exclude=["id", "key", "at"])
        events = list(EventRecord.objects.filter(turn=turn).values("kind", "data"))
        traces.append([record, events, [(each.last["text"], each.view("pause")) for each in everyone]])
        for each in everyone:
            assert paused(taproom)
            each.send("resume")

    assert traces[0] == traces[1]
    assert traces[0][0]["seat"] is None
    assert not paused(taproom)
    assert not TurnRecord.objects.filter(command__type="resume", seat__isnull=False).exists()


def test_nobody_overrides_a_pause_and_nobody_holds_it_by_vanishing(taproom, monkeypatch, frames):
    watcher = spectator(taproom)
    watcher.send("pause")
    taproom.dm.send("resume")
    assert list(frames(lambda: taproom.wren.send("resume"))) == [taproom.wren.seat_id]
    for each in (taproom.ilsa, taproom.brom, taproom.dm):
        each.send("resume")
    assert taproom.wren.refused("move", to=[3, 3]) == "paused"

    watcher.send("pause")
    later(monkeypatch, hours=1)
    assert paused(taproom)
    assert taproom.dm.last["text"] == "Someone needs longer, so the game stays paused."

    taproom.dm.send("resume")
    later(monkeypatch, minutes=2)
    assert paused(taproom)
    later(monkeypatch, minutes=1)
    assert not paused(taproom)


def test_a_break_is_the_dms_to_end_until_someone_else_needs_it(taproom):
    spectator(taproom)
    change(taproom.brom, is_away=True)
    assert taproom.wren.refused("pause", openly=True) == "forbidden"
    taproom.dm.send("pause", openly=True)
    assert taproom.wren.refused("resume") == "forbidden"
    taproom.ilsa.send("pause")
    taproom.dm.send("resume")
    taproom.wren.send("resume")
    assert paused(taproom)

    taproom.ilsa.send("resume")
    assert not paused(taproom)


def test_the_models_work_waits_out_a_pause_and_is_not_paid_for_twice(db, model, work, monkeypatch):
    table = Table(gm="ai")
    work()
    table.wren.send("go", exit="north")
    submit, before = jobs.submit, len(model.bodies)

    def interrupted(job, body):
        table.ilsa.send("pause")
        submit(job, body)

    with monkeypatch.context() as patch:
        patch.setattr(jobs, "submit", interrupted)
        work("narrate")
    waiting = Job.objects.filter(kind="narrate", status=Job.Status.HELD).count()
    assert len(model.bodies) == before + 1
    assert table.wren.feed[-1]["text"] == "The game is paused."

    for each in (table.dm, *table.players):
        each.send("resume")
    work("narrate")
    assert table.wren.feed[-1]["data"]["source"] == "model"
    assert len(model.bodies) == before + waiting


def test_what_a_rewind_brings_back_in_a_pause_waits_too(db, model, work):
    table = Table(gm="ai")
    table.wren.send("do", text="I juggle the mugs.")
    ruled = table.dm.answer(choice="deny").turn
    table.ilsa.send("pause")
    table.dm.send("rewind", turn=ruled)
    work()

    assert model.bodies == []
    assert table.dm.decision["kind"] == "ruling"
