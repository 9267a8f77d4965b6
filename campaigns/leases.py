"""Who is at work on what, across all workers. It caps a campaign's calls to the model, and shows up a dead worker."""

from collections import Counter
from collections.abc import Collection
from datetime import timedelta

from django.db import connection, transaction
from django.utils import timezone

from campaigns.models import Job, Lease

# The most calls to the model that one campaign has under way.
MOST_CALLS = 6
LIFE = timedelta(seconds=8)


def calls() -> Counter[str]:
    """How many each campaign has under way."""
    return Counter(Lease.objects.filter(calls_model=True).values_list("campaign", flat=True))


def has_room(campaign_id: str, most: int) -> bool:
    """Whether it may make another call. The answer holds until this transaction ends, and delays no command."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_xact_lock(hashtext('calls'), hashtext(%s))", [campaign_id])
    return Lease.objects.filter(campaign=campaign_id, calls_model=True).count() < most


def take(job: Job, *, calls_model: bool) -> Lease:
    return Lease.objects.create(
        campaign=job.campaign_id, job=job.id, attempt=job.attempts, calls_model=calls_model, until=timezone.now() + LIFE
    )


def renew(lease_ids: Collection[int]) -> None:
    now = timezone.now()
    Lease.objects.filter(id__in=lease_ids, until__lt=now + LIFE * 0.75).update(until=now + LIFE)


def give_back(lease: Lease) -> None:
    Lease.objects.filter(id=lease.id).delete()


def reclaim() -> None:
    """A job whose worker has gone quiet falls due at once, however long its call was allowed."""
    now = timezone.now()
    for lease in Lease.objects.filter(until__lt=now):
        with transaction.atomic():
            if Lease.objects.filter(id=lease.id, until__lt=now).delete()[0]:
                Job.objects.filter(id=lease.job, status=Job.Status.OPEN, attempts=lease.attempt).update(due_at=now)
