"""What a site's processes share in their database: its migrations, its connections, and word of each other."""

import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from django.conf import settings
from django.db import Error, connection
from django.db.migrations.exceptions import InconsistentMigrationHistory
from django.db.migrations.executor import MigrationExecutor
from django.utils.crypto import salted_hmac

from wayside.problems import Problem

MIGRATION_LOCK = int.from_bytes(b"wayside")
# For `manage` commands and backups.
SPARE_CONNECTIONS = 4
AHEAD = "The database was migrated by a newer Wayside than this one; upgrade, or restore a backup from before."
BEHIND = "The database is behind this version of Wayside; stop the site's other processes and run `wayside migrate`."


@dataclass(frozen=True)
class Serving:
    """A web process or a worker, as it names itself on each of its connections."""

    role: str
    key: str
    place: str


def key_mark() -> str:
    """Enough to tell two secret keys apart."""
    return salted_hmac(__name__, "", algorithm="sha256").hexdigest()[:8]


def join_as(role: str) -> None:
    # PostgreSQL keeps the first 63 characters.
    name = f"wayside {role} {key_mark()} {os.getpid()}@{socket.gethostname()}"
    connection.close()
    connection.close_pool()  # type: ignore[attr-defined]
    connection.settings_dict["OPTIONS"]["application_name"] = name


def serving() -> list[Serving]:
    """Every process keeps a connection open, so this is all of them, on any machine."""
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT DISTINCT application_name FROM pg_stat_activity"
            " WHERE datname = current_database() AND application_name ~ '^wayside (web|worker) \\S+ .' ORDER BY 1"
        )
        return [Serving(*name.split(" ", 3)[1:]) for (name,) in cursor.fetchall()]


def connection_limit() -> int:
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT current_setting('max_connections')::int - current_setting('superuser_reserved_connections')::int"
        )
        return int(cursor.fetchone()[0])


def shortage(processes: int) -> str | None:
    """What is wrong, if this many processes could want more connections than the server allows."""
    needed, limit = processes * settings.DATABASE_POOL_SIZE + SPARE_CONNECTIONS, connection_limit()
    if needed <= limit:
        return None
    return (
        f"{processes} processes may need {needed} connections, and PostgreSQL allows {limit}; "
        "raise its max_connections, run fewer processes, or lower WAYSIDE_DATABASE_POOL."
    )


def is_behind() -> bool:
    """Whether migrations are pending. A database with migrations that this code has never heard of is a problem."""
    executor = MigrationExecutor(connection)
    loader = executor.loader
    replaced = {old for migration in loader.disk_migrations.values() for old in migration.replaces}
    if loader.applied_migrations.keys() - loader.disk_migrations.keys() - replaced:
        raise Problem(AHEAD)
    return bool(executor.migration_plan(loader.graph.leaf_nodes()))


def require_current() -> None:
    with migration_lock():
        if is_behind():
            raise Problem(BEHIND)


@contextmanager
def migration_lock() -> Iterator[None]:
    """One process at a time, whichever machine it is on."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [MIGRATION_LOCK])


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except (Error, InconsistentMigrationHistory) as error:
        raise Problem(f"Cannot set up the database: {str(error).splitlines()[0].rstrip('.')}.") from None
