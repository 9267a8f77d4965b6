from datetime import timedelta

import pytest
from django.utils import timezone

from campaigns import jobs, sweeper
from campaigns.models import Job


def note(text):
    return lambda job: jobs.submit(job, {"type": "note", "text": text})


def fail(job):
    raise jobs.Retry("No answer.")


@pytest.fixture
def queue(taproom, monkeypatch):
    def add(handler, fallback=None):
        monkeypatch.setitem(jobs.KINDS, "test", jobs.Kind(handler, 2, fallback, lambda: 60))
        return Job.objects.create(campaign=taproom.campaign, kind="test").id

    return add


def let_time_pass():
    Job.objects.update(due_at=timezone.now() - timedelta(seconds=1))


def test_a_job_delivered_twice_applies_once(taproom, queue):
    job = queue(note("Done."))

    jobs.run(job)
    jobs.run(job)

    assert taproom.wren.texts.count("Done.") == 1


def test_a_leased_job_is_nobody_elses_until_its_lease_runs_out(queue):
    job = queue(note("Done."))

    assert jobs.lease(job)
    assert (jobs.lease(job), sweeper.sweep()) == (None, [])
    let_time_pass()
    assert sweeper.sweep() == [job]


def test_a_slow_worker_whose_job_was_taken_over_changes_nothing(taproom, queue):
    job = queue(note("From the second."))
    slow = jobs.lease(job)
    let_time_pass()
    second = jobs.lease(job)

    note("From the first.")(slow)
    note("From the second.")(second)

    assert [text for text in taproom.wren.texts if text.startswith("From")] == ["From the second."]


@pytest.mark.parametrize(("fallback", "status"), [(note("Fell back."), "done"), (None, "failed"), (fail, "failed")])
def test_a_job_that_keeps_failing_falls_back_or_fails(taproom, queue, fallback, status):
    job = queue(fail, fallback)

    for _ in range(7):
        jobs.run(job)
        let_time_pass()

    assert Job.objects.get().status == status
    assert taproom.wren.texts.count("Fell back.") == (status == "done")


def test_the_sweeper_does_not_wake_a_waiting_job_on_every_pass(queue):
    job = queue(note("Done."))

    assert (sweeper.sweep(), sweeper.sweep()) == ([job], [])
