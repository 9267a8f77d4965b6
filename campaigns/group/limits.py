"""Lines, which are kept out of the game, and veils, which stay off stage. Only the merged lists ever leave here."""

import secrets
from collections.abc import Iterable
from datetime import timedelta
from typing import Annotated

from django.db import transaction
from django.utils import timezone
from pydantic import AfterValidator, BaseModel, Field, StringConstraints

from campaigns import engine, jobs, pace, refusals
from campaigns.fields import storable
from campaigns.models import Job, Limit, Seat
from rules.time import MINUTE

JOB = "tell_of_limits"
MOST, LONGEST = 10, 60
# The table hears of a change at a random moment within this long, so that nobody can tell who was typing.
LEAST_SECONDS = 5 * MINUTE

Subject = Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST), AfterValidator(storable)]
Subjects = Annotated[list[Subject], Field(max_length=MOST)]


class Striking(BaseModel, extra="forbid"):
    subject: Subject


def _plain(subject: str) -> str:
    """Without the capitals and stops by which a writer might be known."""
    return " ".join(subject.lower().strip(" .,;!").split())


def _sorted(named: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    each = sorted(set(named))
    return {f"{kind}s": [text for its, text in each if its == kind] for kind in Limit.Kind.values}


def merged(campaign_id: str) -> dict[str, list[str]]:
    """What anyone has named as a line is no veil."""
    lists = _sorted(Limit.objects.filter(campaign=campaign_id).values_list("kind", "text"))
    return lists | {"veils": [each for each in lists["veils"] if each not in lists["lines"]]}


def own(seat: Seat) -> dict[str, list[str]]:
    return _sorted(Limit.objects.filter(campaign=seat.campaign_id, user=seat.user_id).values_list("kind", "text"))


def name(seat: Seat, kind: Limit.Kind, subjects: Iterable[str]) -> None:
    """Replace someone's own lines or veils, under the campaign's lock. It sends nothing to anyone for now."""
    before, theirs = merged(seat.campaign_id), {"campaign_id": seat.campaign_id, "user_id": seat.user_id, "kind": kind}
    Limit.objects.filter(**theirs).delete()
    Limit.objects.bulk_create(Limit(text=text, **theirs) for text in set(map(_plain, subjects)) if text)
    waiting = seat.campaign.jobs.filter(kind=JOB, status__in=[Job.Status.OPEN, Job.Status.HELD])
    if merged(seat.campaign_id) != before and not waiting.exists():
        delay = MINUTE + secrets.randbelow(pace.patience(seat.campaign, LEAST_SECONDS) - MINUTE)
        Job.objects.create(campaign_id=seat.campaign_id, kind=JOB, due_at=timezone.now() + timedelta(seconds=delay))


@jobs.job(JOB, attempts=10)
def tell_the_table(job: Job) -> None:
    jobs.submit(job, {"type": "note", "text": "The table's lines and veils have changed. Read them under The group."})


def check_striker(seat: Seat) -> None:
    if not seat.manages:
        raise refusals.forbidden("Only the DM or the campaign's owner can strike a subject off the lists.")


@transaction.atomic
def strike(seat: Seat, subject: str) -> None:
    """Take a subject off the lists, whoever named it. It is done in the open, and they can name it again."""
    check_striker(seat)
    if not engine.lock(seat.campaign_id).limits.filter(text=_plain(subject)).delete()[0]:
        raise refusals.not_found("line or veil")
    text = f"{seat.user.username} strikes “{_plain(subject)}” off the lines and veils. Anyone can name it again."
    engine.execute_as_server(seat.campaign_id, {"type": "note", "text": text})
