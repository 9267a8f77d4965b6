"""The table's status. A job lists the seats that wait for it in `data["seats"]`, and no other player learns of it."""

from collections.abc import Collection, Iterable
from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import Q

from campaigns import delivery, jobs
from campaigns.events import Closing
from campaigns.happenings import reacts
from campaigns.models import Job, Seat
from campaigns.preferences import MODEL_GONE
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from campaigns.views import VIEWS, view, with_followers
from llm import calls, narrator, rations
from llm.models import ModelCall, Outcome, Role

# What happened in place of a call that failed.
_INSTEAD = {
    Role.REFEREE: "the rules carry on without its ruling",
    Role.VOICE: "a character had only their usual words",
    Role.NARRATOR: "the story goes on in stock phrases",
    Role.AUTHOR: "what it was writing is unfinished",
}
# A passage that no player reads is the DM's.
_AWAITED = Q(data__seats__0__isnull=False) | Q(kind=narrator.JOB)


@view("status")
def status(viewer: Viewer) -> dict[str, Any]:
    """Whether the model is at work for this seat, and why it is not, or why its last answer was of no use."""
    if not calls.configured():
        return {"thinking": False, "notice": ""}
    if not calls.usable(viewer.campaign):
        return {"thinking": False, "notice": MODEL_GONE}
    working = viewer.campaign.jobs.filter(_AWAITED, status=Job.Status.OPEN)
    settled = ModelCall.objects.filter(campaign=viewer.campaign, job__status__in=[Job.Status.DONE, Job.Status.FAILED])
    if viewer.seat and not viewer.is_dm:
        working = working.filter(data__seats__contains=[viewer.seat.id])
        settled = settled.filter(seats__contains=[viewer.seat.id])
    outcome, role = settled.order_by("-id").values_list("outcome", "role").first() or (Outcome.ANSWERED, "")
    notice = "" if outcome == Outcome.ANSWERED else f"The model {Outcome(outcome).label}, so {_INSTEAD[Role(role)]}."
    notice = rations.NOTICE if rations.used_up(viewer.seat) else notice
    return {"thinking": working.exists(), "notice": notice}


@reacts(Closing)
def begun(turn: Turn, _: Closing) -> None:
    """`llm` loads this module last, so that the jobs which other reactions to `Closing` schedule are here too."""
    rations.pass_on(turn)
    for job in turn.jobs:
        for seat in _waiting(job, turn.seats) if _awaited(job) else ():
            turn.outbox.refresh(seat, ["status"])


def ended(job: Job) -> None:
    if _awaited(job):
        _refresh(_waiting(job, Seat.objects.filter(campaign_id=job.campaign_id)), with_followers("status"))


def refresh_every_table() -> None:
    """Gaining or losing a model changes what a table may do, as well as its status."""
    _refresh(Seat.objects.only("campaign_id"), VIEWS)


def _awaited(job: Job) -> bool:
    return bool(job.data.get("seats")) or job.kind == narrator.JOB


def _waiting(job: Job, seats: Iterable[Seat]) -> list[Seat]:
    return [seat for seat in seats if seat.is_dm or seat.id in job.data["seats"]]


def _refresh(seats: Iterable[Seat], views: Collection[str]) -> None:
    frames: dict[str, dict[str, Any]] = {}
    for seat in seats:
        frames.setdefault(seat.campaign_id, {})[seat.id] = {"entries": [], "stale": sorted(views)}
    for campaign_id, each in frames.items():
        transaction.on_commit(partial(delivery.publish, campaign_id, each))


jobs.ENDED.append(ended)
