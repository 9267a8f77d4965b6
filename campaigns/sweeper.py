"""Wakes a worker for each job that is due: deadlines, retries, expired leases and wake-ups that were lost."""

import logging
import threading
from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from campaigns import delivery, jobs
from campaigns.models import Job

logger = logging.getLogger(__name__)

EVERY_SECONDS = 0.5
# A job that still waits this long after a wake-up gets another.
PATIENCE = timedelta(seconds=5)


def sweep() -> list[str]:
    now = timezone.now()
    forgotten = jobs.due().filter(Q(woken_at=None) | Q(woken_at__lt=now - PATIENCE))
    job_ids = list(forgotten.order_by("due_at").values_list("id", flat=True)[:500])
    Job.objects.filter(id__in=job_ids).update(woken_at=now)
    for job_id in job_ids:
        delivery.wake(job_id)
    return job_ids


def run_forever(stop: threading.Event) -> None:
    while not stop.wait(EVERY_SECONDS):
        try:
            sweep()
        except Exception as error:
            logger.warning("The sweeper will try again: %s", error)
        finally:
            jobs.release_connection()
