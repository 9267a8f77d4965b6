"""Each player's share of the model. Beyond it the table plays on, and that player's turns are played with no model."""

from campaigns.events import DecisionOpened
from campaigns.happenings import reacts
from campaigns.models import Job, Seat, TurnRecord
from campaigns.rates import Limited, Rate
from campaigns.turn import Turn
from llm.models.authoring import Manuscript

_TOO_MUCH = "You have used the model a great deal in a short time."
SEAT = Rate("model calls of a seat", 500, 3, _TOO_MUCH)
# Any account may start campaigns, and so get seats.
ACCOUNT = Rate("model calls of an account", 2000, 6, _TOO_MUCH)
NOTICE = f"{_TOO_MUCH} For a little while your turns are played without it."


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


def sender(job: Job) -> Seat | None:
    """Whose command left the job. What the server goes on to do after an answer is nobody's."""
    return Seat.objects.filter(id__in=TurnRecord.objects.filter(key=job.turn).values("seat")).first()


def count(job: Job) -> None:
    if "manuscript" in job.data:
        for user_id in Manuscript.objects.filter(id=job.data["manuscript"]).values_list("user", flat=True):
            ACCOUNT.count(user_id)
    elif seat := sender(job):
        SEAT.count(seat.id)
        ACCOUNT.count(seat.user_id)


@reacts(DecisionOpened)
def refuse_what_nobody_would_read(turn: Turn, opened: DecisionOpened) -> None:
    """With no DM to rule instead, free text is refused at once, which puts the words back in the player's box."""
    if opened.kind == "ruling" and turn.seat and turn.model_plays and not turn.has_dm:
        check(turn.seat)
