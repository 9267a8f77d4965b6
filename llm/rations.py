"""Each player's share of the model. Beyond it the table plays on, and that player's turns are played with no model."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from campaigns import jobs
from campaigns.events import DecisionOpened
from campaigns.happenings import reacts
from campaigns.models import Job, Seat, TurnRecord
from campaigns.rates import Limited, Rate
from campaigns.turn import Turn
from llm.models.authoring import Manuscript

_TOO_MUCH = "You have used the model a great deal in a short time."
SEAT = Rate("model calls of a seat", 1000, 6, _TOO_MUCH)
# Any account may start campaigns, and so get seats.
ACCOUNT = Rate("model calls of an account", 3000, 10, _TOO_MUCH)
NOTICE = f"{_TOO_MUCH} For a little while your turns are played without it."

_CAUSE = "caused_by"
_payer = ContextVar[Seat | None]("payer", default=None)


def check(seat: Seat) -> None:
    SEAT.check(seat.id)
    ACCOUNT.check(seat.user_id)


def used_up(seat: Seat | None) -> bool:
    try:
        if seat:
            check(seat)
    except Limited:
        return True
    return False


@contextmanager
def charging(job: Job) -> Iterator[Seat | None]:
    """Work on a job for the seat whose command left it, or left the job that led to it."""
    inherited = job.data.pop(_CAUSE, None)
    ids = [inherited] if inherited else TurnRecord.objects.filter(key=job.turn).values("seat")
    outer = _payer.set(Seat.objects.filter(id__in=ids).first())
    try:
        yield _payer.get()
    finally:
        _payer.reset(outer)


def pass_on(turn: Turn) -> None:
    """The command that ends a job is the server's, so the jobs that it leaves are marked with the seat behind it."""
    if seat := _payer.get():
        for job in turn.jobs:
            if jobs.KINDS[job.kind].calls_model:
                job.data = job.data | {_CAUSE: seat.id}


def count(job: Job) -> None:
    if "manuscript" in job.data:
        for user_id in Manuscript.objects.filter(id=job.data["manuscript"]).values_list("user", flat=True):
            ACCOUNT.count(user_id)
    elif seat := _payer.get():
        SEAT.count(seat.id)
        ACCOUNT.count(seat.user_id)


@reacts(DecisionOpened)
def refuse_what_nobody_would_read(turn: Turn, opened: DecisionOpened) -> None:
    """With no DM to rule instead, free text is refused at once, which puts the words back in the player's box."""
    if opened.kind == "ruling" and turn.seat and turn.model_plays and not turn.has_dm:
        check(turn.seat)
