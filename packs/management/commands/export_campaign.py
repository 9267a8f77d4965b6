import gzip
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from campaigns.refusals import Refusal
from packs.export import writing


class Command(BaseCommand):
    help = "Write a whole campaign, with every secret, to a new file."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("campaign", help="Its id, as in its address.")
        parser.add_argument("file", type=Path, help="One that ends in .gz is packed.")

    def handle(self, *args: Any, campaign: str, file: Path, **options: Any) -> None:
        try:
            content = writing.text(writing.document(campaign, bounded=False))
            with file.open("xb") as opened:
                opened.write(gzip.compress(content) if file.suffix == ".gz" else content)
        except OSError as error:
            raise CommandError(f"{file}: {error.strerror}.") from None
        except Refusal as refusal:
            raise CommandError(refusal.detail) from None
        self.stdout.write(f"Wrote {file}.")
