"""Stopping the game for a while. Nothing records or tells who asked, unless the DM does it openly."""

from datetime import datetime, timedelta
from typing import Any

from django.db.models import F
from django.utils import timezone
from pydantic import Field

from campaigns import jobs, journal, pace, refusals
from campaigns.declarations import Command, command
from campaigns.events import Closing, Noted, Resumed, Rewound
from campaigns.happenings import reacts
from campaigns.models import Campaign, Decision, Job
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from campaigns.views import VIEWS, view
from rules.time import MINUTE

# Once someone is ready, how long the silent are waited for.
LEAST_SECONDS = 3 * MINUTE
# What a DM's break waits for, in place of any seats. A pause of the server's waits for none, and anyone ends it.
THE_DM = "dm"


def pause(turn: Turn, text: str = "The game is paused.") -> None:
    """Stop the game and hold its jobs. A worker that is in the middle of one finds that it may not finish."""
    if turn.campaign.paused_at:
        raise Refusal("no_change", "The game is paused already.")
    turn.campaign.paused_at = timezone.now()
    turn.campaign.jobs.filter(status=Job.Status.OPEN).update(status=Job.Status.HELD)
    _tell(turn, text)


def _rewinds(viewer: Viewer) -> list[Rewound]:
    return []


@reacts(Rewound)
def note_a_rewind(turn: Turn, rewound: Rewound) -> None:
    turn.once(_rewinds).append(rewound)


@reacts(Closing)
def hold_what_a_rewind_brings_back(turn: Turn, _: Closing) -> None:
    """Or the model would play again the very thing that the pause was for."""
    if (since := turn.campaign.paused_at) and turn.once(_rewinds):
        for job in turn.jobs:
            job.status, job.due_at = Job.Status.HELD, since


def resume(turn: Turn) -> None:
    """Each open decision gets back the time that it had left."""
    since, now = turn.campaign.paused_at, timezone.now()
    assert since
    turn.campaign.paused_at, turn.campaign.resumes_at, turn.campaign.unready = None, None, []
    with journal.unjournalled():
        for decision in turn.fetch(Decision.objects.filter(answer__isnull=True)):
            decision.deadline = now + min(decision.deadline - since, timedelta(seconds=decision.seconds))
            turn.save(decision)
            turn.schedule("deadline", {"decision": decision.id}, due_at=decision.deadline)
        turn.flush()
    turn.notify(Resumed(since=since))
    _release(turn, since, now)
    _tell(turn, "The game goes on.")


def _release(turn: Turn, since: datetime, now: datetime) -> None:
    """One that was cut short is on its second try, which uses any answer that the first paid for."""
    held = turn.campaign.jobs.filter(status=Job.Status.HELD)
    held.filter(attempts__gt=0).update(status=Job.Status.OPEN, due_at=now, attempts=1)
    held.update(status=Job.Status.OPEN, due_at=F("due_at") + (now - since))


def _tell(turn: Turn, text: str) -> None:
    turn.campaign.save(update_fields=["paused_at", "unready", "resumes_at"])
    turn.announce(Noted(text=text))
    turn.refresh(None, *VIEWS)


@command("pause", lasting=True, listed=False, anonymous=True, for_spectators=True)
class PauseGame(Command):
    """Stop the game, or keep it stopped. Nobody is told who asked. Table talk and the DM go on."""

    openly: bool = Field(False, description="For the DM: a break in your own name, which you end when you like.")

    def run(self, turn: Turn) -> None:
        assert turn.seat
        campaign = turn.campaign
        if self.openly and not turn.is_dm:
            raise refusals.forbidden("Only the DM can call a break.")
        if self.openly:
            campaign.unready = [THE_DM]
            pause(turn, "The game is paused: the DM calls a break.")
            return
        held, ending = _awaited(campaign), campaign.resumes_at
        present = {seat.id for seat in turn.seats if not (seat.is_away or seat.is_spectator)}
        campaign.unready, campaign.resumes_at = sorted({*held, *present, turn.seat.id}), None
        if campaign.paused_at is None:
            pause(turn)
        elif ending or not held:
            _tell(turn, "Someone needs longer, so the game stays paused.")
        else:
            campaign.save(update_fields=["unready"])
            turn.outbox.refresh(turn.seat, ["pause"])


def _awaited(campaign: Campaign) -> list[str]:
    """The seats that an anonymous pause waits for."""
    return [each for each in campaign.unready if each != THE_DM]


def _may_end_a_break(viewer: Viewer) -> bool:
    if THE_DM in viewer.campaign.unready and viewer.has_dm:
        return viewer.is_dm
    return viewer.seat is not None and not viewer.seat.is_spectator


@command("resume", lasting=True, listed=False, anonymous=True, for_spectators=True)
class ResumeGame(Command):
    """Say that you are ready. The game goes on once everyone is, or after a wait in which nobody pauses again."""

    def run(self, turn: Turn) -> None:
        assert turn.seat
        campaign = turn.campaign
        if campaign.paused_at is None:
            raise Refusal("no_change", "The game is not paused.")
        awaited = _awaited(campaign)
        if not awaited and not _may_end_a_break(turn):
            raise refusals.forbidden("This break is not yours to end.")
        if awaited and turn.seat.id not in awaited:
            return
        campaign.unready = [seat.id for seat in turn.seats if seat.id in awaited and seat != turn.seat]
        if not campaign.unready:
            resume(turn)
        elif campaign.resumes_at:
            # Only their own card changes, since a count would give away who is holding back.
            campaign.save(update_fields=["unready"])
            turn.outbox.refresh(turn.seat, ["pause"])
        else:
            seconds = pace.patience(campaign, LEAST_SECONDS)
            campaign.resumes_at = timezone.now() + timedelta(seconds=seconds)
            turn.schedule("end_pause", {}, due_at=campaign.resumes_at)
            wait = f"Play resumes when everyone is, or in {pace.in_words(seconds)} unless someone needs longer."
            _tell(turn, f"Someone is ready to go on. {wait}")


@command("end_pause", sender="server", lasting=True)
class EndPause(Command):
    def run(self, turn: Turn) -> None:
        if turn.campaign.resumes_at is None or turn.campaign.resumes_at > timezone.now():
            raise Refusal("not_due", "The game has gone on, or someone needs longer.")
        resume(turn)


@jobs.job("end_pause", attempts=10)
def run_out(job: Job) -> None:
    jobs.submit(job, {"type": "end_pause"})


@view("pause")
def state(viewer: Viewer) -> dict[str, Any]:
    """Whether the game is paused, and what the viewer can do about it. It is the same whoever paused."""
    campaign = viewer.campaign
    if campaign.paused_at is None:
        return {"paused": False, "anonymous": False, "may_resume": False, "resumes_at": None}
    awaited = _awaited(campaign)
    return {
        "paused": True,
        "anonymous": bool(awaited),
        "may_resume": bool(viewer.seat and viewer.seat.id in awaited) if awaited else _may_end_a_break(viewer),
        "resumes_at": campaign.resumes_at.isoformat() if campaign.resumes_at else None,
    }
