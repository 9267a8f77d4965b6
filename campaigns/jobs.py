"""Jobs: rows that a worker leases, works on outside any transaction, and finishes by submitting a command."""

import logging
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, Literal

from django.db import OperationalError, connection, transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from campaigns import delivery, engine, leases
from campaigns.models import Job
from campaigns.refusals import Refusal

logger = logging.getLogger(__name__)

LEASE_SECONDS = 20
RETRY_SECONDS = 1
# Classes of SQLSTATE: the connection, resources, a shutdown, and the disk.
_OUTAGES = ("08", "53", "57P", "58")

type Handler = Callable[[Job], None]


@dataclass(frozen=True)
class Kind:
    handler: Handler
    attempts: int
    fallback: Handler | None
    lease_seconds: Callable[[], float]
    calls_model: bool = False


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
    calls_model: bool = False,
) -> Callable[[Handler], Handler]:
    """Declare a kind of job. After `attempts` tries that raised or died with their worker, `fallback` finishes it."""

    def declare(handler: Handler) -> Handler:
        KINDS[kind] = Kind(handler, attempts, fallback, lease_seconds, calls_model)
        return handler

    return declare


def due() -> QuerySet[Job]:
    return Job.objects.filter(status=Job.Status.OPEN, due_at__lte=timezone.now())


def lane_of(job: Job) -> QuerySet[Job]:
    """The open jobs in its lane, in order."""
    return Job.objects.filter(campaign_id=job.campaign_id, lane=job.lane, status=Job.Status.OPEN).order_by("ordinal")


def ready() -> QuerySet[Job]:
    """Those that are due, and first in their lanes."""
    ahead = Job.objects.filter(campaign=OuterRef("campaign"), lane=OuterRef("lane"), status=Job.Status.OPEN)
    return due().exclude(Exists(ahead.exclude(lane="").filter(ordinal__lt=OuterRef("ordinal"))))


def will_call(job: Job) -> bool:
    """Whether its next attempt may call the model. A fallback never does."""
    kind = KINDS.get(job.kind)
    return kind is not None and kind.calls_model and job.attempts < kind.attempts


def lease(job_id: str, most_calls: int = leases.MOST_CALLS) -> Job | None:
    """Claim a job that is ready, unless its campaign has its fill of calls. Of several workers, one gets it."""
    found = ready().filter(id=job_id).first()
    if found is None:
        return None
    calls_model, until = will_call(found), timezone.now() + timedelta(seconds=KINDS[found.kind].lease_seconds())
    with transaction.atomic():
        if calls_model and not leases.has_room(found.campaign_id, most_calls):
            return None
        if not _held(found).update(attempts=found.attempts + 1, due_at=until):
            return None
        found.attempts += 1
        found.lease = leases.take(found, calls_model=calls_model)
    return found


def run(job_id: str) -> None:
    """Do a job on this thread, if it is ready."""
    if leased := lease(job_id):
        work(leased)


def work(leased: Job) -> None:
    started = time.monotonic()
    outcome = _attempt(leased)
    if outcome == "retry":
        leases.give_back(leased.lease)
    else:
        _end(leased, Job.Status.FAILED if outcome == "failed" else Job.Status.DONE)
    about = {"kind": leased.kind, "campaign": leased.campaign_id, "job": leased.id, "attempt": leased.attempts}
    logger.info("A job ended.", extra=about | {"outcome": outcome, "ms": round((time.monotonic() - started) * 1000)})


def _attempt(leased: Job) -> Literal["done", "fell_back", "retry", "failed"]:
    kind = KINDS[leased.kind]
    handler = kind.handler if leased.attempts <= kind.attempts else kind.fallback
    if handler is None or leased.attempts > kind.attempts * 2 + 1:
        return "failed"
    release_connection()
    try:
        handler(leased)
    except Exception as error:
        outage = is_outage(error)
        logger.warning("A %s job failed: %s", leased.kind, error, exc_info=not (outage or isinstance(error, Retry)))
        release_connection()
        # A full disk must not use up a deadline's tries. What costs money, or must not be done twice, still counts.
        free = outage and kind.attempts > 1 and not leased.lease.calls_model
        _held(leased).update(attempts=leased.attempts - free, due_at=timezone.now() + timedelta(seconds=RETRY_SECONDS))
        return "retry"
    return "done" if handler is kind.handler else "fell_back"


def is_outage(error: Exception) -> bool:
    """Whether the database is away or out of room, as opposed to refusing this piece of work."""
    state = getattr(error.__cause__, "sqlstate", None)
    return isinstance(error, OperationalError) and (state is None or state.startswith(_OUTAGES))


def _end(leased: Job, status: Job.Status) -> None:
    _held(leased).update(status=status)
    leases.give_back(leased.lease)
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
