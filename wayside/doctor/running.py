"""The services, and the processes that use them."""

import time
from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.core import checks
from django.db import connection
from django.utils import timezone
from django.utils.timesince import timesince

from campaigns import jobs, leases, redis_client
from wayside import database, roster
from wayside.doctor.findings import MOST_SKEW_SECONDS, Finding, fault, ok, skew, warning
from wayside.doctor.start import Start
from wayside.launcher import postgres_programs
from wayside.launcher.redis import OLDEST as OLDEST_REDIS

OVERDUE = timedelta(minutes=2)
PLAIN_HTTP = {"wayside.W001", "security.W004", "security.W012", "security.W016"}
# Django's advice names settings that a host never sees.
REWORDED = {"security.W009": "The secret key is easy to guess; make WAYSIDE_SECRET_KEY 50 or more random characters."}


def _ask(query: str) -> Any:
    with connection.cursor() as cursor:
        cursor.execute(query)
        return cursor.fetchone()[0]


def security() -> Iterator[Finding]:
    secure = settings.SITE_URL.startswith("https:")
    found = checks.run_checks(tags=[checks.Tags.security], include_deployment_checks=True)
    # Plain HTTP is a fair choice among friends, and Django's many warnings about it all have the one cure.
    told = [each for each in found if not each.is_silenced() and (secure or each.id not in PLAIN_HTTP)]
    yield from (warning(REWORDED.get(each.id or "", each.msg)) for each in told)
    if not told:
        yield ok("The deployment checks pass." if secure else "Plain HTTP: keep it to a network that you trust.")


def postgres(start: Start) -> Iterator[Finding]:
    start.service("DATABASE_URL")
    version = int(_ask("SHOW server_version_num")) // 10_000
    if version < postgres_programs.OLDEST:
        yield fault(f"It is version {version}; upgrade it to {postgres_programs.OLDEST} or newer.")
    elif _ask("SELECT pg_is_in_recovery()"):
        yield fault("It is a standby, which takes no writes; point DATABASE_URL at the primary.")
    else:
        yield ok(f"Version {version}, holding {_ask('SELECT pg_size_pretty(pg_database_size(current_database()))')}.")


def migrations() -> Iterator[Finding]:
    if database.is_behind():
        yield fault("Some are pending; restart the site, or for one in parts stop it and run `wayside migrate`.")
    else:
        yield ok("The database matches this version of Wayside.")


def connections() -> Iterator[Finding]:
    limit = roster.connection_limit()
    used = _ask("SELECT count(*) FROM pg_stat_activity WHERE datname IS NOT NULL AND usename IS NOT NULL")
    if shortage := roster.shortage(len(roster.serving())):
        yield fault(shortage)
    elif used + roster.SPARE_CONNECTIONS > limit:
        yield fault(f"{used} of {limit} are in use; raise max_connections, or stop what else uses this server.")
    else:
        yield ok(f"{used} of {limit} are in use.")


def clock() -> Iterator[Finding]:
    ahead = skew(time.time(), float(_ask("SELECT extract(epoch FROM clock_timestamp())")), time.time())
    if abs(ahead) > MOST_SKEW_SECONDS:
        yield fault(f"This machine and PostgreSQL's are {abs(ahead):.1f} s apart; turn on NTP on both.")
    else:
        yield ok("This machine agrees with PostgreSQL.")


def redis(start: Start) -> Iterator[Finding]:
    start.service("REDIS_URL")
    info: Any = redis_client.client().info()
    version = str(info.get("valkey_version") or info["redis_version"])
    if int(version.partition(".")[0]) < OLDEST_REDIS:
        yield fault(f"It is version {version}; upgrade it to {OLDEST_REDIS} or newer.")
    elif info["role"] != "master":
        yield fault("It is a replica, which takes no writes; point REDIS_URL at the primary.")
    elif 0 < info.get("maxmemory", 0) <= info["used_memory"]:
        yield fault("It is out of memory; raise its maxmemory.")
    else:
        yield ok(f"Version {version}.")


def processes(role: str) -> Iterator[Finding]:
    if places := [each.place for each in roster.serving() if each.role == role]:
        yield ok(f"{len(places)} running: {', '.join(places)}.")
    else:
        yield fault(f"None is running on this database; start the site, or `wayside {role}`, and read its log.")


def keys() -> Iterator[Finding]:
    if odd := [f"{each.role} {each.place}" for each in roster.serving() if each.key != roster.key_mark()]:
        yield fault(f"This one is not that of {', '.join(odd)}; give all the same WAYSIDE_SECRET_KEY and restart.")
    else:
        yield ok("No process has a different one.")


def overdue() -> Iterator[Finding]:
    calls, waiting = leases.calls(), jobs.ready().filter(due_at__lt=timezone.now() - OVERDUE).order_by("due_at")
    # A call to the model may be waiting for its campaign's others to end.
    if late := [job for job in waiting.defer("data") if not (jobs.will_call(job) and calls[job.campaign_id])]:
        advice = "see that a worker runs and read its log, or add one"
        yield fault(f"{len(late)} overdue, the oldest by {timesince(late[0].due_at, depth=1)}; {advice}.")
    else:
        yield ok("None is overdue.")
