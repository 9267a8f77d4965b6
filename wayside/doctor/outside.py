"""What a site leans on besides its services: the disk, its backups, a model and a mail server."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from django.conf import settings
from django.utils import timezone
from django.utils.timesince import timesince

from llm import checkup, setup, usage
from llm.models import ModelCall, Outcome, SiteModel
from pages.models import Site
from wayside.backups import daily, folder
from wayside.doctor.findings import Finding, fault, ok, warning

MEGABYTE = 1000**2
LEAST_FREE, LOW_FREE = 200 * MEGABYTE, 1000 * MEGABYTE
# Until its settings change, these will happen to every call.
LASTING = (Outcome.BAD_KEY, Outcome.NOT_FOUND)


def disk(data: Path) -> Iterator[Finding]:
    seen = set()
    for wanted in (data, Path(settings.BACKUP_DIR)):
        path = next(each for each in (wanted, *wanted.parents) if os.path.exists(each))
        free, device = shutil.disk_usage(path).free, path.stat().st_dev
        room = f"{free // MEGABYTE:,} MB are free for {wanted}"
        if not (path.is_dir() and os.access(path, os.W_OK)):
            yield fault(f"This user cannot write to {wanted}; make it a folder that the site's user owns.")
        elif device not in seen:
            seen.add(device)
            tell = fault if free < LEAST_FREE else warning
            yield ok(f"{room}.") if free >= LOW_FREE else tell(f"Only {room}; make room, or keep fewer backups.")


def backups() -> Iterator[Finding]:
    if trouble := daily.trouble():
        yield fault(trouble)
    elif (age := folder.newest_age()) is None:
        yield warning("There is none yet; `manage backup` takes one.")
    else:
        yield ok(f"The newest is {timesince(timezone.now() - age, depth=1)} old.")


def model(call: bool) -> Iterator[Finding]:
    chosen = setup.of(saved := SiteModel.load())
    if chosen.provider == "none":
        yield ok("None is set up, and the game needs none.")
        return
    if saved.sealed_key and not (saved.api_key or settings.LLM_PROVIDER):
        yield fault("Its key was saved under another secret key; type it again on the owner's Model page.")
        return
    if call:
        verdict = checkup.run(chosen)
        yield (ok if verdict.sound else fault)(verdict.sentence)
        return
    name = f"{chosen.model} at {chosen.address}"
    calls = ModelCall.objects.exclude(outcome=Outcome.UNFINISHED).order_by("-id").only("outcome", "at")
    last, failed = calls.first(), calls.filter(usage.FAILED).first()
    if failed is None:
        yield ok(f"{name}; no call has failed. --call-model tries it.")
        return
    failure = f"{Outcome(failed.outcome).label} {timesince(failed.at, depth=1)} ago"
    if failed != last:
        yield ok(f"{name} {failure}, and has answered since.")
    else:
        tell = fault if failed.outcome in LASTING else warning
        yield tell(f"At its last call, {name} {failure}; see the Model page, or try it with --call-model.")


def mail() -> Iterator[Finding]:
    site = Site.objects.first()
    if not settings.MAIL_FROM:
        yield ok("No server is set up, and the game needs none.")
    elif site and site.mail_failed_at:
        # The rest of it may name a player's address.
        kind, when = site.mail_failure.partition(":")[0], timesince(site.mail_failed_at, depth=1)
        yield fault(f"The last email failed {when} ago ({kind}); the owner's Email page says why, and sends a test.")
    elif not settings.WAYSIDE_URL:
        yield warning(f"Links in emails lead to {settings.SITE_URL}; set WAYSIDE_URL.")
    else:
        yield ok("A server is set up, and no failure is on record.")
