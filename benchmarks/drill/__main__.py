"""Kills a site's web server, worker, Redis and PostgreSQL during play, and then proves that nothing was lost.

The site is the real launcher's, with its private services and fsync on. The seed fixes the order of the kills, the
waits and the players' choices, but not the dice or what is under way at each kill. The exit status is 1 on any fault.
Ctrl+C ends the killing early, and the checks still run.
"""

import argparse
import os
import random
import signal
import statistics
import subprocess
import sys
import threading
import time
from collections import Counter, defaultdict
from contextlib import suppress
from functools import cache

import psycopg

from benchmarks.drill import checks
from benchmarks.drill.play import REEVE, Model, Person, RestSeat, SocketSeat, Traffic
from benchmarks.shared import HEROES, PACK, UNLIMITED, service_urls, six_seats, succeed
from tests.site import PATIENCE, Site
from wayside.launcher.processes import wait_until

ALONE, WHOLE = "postgres, the postmaster", "postgres, every process"
VICTIMS = ["web", "worker", "redis", ALONE, "web", "worker", "redis", WHOLE]
# Whether each fights, and its settings. The first must not, since its XP are counted.
TABLES = [
    (False, {"dice": "auto"}),
    (True, {"dice": "click", "decision_seconds": 3}),
    (True, {"dice": "physical", "decision_seconds": 3}),
]
# A ruling's deadline is ten minutes off. Once play is over, such jobs are brought forward, so that they run too.
HURRY = "UPDATE campaigns_job SET due_at = now() WHERE status = 'open' AND due_at > now() + '1 minute' AND attempts = 0"
OPEN = "SELECT count(*) FROM campaigns_job WHERE status = 'open'"


def children(pid):
    return [int(each) for each in subprocess.run(["pgrep", "-P", str(pid)], capture_output=True).stdout.split()]


