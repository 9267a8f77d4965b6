import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.template.defaultfilters import pluralize

from campaigns.refusals import Refusal
from packs.documents import MAX_BYTES
from packs.problems import report
from packs.reading import read


class Command(BaseCommand):
    help = "Check a pack, and list its problems. Nothing is stored."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="A YAML or JSON file.")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            with file.open("rb") as opened:
                pack = read(opened.read(MAX_BYTES + 1), str(file))
        except OSError as error:
            raise CommandError(f"{file}: {error.strerror}.") from None
        except Refusal as refusal:
            raise CommandError(report(str(file), refusal)) from None
        parts = {"room": len(pack.rooms), "character": len(pack.characters), "encounter": len(pack.encounters)}
        counts = ", ".join(f"{count} {noun}{pluralize(count)}" for noun, count in parts.items())
        # A title may hold letters that the terminal's encoding lacks.
        encoding = sys.stdout.encoding or "utf-8"
        title = (pack.title or "The pack").encode(encoding, "replace").decode(encoding)
        self.stdout.write(f"{title} is sound: {counts}.")
