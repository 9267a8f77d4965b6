from datetime import datetime, timedelta

import pytest
from django.utils import timezone

from campaigns import jobs


@pytest.fixture
def later(db):
    """`later(hours=2)` moves the server's clock on, and does what a worker would find due by then."""
    ahead = timedelta()

    class Shifted(datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime.now(tz) + ahead

    def move(work=True, **length):
        nonlocal ahead
        ahead += timedelta(**length)
        while work and (due := jobs.due().order_by("due_at").first()):
            jobs.run(due.id)
            due.refresh_from_db()
            assert due.status == "done", due.kind

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(timezone, "datetime", Shifted)
        yield move
