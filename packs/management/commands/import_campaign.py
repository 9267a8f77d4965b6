from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.contrib.auth.models import User
from django.core.management.base import BaseCommand, CommandError

from campaigns.fields import MAX_NAME
from campaigns.refusals import Refusal
from packs.export import returning
from packs.problems import report


class Command(BaseCommand):
    help = "Start a campaign from an export of any size, and print its id."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="JSON, or JSON packed with gzip.")
        parser.add_argument("owner", help="The name of the account that owns it.")
        parser.add_argument("--no-dm", action="store_true", help="The owner plays, and does not take the DM's seat.")

    def handle(self, *args: Any, file: Path, owner: str, no_dm: bool, **options: Any) -> None:
        user = User.objects.filter(username__iexact=owner).first()
        if user is None:
            raise CommandError(f"There is no account {owner}.")
        try:
            source = returning.read(file.read_bytes(), str(file), bounded=False)
            seat = returning.start_campaign(user, source.title or file.stem[:MAX_NAME], source, dm=not no_dm)
        except OSError as error:
            raise CommandError(f"{file}: {error.strerror}.") from None
        except Refusal as refusal:
            raise CommandError(report(str(file), refusal)) from None
        self.stdout.write(seat.campaign_id)
