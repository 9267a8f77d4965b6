"""Answering a decision, hurrying it, letting it run out, and seeing what waits."""

from typing import Annotated, Any

from django.utils import timezone
from pydantic import Field

from campaigns import gates, jobs, refusals, resolutions
from campaigns.declarations import Command, command
from campaigns.events import Noted
from campaigns.fields import Prose, Ref
from campaigns.models import Campaign, Decision, Job
from campaigns.refusals import Refusal
from campaigns.steps import Answer
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from campaigns.views import view
from rules.dice import typed

# The kind of decision that is the clock of a turn in a fight.
TURN = "turn"


def _open(viewer: Viewer) -> list[Decision]:
    return viewer.fetch(Decision.objects.filter(answer__isnull=True)) if viewer.resolutions else []


def _may_answer(viewer: Viewer, decision: Decision) -> bool:
    return viewer.is_dm or viewer.controls(decision.character)


def _watches(viewer: Viewer, decision: Decision) -> bool:
    return any(map(viewer.controls, decision.watchers))


def find(turn: Turn, decision_id: str) -> Decision:
    for decision in _open(turn):
        if decision.id == decision_id and (_may_answer(turn, decision) or _watches(turn, decision)):
            return decision
    raise refusals.not_found("open decision")


def _take_default(turn: Turn, decision: Decision) -> None:
    resolutions.settle(turn, decision, Answer(character=decision.character, choice=decision.default))


@command("answer", listed=False)
class AnswerDecision(Command):
    """Answer a decision with one of its options, or with the faces of real dice. With neither, take its default."""

    decision: Ref
    choice: str | None = None
    faces: Annotated[list[int], Field(max_length=1000)] | None = None
    text: Prose = Field("", description="The DM's words, with a ruling.")

    def run(self, turn: Turn) -> None:
        decision = find(turn, self.decision)
        if not _may_answer(turn, decision):
            raise refusals.forbidden("That decision is someone else's.")
        gates.check_playing(turn)
        options = dict(decision.options)
        if self.choice is not None and self.choice not in options:
            raise Refusal("bad_choice", f"The choices are: {', '.join(options)}.")
        if self.faces is not None:
            if not decision.dice:
                raise Refusal("bad_faces", "This decision takes no typed dice.")
            typed(self.faces, decision.dice)
        # Words with no choice are taken as the first option, since the default would throw them away.
        choice = self.choice or (next(iter(options)) if self.text else decision.default)
        answer = Answer(character=decision.character, choice=choice, faces=tuple(self.faces or ()), text=self.text)
        resolutions.settle(turn, decision, answer)


@command("force", listed=False)
class Force(Command):
    """Take a decision's default without waiting for its deadline. For the DM and the campaign's owner."""

    decision: Ref

    def run(self, turn: Turn) -> None:
        if turn.seat and not turn.seat.manages:
            raise refusals.forbidden("Only the DM or the campaign's owner can hurry a decision.")
        gates.check_playing(turn)
        _take_default(turn, find(turn, self.decision))


@command("expire", sender="server")
class Expire(Command):
    decision: Ref

    def run(self, turn: Turn) -> None:
        decision = find(turn, self.decision)
        if turn.campaign.paused_at or decision.deadline > timezone.now():
            raise Refusal("not_due", "A pause or a rewind gives this decision a later deadline.")
        if turn.campaign.pace == Campaign.Pace.POST and decision.kind != TURN:
            _tell_of_the_lapse(turn, decision)
        _take_default(turn, decision)


def _tell_of_the_lapse(turn: Turn, decision: Decision) -> None:
    """By post its player was not watching, and reads later what became of it."""
    if seat := turn.seat_of(decision.character):
        taken = dict(decision.options).get(decision.default)
        turn.announce(
            Noted(text=f"Time ran out, so {f'the answer is “{taken}”' if taken else 'it lapses'}."), [seat.id]
        )


@jobs.job("deadline", attempts=10)
def fire_deadline(job: Job) -> None:
    jobs.submit(job, {"type": "expire", **job.data})


@view("decisions")
def decisions(viewer: Viewer) -> dict[str, Any]:
    """The decisions that the viewer may answer, and those of others for which their room is waiting."""
    own, waiting = [], []
    for decision in _open(viewer):
        common = {"id": decision.id, "deadline": decision.deadline.isoformat()}
        if decision.kind == TURN:
            common |= {"kind": TURN, "character": decision.character}
        if _may_answer(viewer, decision):
            own.append(
                {
                    **common,
                    "kind": decision.kind,
                    "prompt": decision.prompt,
                    "options": [option for option, _ in decision.options],
                    "labels": dict(decision.options),
                    "default": decision.default,
                    "dice": decision.dice,
                    "mine": viewer.controls(decision.character) or viewer.seat_of(decision.character) is None,
                }
            )
        elif _watches(viewer, decision):
            waiting.append({**common, "text": f"Waiting for {decision.waiting_for}."})
    return {"decisions": own, "waiting": waiting}
