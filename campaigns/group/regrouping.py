"""Bringing the game into line with its seats, so that nothing waits on someone who is not there."""

from typing import Any

from pydantic import Field

from campaigns import jobs, resolutions
from campaigns.declarations import Command, command
from campaigns.events import Resumed, Rewound, SeatsChanged
from campaigns.group import consent, limits
from campaigns.happenings import reacts
from campaigns.models import Decision, Job, TurnRecord
from campaigns.steps import Answer, Step
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from campaigns.views import VIEWS, view

# Of the decisions that are no character's, those that a model takes up.
FOR_THE_MODEL = {"ruling", "tactics"}


class GiveUp(Step, frozen=True):
    """Take a decision's default, unless an earlier one has closed it."""

    decision: str

    def run(self, turn: Turn) -> None:
        for each in turn.fetch(Decision.objects.filter(id=self.decision, answer__isnull=True)):
            resolutions.settle(turn, each, Answer(character=each.character, choice=each.default))


@command("regroup", sender="server")
class Regroup(Command):
    dm_gone: bool = Field(False, description="Whether what waited for a DM has just been left to the model.")

    def run(self, turn: Turn) -> None:
        turn.notify(SeatsChanged())
        for decision in turn.fetch(Decision.objects.filter(answer__isnull=True)):
            if _forsaken(turn, decision) and not turn.campaign.paused_at:
                turn.push_last(GiveUp(decision=decision.id), decision.id)
            elif self.dm_gone and decision.kind == "ruling":
                resolutions.start_clock(turn, decision)
        turn.refresh(None, *VIEWS)


def _forsaken(turn: Turn, decision: Decision) -> bool:
    if seat := turn.seat_of(decision.character):
        return seat.is_away
    return not (turn.has_dm or (turn.model_plays and decision.kind in FOR_THE_MODEL))


@reacts(Resumed)
def catch_up(turn: Turn, resumed: Resumed) -> None:
    """A change of seats during a pause moves nothing on until it is over."""
    if TurnRecord.objects.filter(campaign=turn.campaign, at__gte=resumed.since, command__type="regroup").exists():
        turn.schedule("regroup", {})


@reacts(Rewound)
def regroup_again(turn: Turn, rewound: Rewound) -> None:
    """The game may be back at a time when the seats were otherwise."""
    if TurnRecord.objects.filter(campaign=turn.campaign, key__in=rewound.turns, command__type="regroup").exists():
        turn.schedule("regroup", {})


@jobs.job("regroup", attempts=10)
def regroup(job: Job) -> None:
    jobs.submit(job, {"type": "regroup"})


@view("group")
def group(viewer: Viewer) -> dict[str, Any]:
    """The table's lines and veils, and whether heroes may fight each other. It is the same for everyone."""
    return limits.merged(viewer.campaign.id) | {"hero_fights": consent.given(viewer.seats)}
