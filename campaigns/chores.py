"""Upkeep that the site does once a day, on whichever worker comes to it first."""

import logging
import threading
from collections.abc import Callable
from datetime import timedelta

from django.db import Error
from django.utils import timezone

from campaigns import jobs
from campaigns.models import Chore

logger = logging.getLogger(__name__)

# The first look waits as long, so that a site's start is spent on its players.
LOOK_SECONDS = 300
EVERY = timedelta(days=1)
# One that failed, or died with its worker, is tried again after this.
LEASE = timedelta(hours=1)
LONGEST_FAILURE = 500

type Work = Callable[[], object]

CHORES: dict[str, Work] = {}


def daily[W: Work](name: str) -> Callable[[W], W]:
    """Declare a chore. Its name is stored, and it runs with no transaction open."""

    def declare(work: W) -> W:
        CHORES[name] = work
        return work

    return declare


def run_due() -> None:
    Chore.objects.bulk_create([Chore(name=name) for name in CHORES], ignore_conflicts=True)
    for name, work in CHORES.items():
        row, now = Chore.objects.filter(name=name), timezone.now()
        if not row.filter(due_at__lte=now).update(due_at=now + LEASE):
            continue
        try:
            work()
        except Exception as error:
            logger.exception("The daily chore %s failed, and will be tried again in an hour.", name)
            row.update(failure=str(error)[:LONGEST_FAILURE] or type(error).__name__)
        else:
            row.update(due_at=now + EVERY, failure="")


def run_forever(stop: threading.Event) -> None:
    while not stop.wait(LOOK_SECONDS):
        try:
            run_due()
        except Error as error:
            logger.warning("The daily chores wait for the database: %s", error)
        finally:
            jobs.release_connection()
