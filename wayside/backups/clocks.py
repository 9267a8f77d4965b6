"""The time that a site spent in a backup is not counted against its players."""

from datetime import datetime, timedelta

from django.db.models import F, Func
from django.db.models.functions import Greatest
from django.utils import timezone

from campaigns import journal
from campaigns.models import Campaign, Decision, Job, Motion

# For the host to start the site, and the players to come back to it.
GRACE = timedelta(minutes=10)


def give_back_the_time(since: datetime) -> None:
    """Each wait for people gets the time that it had left. Any other job, leased or not, simply falls due."""
    now = timezone.now()

    def later(column: str) -> Func:
        return Greatest(F(column) + (now - since), now + GRACE)

    # A paused game gives its decisions back their time when it goes on.
    with journal.unjournalled():
        Decision.objects.filter(answer__isnull=True, campaign__paused_at=None).update(deadline=later("deadline"))
    Motion.objects.filter(campaign__paused_at=None).update(deadline=later("deadline"))
    Campaign.objects.exclude(resumes_at=None).update(resumes_at=later("resumes_at"))
    waits = Job.objects.filter(status=Job.Status.OPEN, kind__in=["deadline", "motion", "end_pause"])
    waits.update(due_at=later("due_at"))
