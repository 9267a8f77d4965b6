import pytest

from campaigns import delivery, jobs
from campaigns.models import Job
from tests.model_server import KEY, ModelServer


@pytest.fixture
def model(settings, monkeypatch):
    """A scripted provider. No worker is woken: a test runs the jobs itself, with `work`."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(delivery, "wake", lambda job_id: None)
    monkeypatch.setattr(jobs, "RETRY_SECONDS", 0)
    with ModelServer() as server:
        settings.LLM_PROVIDER, settings.LLM_BASE_URL, settings.LLM_API_KEY = "anthropic", server.url, KEY
        settings.LLM_TIMEOUT = 60
        yield server


@pytest.fixture
def work():
    """Runs narration jobs as a worker would, retries included, until none is due."""

    def run_all():
        while due := jobs.due().filter(kind="narrate").order_by("due_at").first():
            jobs.run(due.id)
        assert not Job.objects.filter(status=Job.Status.FAILED).exists()

    return run_all
