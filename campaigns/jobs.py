"""Jobs: rows that a worker leases, works on outside any transaction, and finishes by submitting a command."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.db import connection
from django.db.models import QuerySet
from django.utils import timezone

from campaigns import delivery, engine
from campaigns.models import Job
from campaigns.refusals import Refusal

logger = logging.getLogger(__name__)

LEASE_SECONDS = 20
RETRY_SECONDS = 1

type Handler = Callable[[Job], None]


@dataclass(frozen=True)
class Kind:
    handler: Handler
    attempts: int
    fallback: Handler | None
    lease_seconds: Callable[[], float]


KINDS: dict[str, Kind] = {}
# Told when a worker has finished with a job, whether or not it sent a command.
ENDED: list[Handler] = []


class Retry(Exception):
    """An expected failure, such as a model that did not answer."""


def job(
    kind: str,
    *,
    attempts: int = 2,
    fallback: Handler | None = None,
    lease_seconds: Callable[[], float] = lambda: LEASE_SECONDS,
) -> Callable[[Handler], Handler]:
    """Declare a kind of job. After `attempts` tries that raised or died with their worker, `fallback` finishes it."""

    def declare(handler: Handler) -> Handler:
        KINDS[kind] = Kind(handler, attempts, fallback, lease_seconds)
        return handler

    return declare


def due() -> QuerySet[Job]:
    return Job.objects.filter(status=Job.Status.OPEN, due_at__lte=timezone.now())


def lane_of(job: Job) -> QuerySet[Job]:
    """The open jobs in its lane, in order."""
    return Job.objects.filter(campaign_id=job.campaign_id, lane=job.lane, status=Job.Status.OPEN).order_by("ordinal")


def lease(job_id: str) -> Job | None:
    """Claim a job that is due. Of several workers that try at once, one gets it."""
    found = due().filter(id=job_id).first()
    if found is None or (found.lane and lane_of(found).filter(ordinal__lt=found.ordinal).exists()):
        return None
    until = timezone.now() + timedelta(seconds=KINDS[found.kind].lease_seconds())
    if not _held(found).update(attempts=found.attempts + 1, due_at=until, woken_at=None):
        return None
    found.attempts += 1
    return found


def run(job_id: str) -> None:
    leased = lease(job_id)
    if leased is None:
        return
    kind = KINDS[leased.kind]
    handler = kind.handler if leased.attempts <= kind.attempts else kind.fallback
    if handler is None or leased.attempts > kind.attempts * 2 + 1:
        _end(leased, Job.Status.FAILED)
        return
    release_connection()
    try:
        handler(leased)
    except Exception as error:
        logger.warning("A %s job failed: %s", leased.kind, error, exc_info=not isinstance(error, Retry))
        _held(leased).update(due_at=timezone.now() + timedelta(seconds=RETRY_SECONDS))
    else:
        _end(leased, Job.Status.DONE)


def _end(leased: Job, status: Job.Status) -> None:
    _held(leased).update(status=status)
    for tell in ENDED:
        tell(leased)
    if leased.lane and (following := lane_of(leased).first()):
        delivery.wake(following.id)


def submit(leased: Job, body: dict[str, Any]) -> None:
    """Finish a job with a command. A refusal means that the game has moved on, and the job is simply over."""
    try:
        engine.execute_as_server(leased.campaign_id, body, finishing=leased)
    except Refusal as refusal:
        if refusal.code == "busy":
            raise Retry(refusal.detail) from None
        if refusal.status == 400:
            raise


def release_connection() -> None:
    """Give this thread's database connection back to the pool before something slow."""
    if not connection.in_atomic_block:
        connection.close()


def _held(leased: Job) -> QuerySet[Job]:
    return Job.objects.filter(id=leased.id, status=Job.Status.OPEN, attempts=leased.attempts)
