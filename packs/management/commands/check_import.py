import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.contrib.auth.models import User
from django.core.management.base import BaseCommand, CommandError
from django.db import transaction

from campaigns import seating
from campaigns.ids import new_id
from campaigns.models import Campaign
from campaigns.refusals import Refusal
from campaigns.viewers import Viewer
from packs.documents import MAX_BYTES
from packs.imports import storing
from packs.imports.kinds import IMPORTERS, Fit, Haul, Upload


class Command(BaseCommand):
    help = "List what importing a file would make, and its problems. Nothing is stored."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("kind", choices=sorted(IMPORTERS))
        parser.add_argument("file", type=Path)
        parser.add_argument("--campaign", help="The id of the campaign to try it on. By default, an empty one.")

    def handle(self, *args: Any, kind: str, file: Path, campaign: str | None, **options: Any) -> None:
        try:
            with file.open("rb") as opened:
                haul = _tried(storing.read(kind, Upload(opened.read(MAX_BYTES + 1), file.name)), campaign)
        except OSError as error:
            raise CommandError(f"{file}: {error.strerror}.") from None
        except Refusal as refusal:
            raise CommandError(refusal.detail) from None
        lines = [f"{each.name} [{each.key}] {each.about}".strip() for each in haul.created]
        # A name may hold letters that the terminal's encoding lacks.
        encoding = sys.stdout.encoding or "utf-8"
        for line in (*lines, f"That is {IMPORTERS[kind].counted(len(haul.created))}."):
            self.stdout.write(line.encode(encoding, "replace").decode(encoding))
        if haul.problems:
            raise CommandError("\n".join(f"{each['where']}: {each['detail']}" for each in haul.problems))


@transaction.atomic
def _tried(fit: Fit, campaign_id: str | None) -> Haul:
    if campaign_id is None:
        campaign_id = seating.open_campaign(User.objects.create_user(new_id()), "A trial").campaign_id
    campaign = Campaign.objects.filter(id=campaign_id).first()
    if campaign is None:
        raise CommandError("There is no such campaign.")
    haul = fit(Viewer(campaign, None))
    transaction.set_rollback(True)
    return haul
