"""Whether the database matches this code, and the lock under which it is brought up to date."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import Error, connection
from django.db.migrations.exceptions import InconsistentMigrationHistory
from django.db.migrations.executor import MigrationExecutor

from wayside.problems import Problem

MIGRATION_LOCK = int.from_bytes(b"wayside")
AHEAD = "The database was migrated by a newer Wayside than this one; upgrade, or restore a backup from before."
BEHIND = "The database is behind this version of Wayside; stop the site's other processes and run `wayside migrate`."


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