class Drill:
    def __init__(self, site, seed):
        self.site, self.random = site, random.Random(seed)
        self.url = service_urls(site)["DATABASE_URL"]
        # The same six accounts and tokens sit at every table.
        site.manage = cache(site.manage)
        self.records = checks.Records()
        self.traffic = Traffic(self.records)
        self.people = [person for table in TABLES for person in self.seat_a_table(*table)]
        self.probe = RestSeat(self.open_a_table({})[1], self.traffic)
        self.recoveries, self.caught = defaultdict(list), 0

    def open_a_table(self, settings):
        callers = six_seats(self.site, PACK | {"characters": [*PACK["characters"][: len(HEROES)], REEVE]})
        succeed(callers[0].call("PATCH", "settings/", {"gm": "ai", "hero_deaths": False} | settings))
        return callers

    def seat_a_table(self, fights, settings):
        seats = zip([SocketSeat, RestSeat, SocketSeat] * 2, self.open_a_table(settings), [None, *HEROES], strict=True)
        return [Person(kind(caller, self.traffic), hero, fights, self.random.random()) for kind, caller, hero in seats]

    def kill(self, victim):
        """In the first moments of some command, where a kill can do the most harm."""
        name = victim.partition(",")[0]
        time.sleep(self.random.uniform(0.5, 2))
        pid = self.site.pid(name)
        assert pid in children(self.site.process.pid), f"{name} is not a process of this site's launcher"
        # Each of PostgreSQL's processes leads a group of its own.
        doomed = [pid, *(children(pid) if victim == WHOLE else ())]
        self.traffic.went.clear()
        self.traffic.went.wait(PATIENCE)
        time.sleep(self.random.uniform(0, 0.03))
        self.caught += len(self.traffic.in_flight)
        killed = time.monotonic()
        for each in doomed:
            with suppress(ProcessLookupError):
                os.kill(each, signal.SIGKILL)
        assert wait_until(lambda: self.site.pid(name) not in (0, pid), PATIENCE), f"{name} was not started again"
        self.await_an_answer()
        assert wait_until(self.site.healthy, PATIENCE), "the site is not healthy"
        self.recoveries[victim].append(time.monotonic() - killed)

    def await_an_answer(self):
        """A new question, at a table of its own, needs the web server, the database and the worker."""
        question = f"Are you there, {self.probe.count}?"
        assert self.probe.send({"type": "ask", "text": question}).turn

        def answered():
            self.probe.listen(0)
            return any(entry["data"].get("question") == question for entry in self.probe.entries[-20:])

        assert wait_until(answered, PATIENCE), "the model's answer never came"

    def run(self, kills):
        threads = [threading.Thread(target=person.play, daemon=True) for person in self.people]
        for thread in threads:
            thread.start()
        victims = (VICTIMS * kills)[:kills]
        self.random.shuffle(victims)
        enough = threading.Event()
        signal.signal(signal.SIGINT, lambda *_: enough.set())
        try:
            for number, victim in enumerate(victims, 1):
                self.kill(victim)
                print(f"{number:4} {victim:26}{self.recoveries[victim][-1]:5.1f} s", file=sys.stderr, flush=True)
                if enough.is_set():
                    break
            self.settle()
        finally:
            self.traffic.playing = self.traffic.listening = False
            for thread in threads:
                thread.join()
        self.records.read(self.url, self.people[0].seat.caller.campaign)

    def settle(self):
        """Stop playing, and give the jobs and the clients time to finish. The checks say if they did not."""
        self.traffic.playing = False
        time.sleep(3)
        wait_until(lambda: all(each.turn or each.refused for each in self.records.sent), PATIENCE)
        with psycopg.connect(self.url, autocommit=True) as database:

            def idle():
                database.execute(HURRY)
                time.sleep(0.5)
                return database.execute(OPEN).fetchone() == (0,)

            wait_until(idle, PATIENCE * 2)
            last = dict(database.execute("SELECT id, last_seq FROM campaigns_seat").fetchall())
        self.probe.listen(0)
        wait_until(lambda: all(each.seat.last >= last[each.seat.id] for each in self.people), 30)

    def report(self):
        records = self.records
        print(f"{'Killed':26}{'times':>6}{'median':>9}{'longest':>9}  to recover")
        for victim, seconds in sorted(self.recoveries.items()):
            print(f"{victim:26}{len(seconds):6}{statistics.median(seconds):7.1f} s{max(seconds):7.1f} s")
        done = [each for each in records.sent if each.turn]
        print(f"{len(done):,} commands acknowledged: {tally(each.command['type'] for each in done)}")
        print(f"Refused by the game: {tally(each.refused for each in records.sent if each.refused)}")
        print(f"{sum(each.tries > 1 for each in records.sent):,} resent, and {self.caught} in flight at a kill")
        print(f"{sum(map(len, records.received.values())):,} entries received by {len(records.received)} clients")
        print(f"{len(records.jobs):,} jobs: {tally(job['kind'] for job in records.jobs)}")
        print(f"Jobs tried again: {tally(job['kind'] for job in records.jobs if job['attempts'] > 1)}")
        print(f"Jobs that fell back: {tally(job['kind'] for job in records.jobs if fell_back(job))}")
        found = checks.faults(records) | {"No command met a fault of the server's own": self.traffic.errors}
        for claim, faults in found.items():
            print("FAILED" if faults else "ok    ", claim, *(f"\n       {each}" for each in faults[:10]))
        return any(found.values())


def fell_back(job):
    return job["attempts"] > 2 and job["kind"] != "deadline"


def tally(names):
    return ", ".join(f"{name} {count:,}" for name, count in Counter(names).most_common()) or "none"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with Model() as model, Site(env=model.env | UNLIMITED) as site:
        drill = Drill(site, options.seed)
        drill.run(options.kills)
        failed = drill.report()
        if not failed:
            # Closing the site prints its log, which is wanted only after a fault.
            site.log.write_text("")
    sys.exit(failed)


if __name__ == "__main__":
    main()
