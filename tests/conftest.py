import pytest

from campaigns import delivery
from tests.cast import Table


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
