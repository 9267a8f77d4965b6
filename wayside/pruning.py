"""Everything that the site forgets. The story is not among it: turns, events, feeds and memories stay for good."""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from campaigns import chores
from campaigns.models import Campaign, Image, Invite, Job, TurnRecord
from characters.models import Character, Draft
from llm.author.manuscripts import BUSY
from llm.models import ModelCall
from llm.models.authoring import Manuscript

BATCH = 500
# For what is over, but that someone may still come looking for.
GRACE_DAYS = 90
FINISHED = [Job.Status.DONE, Job.Status.CANCELLED, Job.Status.FAILED]


@chores.daily("prune")
def prune() -> None:
    for campaign_id in list(Campaign.objects.values_list("id", flat=True)):
        _undo(campaign_id)
        _prompts_and_jobs(campaign_id)
        _drafts(campaign_id)
    _in_batches(Session.objects.filter(expire_date__lt=timezone.now()))
    _in_batches(Invite.objects.filter(expires_at__lt=_ago(GRACE_DAYS)))
    _in_batches(Manuscript.objects.filter(created_at__lt=_ago(GRACE_DAYS)).exclude(status__in=BUSY))


def _undo(campaign_id: str) -> None:
    """The floor rises first. That waits for any rewind under way, and later ones are refused."""
    turns = TurnRecord.objects.filter(campaign=campaign_id).order_by("-id")
    past_the_count = turns.filter(lasting=False, undone=False).values("id")[settings.KEEP_UNDO_TURNS :][:1]
    old = turns.filter(id__lte=past_the_count, at__lt=_ago(settings.KEEP_UNDO_DAYS))
    if floor := old.values_list("id", flat=True).first():
        Campaign.objects.filter(id=campaign_id, rewind_floor__lt=floor).update(rewind_floor=floor)
        _in_batches(Image.objects.filter(campaign=campaign_id, turn__in=turns.filter(id__lte=floor).values("key")))


def _prompts_and_jobs(campaign_id: str) -> None:
    """A call keeps its numbers. A job that a pause still holds keeps the answer that it paid for."""
    # A cancelled job's call may still be under way.
    before = _ago(max(1, settings.KEEP_PROMPTS_DAYS))
    finished = Job.objects.filter(campaign=campaign_id, status__in=FINISHED)
    blank = dict.fromkeys(("system", "prompt", "answer", "problem", "complaint"), "")
    _in_batches(ModelCall.objects.filter(job__in=finished, at__lt=before), lambda rows: rows.update(job=None, **blank))
    _in_batches(finished.filter(due_at__lt=before).exclude(Exists(ModelCall.objects.filter(job=OuterRef("id")))))


def _drafts(campaign_id: str) -> None:
    """Those thrown away with no rolls to remember, and those whose hero no rewind can unmake."""
    made = Exists(Character.objects.filter(id=OuterRef("id")))
    undoable = Exists(Image.objects.filter(campaign=campaign_id, row_id=OuterRef("id"), before__isnull=True))
    old = Draft.objects.filter(seat__campaign=campaign_id, created_at__lt=_ago(GRACE_DAYS))
    _in_batches(old.filter(Q(discarded=True, rolls=[]) | Q(made & ~undoable)))


def _ago(days: int) -> datetime:
    return timezone.now() - timedelta(days=days)


def _in_batches(rows: QuerySet[Any], drop: Callable[[QuerySet[Any]], object] = QuerySet.delete) -> None:
    """Each batch is a transaction of its own, and none takes a campaign's lock."""
    while keys := list(rows.order_by().values_list("pk", flat=True)[:BATCH]):
        drop(rows.model._default_manager.filter(pk__in=keys))
