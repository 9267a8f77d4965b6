from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from wayside.backups import taking
from wayside.problems import Problem


class Command(BaseCommand):
    help = "Write the whole site, with every secret, to one file. The site may be running."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", nargs="?", type=Path, help="a new file, or a folder; by default the site's backups")

    def handle(self, *args: Any, file: Path | None, **options: Any) -> None:
        try:
            self.stdout.write(f"Wrote {taking.take('manual', file)}")
        except Problem as problem:
            raise CommandError(problem) from None
