"""The launcher's work inside Django, in a process that ends and gives its memory back.

`site PROCESSES` readies a whole site, `migrate` its database, and `static` its static files. The first two print the
owner's link, if one is due. `manage ARGS` runs a command.
"""

import hashlib
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import django
from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, call_command, execute_from_command_line

from wayside import database, roster
from wayside.launcher.setup.locks import locked
from wayside.problems import Problem, reported

# These must see the database as it is.
UNMIGRATED = {"check", "dbshell", "help", "makemigrations", "migrate", "showmigrations", "sqlmigrate", "version"}
UNMIGRATED |= {"backup", "restore"}
# Libraries bring these along, and no page asks for them.
UNUSED_STATIC = ["*.otf", "redoc"]


def main(arguments: list[str]) -> None:
    set_up_django()
    match arguments:
        case ["site", processes]:
            with database.explained():
                if shortage := roster.shortage(int(processes)):
                    raise Problem(shortage)
            migrate()
            collect_static()
            call_command("owner_link")
        case ["migrate"]:
            migrate()
            call_command("owner_link")
        case ["static"]:
            with locked(Path(f"{settings.STATIC_ROOT}.lock")):
                collect_static()
        case ["manage", "migrate", *options] if not {"--check", "--plan", "--help", "-h"} & set(options):
            with sole_migrator():
                call_command("migrate", *options)
        case ["manage", command, *_] if command not in UNMIGRATED and not command.startswith("-"):
            migrate()
            execute_from_command_line(arguments)
        case _:
            execute_from_command_line(arguments)


def set_up_django() -> None:
    try:
        django.setup()
    except ImproperlyConfigured as error:
        raise Problem(str(error)) from None


def migrate() -> None:
    with sole_migrator() as behind:
        if behind:
            print("Setting up the database ...", file=sys.stderr)
            call_command("migrate", interactive=False, verbosity=0)


@contextmanager
def sole_migrator() -> Iterator[bool]:
    """Yields whether migrations are pending, which they may not be under a process that serves."""
    with database.explained(), database.migration_lock():
        if (behind := database.is_behind()) and (others := roster.serving()):
            names = ", ".join(f"{other.role} {other.place}" for other in others)
            raise Problem(f"The database needs migrating, and an older Wayside is serving on it; stop {names}.")
        try:
            yield behind
        except CommandError as error:
            raise Problem(str(error)) from None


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
