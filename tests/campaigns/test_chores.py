from datetime import timedelta

import pytest
from django.db.models import F

from campaigns import chores
from campaigns.models import Chore


@pytest.fixture
def done(db, monkeypatch):
    monkeypatch.setattr(chores, "CHORES", {})
    return []


def later(**time):
    Chore.objects.update(due_at=F("due_at") - timedelta(**time))
    chores.run_due()


def test_a_chore_runs_once_a_day_even_if_another_worker_looks_while_it_runs(done):
    chores.daily("sweep")(lambda: (done.append("swept"), chores.run_due()))

    chores.run_due()
    later(hours=23)
    assert done == ["swept"]
    later(hours=1)
    assert done == ["swept", "swept"]


def test_a_chore_that_fails_is_tried_again_in_an_hour_and_holds_up_no_other(done):
    chores.daily("spill")(lambda: (done.append("spilt"), 1 / 0))
    chores.daily("sweep")(lambda: done.append("swept"))

    chores.run_due()
    later(minutes=59)
    later(minutes=1)

    assert done == ["spilt", "swept", "spilt"]
    assert dict(Chore.objects.values_list("name", "failure")) == {"spill": "division by zero", "sweep": ""}
