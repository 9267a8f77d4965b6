"""A worker's threads, and the sweep that finds them work: deadlines, retries, and jobs whose wake-up was lost.

Calls to the model have threads of their own, so nothing else ever waits for one. None of this needs Redis.
"""

import logging
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from campaigns import jobs, leases
from campaigns.models import Job

logger = logging.getLogger(__name__)

EVERY_SECONDS = 0.5
QUICK_THREADS = 16
MOST_CALLS = 96
# Past this many calls, the threads that are left are kept for campaigns that have none.
CROWDED = 48
# A gap this long between sweeps may have let leases lapse, and a living worker renews its own as soon after.
LAPSE_SECONDS = leases.LIFE.total_seconds() / 2


class Sweeper:
    def __init__(self) -> None:
        self._quick = ThreadPoolExecutor(QUICK_THREADS, "job")
        # Every quick thread may be admitting a call at the moment when the last place goes.
        self._slow = ThreadPoolExecutor(MOST_CALLS + QUICK_THREADS, "call")
        self._queued: set[str] = set()
        self._leases: set[int] = set()
        self._calls: set[int] = set()
        self._swept_at = self._steady_since = time.monotonic()

    def start(self, job_id: str) -> None:
        """Have a thread try a job. One that may not start yet is left for a later sweep."""
        if job_id not in self._queued:
            self._queued.add(job_id)
            self._quick.submit(self._begin, job_id)

    def sweep(self) -> list[str]:
        leases.renew(list(self._leases))
        ready = list(jobs.ready().order_by("due_at").only("campaign_id", "kind", "attempts"))
        chosen = [job.id for job in ready if not jobs.will_call(job)]
        chosen += self._fairly([job for job in ready if jobs.will_call(job)])
        for job_id in chosen:
            self.start(job_id)
        self._reclaim()
        return chosen

    def run_until(self, stop: threading.Event) -> None:
        failing = False
        while not stop.wait(EVERY_SECONDS):
            try:
                self.sweep()
                failing = False
            except Exception as error:
                if not failing:
                    logger.warning("The sweeper will keep trying: %s", error)
                failing = True
            finally:
                jobs.release_connection()

    def finish(self) -> None:
        """Wait for the jobs in hand."""
        self._quick.shutdown()
        self._slow.shutdown()

    def _reclaim(self) -> None:
        """Nobody can renew a lease while the database is away, so just afterwards a lapsed one proves nothing."""
        now = time.monotonic()
        if now - self._swept_at > LAPSE_SECONDS:
            self._steady_since = now
        self._swept_at = now
        if now - self._steady_since >= LAPSE_SECONDS:
            leases.reclaim()

    @property
    def _share(self) -> int:
        """How many calls a campaign may have under way, if this worker is to make another."""
        return leases.MOST_CALLS if len(self._calls) < CROWDED else int(len(self._calls) < MOST_CALLS)

    def _fairly(self, waiting: list[Job]) -> list[str]:
        """Each campaign's first call comes before any campaign's second."""
        if not waiting:
            return []
        calls, share, places = leases.calls(), self._share, {}
        for job in waiting:
            if calls[job.campaign_id] < share:
                places[job.id] = calls[job.campaign_id]
                calls[job.campaign_id] += 1
        return sorted(places, key=places.__getitem__)[:MOST_CALLS]

    def _begin(self, job_id: str) -> None:
        self._queued.discard(job_id)
        with _contained():
            if (leased := jobs.lease(job_id, self._share)) is None:
                return
            self._leases.add(leased.lease.id)
            if leased.lease.calls_model:
                self._calls.add(leased.lease.id)
                self._slow.submit(self._work, leased)
            else:
                self._work(leased)

    def _work(self, leased: Job) -> None:
        with _contained():
            jobs.work(leased)
        self._leases.discard(leased.lease.id)
        self._calls.discard(leased.lease.id)


@contextmanager
def _contained() -> Iterator[None]:
    """Whatever goes wrong, the job is still due or its lease lapses, so a later sweep comes back to it."""
    try:
        yield
    except Exception as error:
        logger.warning("A job was interrupted: %s", error, exc_info=not jobs.is_outage(error))
    finally:
        jobs.release_connection()


SWEEPER = Sweeper()
