import gc

import pytest
from django.test import TransactionTestCase

from campaigns import delivery
from tests import stored
from tests.cast import Table

# These patch only how jobs and frames leave. The last is pytest-django's own, which every test gets.
LEAVE_OPENINGS_ALONE = {"frames", "model", "_template_string_if_invalid_marker"}


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(scope="session")
def django_db_use_migrations():
    """Tables are made straight from the models. Every test that starts a real site runs on the migrations."""
    return False


@pytest.fixture(scope="session", autouse=True)
def quick_flush():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(TransactionTestCase, "_fixture_teardown", lambda case: stored.empty())
        yield


@pytest.fixture(autouse=True)
def openings(request):
    """A test that patches the game or watches its commits, itself or by a fixture, makes its campaign for real."""
    info = request.node._fixtureinfo
    fixtures = (found[-1] for name, found in info.name2fixturedefs.items() if name not in LEAVE_OPENINGS_ALONE)
    asked_for = {*info.argnames, *(name for fixture in fixtures for name in fixture.argnames)}
    stored.OPENINGS.allowed = {"monkeypatch", "django_capture_on_commit_callbacks"}.isdisjoint(asked_for)


@pytest.fixture
def taproom(db):
    return Table()


@pytest.fixture
def frames(monkeypatch, django_capture_on_commit_callbacks):
    """Runs a function and returns what it handed to Redis on commit, as {seat id: [frame]}."""

    def published_by(act):
        sent, publish = {}, delivery.publish

        def watch(campaign_id, frames):
            for seat_id, frame in frames.items():
                sent.setdefault(seat_id, []).append(frame)
            publish(campaign_id, frames)

        with monkeypatch.context() as patch:
            patch.setattr(delivery, "publish", watch)
            with django_capture_on_commit_callbacks(execute=True):
                act()
        return sent

    return published_by
