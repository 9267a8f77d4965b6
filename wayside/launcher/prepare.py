"""The launcher's work inside Django, in a process that ends and gives its memory back.

With no arguments it readies the site and prints the owner's link, if one is due. `manage ARGS` runs a command.
"""

import hashlib
import os
import sys
from pathlib import Path

import django
from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command, execute_from_command_line
from django.db import NotSupportedError, OperationalError, ProgrammingError, connection
from django.db.migrations.exceptions import MigrationSchemaMissing
from django.db.migrations.executor import MigrationExecutor

from wayside.problems import Problem, reported

# These must see the database as it is.
UNMIGRATED = {"check", "dbshell", "help", "makemigrations", "migrate", "showmigrations", "sqlmigrate", "version"}
MIGRATION_LOCK = int.from_bytes(b"wayside")
# Libraries bring these along, and no page asks for them.
UNUSED_STATIC = ["*.otf", "redoc"]


def main(arguments: list[str]) -> None:
    try:
        django.setup()
    except ImproperlyConfigured as error:
        raise Problem(str(error)) from None
    if arguments:
        if arguments[1:] and arguments[1] not in UNMIGRATED and not arguments[1].startswith("-"):
            migrate()
        execute_from_command_line(arguments)
    else:
        migrate()
        collect_static()
        call_command("owner_link")


def migrate() -> None:
    """One process at a time, whichever machine it is on."""
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
            executor = MigrationExecutor(connection)
            if executor.migration_plan(executor.loader.graph.leaf_nodes()):
                print("Setting up the database ...", file=sys.stderr)
                call_command("migrate", interactive=False, verbosity=0)
            cursor.execute("SELECT pg_advisory_unlock(%s)", [MIGRATION_LOCK])
    except (MigrationSchemaMissing, NotSupportedError, OperationalError, ProgrammingError) as error:
        raise Problem(f"Cannot set up the database: {str(error).splitlines()[0].rstrip('.')}.") from None


def collect_static() -> None:
    """Compressing takes seconds, so it is done only when a source has changed."""
    digest = hashlib.sha256()
    sources = (storage.path(name) for finder in get_finders() for name, storage in finder.list(UNUSED_STATIC))
    for source in sorted(sources):
        status = os.stat(source)
        digest.update(f"{source} {status.st_mtime_ns} {status.st_size}\n".encode())
    stamp = Path(str(settings.STATIC_ROOT), ".sources")
    if not (stamp.exists() and stamp.read_text() == digest.hexdigest()):
        call_command("collectstatic", interactive=False, clear=True, ignore_patterns=UNUSED_STATIC, verbosity=0)
        stamp.write_text(digest.hexdigest())


if __name__ == "__main__":
    with reported():
        main(sys.argv[1:])
