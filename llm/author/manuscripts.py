"""An adventure in the writing: starting one, stopping it, and what may be shown of it meanwhile.

A new adventure's calls belong to a campaign that has no seat yet, so that they are recorded and capped like any
others. It gets its owner's seat when the adventure is whole, and is deleted if that is refused.
"""

from datetime import timedelta
from functools import partial
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from campaigns import delivery, engine, journal, refusals, seating
from campaigns.ids import could_name_a_row
from campaigns.models import Campaign, Job
from campaigns.refusals import Refusal
from llm import calls, prompting, rations
from llm.author.adventure import pieces
from llm.author.adventure.shapes import Brief, Draft, Order
from llm.models.authoring import Manuscript

Status = Manuscript.Status
BUSY = (Status.PONDERING, Status.WRITING)
# Each has a token cap of its own, and one that is stopped leaves no record of what it cost.
MOST_A_DAY = 10
STOPPED = "It was stopped."


def offered() -> bool:
    """A small model cannot hold an adventure in mind."""
    return calls.configured() and not prompting.is_small()


def check_offered() -> None:
    if not calls.configured():
        raise Refusal("no_model", "This site has no model to write with.")
    if not offered():
        raise Refusal("small_model", "This site's model is too small to write a whole adventure.")


def own(user: User) -> QuerySet[Manuscript]:
    """Those for new campaigns, the latest first."""
    return Manuscript.objects.filter(user=user, sequel=False).order_by("-created_at")


def find(user: User, manuscript_id: str) -> Manuscript:
    found = own(user).filter(id=manuscript_id).first() if could_name_a_row(manuscript_id) else None
    if found is None:
        raise refusals.not_found("manuscript")
    return found


@transaction.atomic
def start(user: User, order: Order, *, dm: bool, **settings: Any) -> Manuscript:
    check_offered()
    rations.ACCOUNT.check(user.pk)
    User.objects.select_for_update(no_key=True).get(pk=user.pk)
    if own(user).filter(status__in=BUSY).exists():
        raise Refusal("already_writing", "An adventure is being written for you already. Wait for it, or stop it.")
    if own(user).filter(created_at__gt=timezone.now() - timedelta(days=1)).count() >= MOST_A_DAY:
        raise Refusal("too_many", f"An account may have {MOST_A_DAY} adventures written in a day.")
    seat = seating.open_campaign(user, "An adventure in the writing", dm=dm, **settings)
    seat.delete()
    brief = Brief(**order.model_dump(include=set(Order.model_fields)))
    manuscript = Manuscript(user=user, campaign=seat.campaign, dm=dm, brief=brief.model_dump())
    go_on(manuscript)
    return manuscript


def go_on(manuscript: Manuscript, kind: str = "write_piece", problem: str = "") -> None:
    """Save it with its next job. That belongs to no turn, so no rewind cancels it."""
    data = {"manuscript": manuscript.id, "problem": problem}
    manuscript.job = Job.objects.create(campaign_id=manuscript.campaign_id or "", kind=kind, data=data).id
    manuscript.save()
    transaction.on_commit(partial(delivery.wake, manuscript.job))


def held_by(job: Job) -> QuerySet[Manuscript]:
    """The manuscript that waits for this job, if it still does."""
    return Manuscript.objects.filter(id=job.data["manuscript"], job=job.id, status__in=BUSY)


def tell_the_table(campaign_id: str, text: str) -> None:
    engine.execute_as_server(campaign_id, {"type": "note", "text": text})


def locked(rows: QuerySet[Manuscript]) -> list[Manuscript]:
    """Each campaign is locked first, as a command would, so that stopping and finishing never wait for each other."""
    list(Campaign.objects.select_for_update(no_key=True).filter(id__in=rows.values("campaign")))
    return list(rows.select_for_update())


def refuse(manuscript: Manuscript, reason: str) -> None:
    """Keep nothing of it but the premise, and the reason."""
    Job.objects.filter(id=manuscript.job, status__in=[Job.Status.OPEN, Job.Status.HELD]).update(
        status=Job.Status.CANCELLED
    )
    empty = "" if manuscript.sequel else manuscript.campaign_id or ""
    manuscript.status, manuscript.reason, manuscript.draft, manuscript.title = Status.REFUSED, reason, {}, ""
    manuscript.campaign_id = None if empty else manuscript.campaign_id
    manuscript.save()
    with journal.unjournalled():
        Campaign.objects.filter(id=empty).delete()


@transaction.atomic
def stop(manuscript: Manuscript) -> None:
    for each in locked(Manuscript.objects.filter(id=manuscript.id, status__in=BUSY)):
        refuse(each, STOPPED)
    manuscript.refresh_from_db()


def progress(manuscript: Manuscript) -> dict[str, Any]:
    """Whoever asked may play in it, so this holds only what its players are told on the first page."""
    draft, whole = Draft.model_validate(manuscript.draft), manuscript.status == Status.DONE
    due = pieces.due(draft) if manuscript.status == Status.WRITING else None
    states = {each: "done" if whole or each.is_written(draft) else "waiting" for each in pieces.PIECES}
    states |= {due: "writing"} if due else {}
    return {
        "id": manuscript.id,
        "status": manuscript.status,
        "premise": manuscript.brief.get("premise", ""),
        "title": manuscript.title,
        "pieces": [{"name": each.label, "state": state} for each, state in states.items()],
        "offers": manuscript.offers,
        "reason": manuscript.reason,
        "campaign": manuscript.campaign_id if whole else None,
    }
