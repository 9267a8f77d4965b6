"""Who is owed an email. A command only leaves a job behind it, so no mail server is ever in the way of a turn."""

from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from campaigns import awaiting, jobs
from campaigns.awaiting import Wait
from campaigns.events import Closing, HoldChanged, Resumed, Rewound
from campaigns.happenings import Notice, reacts
from campaigns.models import Decision, Job, Seat, TurnRecord
from campaigns.socket import presence
from campaigns.turn import Turn
from combat.events import TurnStarting
from pages.mail import letters, sending
from pages.models import Mailbox, Mailed
from rules.time import HOUR

JOB = "mail_round"
# Someone who is at the table answers sooner than this, and gets no email.
GRACE = timedelta(minutes=5)
# A shorter wait has no reminder, since it would come on the heels of the first email.
SHORTEST_REMINDED = HOUR
LONGEST_NOTICE = 6 * HOUR


def _reminder_at(deadline: datetime | None, seconds: int) -> datetime | None:
    """When a quarter of the time is left."""
    if deadline is None or seconds < SHORTEST_REMINDED:
        return None
    return deadline - timedelta(seconds=min(seconds // 4, LONGEST_NOTICE))


@reacts(TurnStarting, HoldChanged, Resumed, Rewound)
def look_soon(turn: Turn, _: Notice) -> None:
    if sending.is_set_up() and all(job.kind != JOB for job in turn.jobs):
        turn.schedule(JOB, {}, due_at=timezone.now() + GRACE)


@reacts(Closing)
def look_before_deadlines(turn: Turn, closing: Closing) -> None:
    """A deadline gets a job whenever it is set: at first, after a pause and after a rewind."""
    timers = [job for job in turn.jobs if job.kind in ("deadline", "motion")] if sending.is_set_up() else []
    for timer in timers:
        look_soon(turn, closing)
        decision = turn.loaded(Decision, timer.data.get("decision", ""))
        if decision and (then := _reminder_at(decision.deadline, decision.seconds)):
            turn.schedule(JOB, {}, due_at=then)


@jobs.job(JOB, attempts=5)
def make_the_round(job: Job) -> None:
    boxes = Mailbox.objects.filter(confirmed=True).values("user")
    seats = list(Seat.objects.filter(campaign=job.campaign_id, user__in=boxes).select_related("campaign"))
    waits = awaiting.on(seats)
    for seat in (each for each in seats if each.id in waits):
        _consider(seat, waits[seat.id][0])


def _acted_since(seat: Seat, then: datetime) -> bool:
    own = TurnRecord.objects.filter(campaign=seat.campaign_id, seat=seat).order_by("-id")
    last = own.values_list("at", flat=True).first()
    return last is not None and last > then


def _consider(seat: Seat, wait: Wait) -> None:
    """Someone who has read it all knows, and needs only the reminder. A tab that is left open reads nothing."""
    now, reminder_at = timezone.now(), _reminder_at(wait.deadline, wait.seconds)
    urgent, has_read = bool(reminder_at and reminder_at <= now), seat.read_seq >= seat.last_seq
    if has_read and (not urgent or seat.id in (presence.Mark(seat).online() or ())):
        return
    if _acted_since(seat, now - GRACE):
        return
    with transaction.atomic():
        # Of two rounds at once, the second sees what the first has done.
        list(Mailbox.objects.filter(user=seat.user_id).select_for_update())
        last = Mailed.objects.filter(seat=seat).first()
        still_away = last and seat.read_seq <= last.read_seq and not _acted_since(seat, last.at)
        if last and still_away and (last.reminder or not urgent):
            return
        Mailed(seat=seat, at=now, read_seq=seat.read_seq, reminder=urgent).save()
        letters.order(seat, reminder=urgent)
