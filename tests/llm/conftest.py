import pytest
from django.db.models import Q
from django.utils import timezone

from campaigns import delivery, jobs
from campaigns.models import Job
from tests.model_server import ModelServer

MOST_JOBS = 200


@pytest.fixture
def model(request, settings, monkeypatch):
    """A scripted provider. No worker is woken: a test runs the jobs itself, with `work`."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(delivery, "wake", lambda job_id: None)
    monkeypatch.setattr(jobs, "RETRY_SECONDS", 0)
    with ModelServer(getattr(request, "param", "anthropic")) as server:
        server.serve(settings)
        yield server


@pytest.fixture
def work():
    """Runs the model's jobs, or those of some kinds, as a worker would, with retries but without waiting for a lull."""

    def run_all(*kinds):
        wanted = Job.objects.filter(status="open").filter(Q(kind__in=kinds) if kinds else ~Q(kind="deadline"))
        for _ in range(MOST_JOBS):
            wanted.filter(attempts=0).update(due_at=timezone.now())
            if not (due := (wanted & jobs.due()).order_by("ordinal").first()):
                break
            jobs.run(due.id)
        assert not due, "Jobs keep making jobs, or wait behind one of another kind."
        assert not Job.objects.filter(status=Job.Status.FAILED).exists()

    return run_all
