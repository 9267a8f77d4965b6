import sys
from argparse import ArgumentParser
from datetime import UTC
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from wayside.backups import archive, restoring, tables
from wayside.problems import Problem


class Command(BaseCommand):
    help = "Replace the whole site with a backup. The site must be stopped."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--yes", action="store_true", help="replace a site that has accounts without asking")
        parser.add_argument("--no-backup", action="store_true", help="do not first back up what is replaced")

    def handle(self, *args: Any, file: Path, yes: bool, no_backup: bool, **options: Any) -> None:
        try:
            with archive.reading(file) as backup:
                restoring.check(backup)
                when = f"{backup.manifest.taken_at.astimezone(UTC):%Y-%m-%d %H:%M} UTC"
                if tables.has_data() and not yes:
                    _confirm(when)
                notes = restoring.restore(backup, keep_the_present=not no_backup)
        except Problem as problem:
            raise CommandError(f"{problem} Nothing was changed.") from None
        self.stdout.write("\n".join([f"Restored the site as it was on {when}.", *notes]))


def _confirm(when: str) -> None:
    if not sys.stdin.isatty():
        raise Problem("This site has accounts already. To replace it, add --yes.")
    try:
        answer = input(f"Replace every account and campaign here with those of {when}? Type yes: ")
    except EOFError:
        answer = ""
    if answer.strip().lower() != "yes":
        raise Problem("That was not a yes.")
