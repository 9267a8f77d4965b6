"""Real workers, with calls that the scripted model holds open."""

import threading

import pytest
from django.contrib.auth.models import User

from campaigns import jobs, leases, seating, sweeper
from campaigns.models import Job, Lease
from llm import asking, calls
from llm.calls import Prompt
from llm.models import Role
from tests.model_server import Answer
from wayside.launcher.processes import wait_until


class Club:
    """Two workers, and campaigns whose calls hang unless they say `quick`."""

    def __init__(self, model):
        self.model, self.gate = model, threading.Event()
        self.workers = [sweeper.Sweeper(), sweeper.Sweeper()]
        self.owner = User.objects.create_user("dee")
        model.next_answer = lambda request: Answer(gate=None if "quick" in str(request["messages"]) else self.gate)

    def campaign(self):
        return seating.open_campaign(self.owner, "A table").campaign_id

    def queue(self, campaign, count=1, kind="call", text="slow"):
        made = Job.objects.bulk_create(Job(campaign_id=campaign, kind=kind, data={"text": text}) for _ in range(count))
        return [job.id for job in made]

    def sweep_until(self, condition):
        assert wait_until(lambda: [worker.sweep() for worker in self.workers] and condition(), 30)

    def finishes(self, job_ids):
        self.sweep_until(lambda: not Job.objects.filter(id__in=job_ids).exclude(status="done").exists())


@pytest.fixture
def club(transactional_db, model, monkeypatch):
    monkeypatch.setattr(jobs, "KINDS", {})
    asking.model_job("call")(lambda job: calls.make(job, Role.NARRATOR, Prompt("Tell.", job.data["text"])))
    jobs.job("plain")(lambda job: None)
    club = Club(model)
    yield club
    club.gate.set()
    for worker in club.workers:
        worker.finish()


def test_a_campaign_whose_every_call_hangs_holds_only_its_share_across_workers(club):
    hog, other = club.campaign(), club.campaign()
    for number, job_id in enumerate(club.queue(hog, 200)[:30]):
        club.workers[number % 2].start(job_id)
    club.sweep_until(lambda: len(club.model.bodies) >= leases.MOST_CALLS)

    club.finishes(club.queue(other, text="quick") + club.queue(hog, kind="plain"))
    # A rewind cancels jobs, but their threads are still waiting.
    Job.objects.filter(attempts=1, status="open").update(status="cancelled")
    assert [worker.sweep() for worker in club.workers] == [[], []]
    assert club.model.prompts.count("slow") == leases.MOST_CALLS

    last = Job.objects.filter(status="open").latest("ordinal").id
    Job.objects.filter(status="open").exclude(id=last).update(status="cancelled")
    club.gate.set()
    club.finishes([last])


def test_when_many_campaigns_hang_a_newcomer_has_a_thread_and_deadlines_never_wait(club, monkeypatch):
    for name, value in (("QUICK_THREADS", 1), ("CROWDED", 2), ("MOST_CALLS", 4)):
        monkeypatch.setattr(sweeper, name, value)
    club.workers = [sweeper.Sweeper()]
    first, second, third, fourth = (club.campaign() for _ in range(4))

    club.queue(first, 9)
    club.sweep_until(lambda: len(club.model.bodies) == 2)
    club.finishes(club.queue(second, text="quick"))
    for campaign in (second, third, fourth):
        club.queue(campaign, 9)
    club.sweep_until(lambda: club.model.prompts.count("slow") == 4)
    club.finishes([job for campaign in (first, fourth) for job in club.queue(campaign, 3, kind="plain")])

    assert sorted(leases.calls().values()) == [1, 1, 2]
    assert Lease.objects.filter(campaign=first, calls_model=True).count() == 2
