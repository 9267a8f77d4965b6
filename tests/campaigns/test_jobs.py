from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.db import OperationalError, connection
from django.utils import timezone

from campaigns import jobs, leases, sweeper
from campaigns.models import Job, Lease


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
    assert jobs.lease(job) is None
    let_time_pass()
    assert jobs.lease(job)


def test_a_dead_workers_job_falls_due_long_before_its_time_is_up_and_a_live_ones_does_not(queue):
    dead, live = jobs.lease(queue(fail)), jobs.lease(queue(fail))
    Lease.objects.update(until=timezone.now())

    leases.renew([live.lease.id])
    leases.reclaim()

    assert (list(jobs.ready()), list(Lease.objects.all())) == ([dead], [live.lease])


def test_after_an_outage_the_living_have_time_to_renew_before_the_dead_are_found(queue, monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: 0)
    monkeypatch.setattr(sweeper, "time", clock)
    worker, dead, live = sweeper.Sweeper(), jobs.lease(queue(fail)), jobs.lease(queue(fail))
    monkeypatch.setattr(worker, "start", lambda job_id: None)
    Lease.objects.update(until=timezone.now())

    def sweep_at(seconds):
        clock.monotonic = lambda: seconds
        worker.sweep()
        return list(jobs.ready())

    def away(*_):
        raise OperationalError

    for seconds in range(60):
        with connection.execute_wrapper(away), pytest.raises(OperationalError):
            sweep_at(seconds)
    assert sweep_at(60) == sweep_at(62) == []
    leases.renew([live.lease.id])
    assert sweep_at(64) == [dead]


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


def test_a_job_waits_for_those_before_it_in_its_lane_and_for_no_others(queue):
    first, second, apart, also_apart = (queue(note("Done.")) for _ in range(4))
    Job.objects.filter(id__in=[first, second]).update(lane="one")

    assert {job.id for job in jobs.ready()} == {first, apart, also_apart}
    jobs.run(first)
    assert {job.id for job in jobs.ready()} == {second, apart, also_apart}
    assert not Lease.objects.exists()
