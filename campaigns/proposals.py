"""Commands that the model proposes. They run in order, under the usual rules, up to the first that is refused."""

from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel

from campaigns import decisions, declarations, gates, jobs, masks, refusals, resolutions
from campaigns.declarations import Command, command
from campaigns.happenings import Event, Line
from campaigns.models import Campaign, Job
from campaigns.perception import Eye
from campaigns.refusals import Refusal
from campaigns.steps import Answer, Pause, Question, Step
from campaigns.turn import Turn
from campaigns.viewers import Viewer

APPROVAL_SECONDS = 600


class Proposal(BaseModel, frozen=True):
    body: dict[str, Any]
    # The seat that it is checked for, as if that seat had sent it. With none it has the game master's authority.
    # One that came back from an export names a hero of that seat instead.
    seat: str = ""
    # What it would do, for a DM who must approve it. One that changes nothing in the game needs no words, or approval.
    says: str = ""


class Balked(Event, frozen=True):
    entry_type = "refusal"
    code: str
    detail: str
    # The command, when it was the game master's own that the rules refused.
    proposed: dict[str, Any] | None = None

    def tell(self, eye: Eye) -> Line:
        return Line(self.detail, {"code": self.code})


class CarryOut(Step, frozen=True):
    """The rest wait beneath whatever the first sets off, so each meets the game as the last one left it."""

    proposals: tuple[Proposal, ...]

    def run(self, turn: Turn) -> None:
        turn.proposing = None
        if not self.proposals:
            return
        first = self.proposals[0]
        if refusal := attempt(turn, first):
            detail = refusal.detail if first.seat else f"The rules refused the model's {first.body['type']}: {refusal}"
            own = None if first.seat else first.body
            turn.announce(Balked(code=refusal.code, detail=detail, proposed=own), [first.seat])
        else:
            turn.push(CarryOut(proposals=self.proposals[1:]))


def attempt(turn: Turn, proposal: Proposal) -> Refusal | None:
    """Perform it. If it is refused the whole command is rolled back and played again, and then this says why."""
    number = turn.proposed
    turn.proposed += 1
    if number not in turn.balked:
        turn.proposing, turn.dice_before = number, list(turn.dice.known)
        perform(turn, proposal)
    return turn.balked.get(number)


def perform(turn: Turn, proposal: Proposal, *, by: str = "") -> None:
    """Run a command within another. `by` is a creature whose own choice it is, and which names others by true ids."""
    seat = next((each for each in turn.seats if proposal.seat in (each.id, *each.characters)), None)
    declared = declarations.declaration_of(proposal.body, from_seat=False)
    if proposal.seat and (seat is None or (declared.sender == "dm" and not seat.is_dm)):
        raise refusals.forbidden("That is not yours to do.")
    proposed, turn.charged = declarations.parse(declared, proposal.body), False
    with turn.sitting_at(seat):
        if by:
            turn.inhabit(by)
        else:
            turn.become(proposed.actor)
        gates.charge(turn, declared.cost)
        (proposed if by else masks.inward(turn, proposed)).run(turn)


def drop_the_rest(turn: Turn) -> None:
    """For a proposal that waited, when its answer is no."""
    rest = turn.stack.pop()
    assert isinstance(rest, CarryOut)


class Approval(Pause, frozen=True):
    proposals: tuple[Proposal, ...]
    # The character whose player is waiting to hear.
    asker: str = ""

    def questions(self, turn: Turn) -> Sequence[Question]:
        prompt = "The model proposes: " + " ".join(each.says for each in self.proposals if each.says)
        options, watchers = {"approve": "Approve", "reject": "Reject"}, [self.asker] if self.asker else []
        return [
            Question(
                "approval",
                prompt,
                options,
                "reject",
                watchers=watchers,
                waiting_for="the DM",
                least_seconds=APPROVAL_SECONDS,
            )
        ]

    def answered(self, turn: Turn, answers: Sequence[Answer]) -> None:
        if answers[0].choice == "approve":
            turn.push(CarryOut(proposals=self.proposals))
        elif seat := turn.seat_of(self.asker):
            turn.announce(Balked(code="rejected", detail=answers[0].text or "The DM says no."), [seat.id])


def put(turn: Turn, proposals: Sequence[Proposal], asker: str = "") -> None:
    """Have them carried out, once the DM has approved them if the model only assists."""
    assists = turn.campaign.gm == Campaign.GameMaster.ASSISTED and turn.has_dm
    if assists and any(each.says for each in proposals):
        turn.push(Approval(proposals=tuple(proposals), asker=asker))
    else:
        turn.push(CarryOut(proposals=tuple(proposals)))


@command("propose", sender="server")
class Propose(Command):
    """A job's answer. One that answers a decision is refused once that is closed."""

    proposals: list[Proposal]
    decision: str = ""
    choice: str = ""
    asker: str = ""

    def run(self, turn: Turn) -> None:
        if self.decision:
            resolutions.settle(turn, decisions.find(turn, self.decision), Answer(character="", choice=self.choice))
        put(turn, self.proposals, self.asker)


def submit(job: Job, proposals: Sequence[Proposal], *, decision: str = "", choice: str = "", asker: str = "") -> None:
    """Finish a job with what the model proposed, and with the answer to the decision that it was asked about."""
    listed = [each.model_dump(mode="json") for each in proposals]
    jobs.submit(job, {"type": "propose", "proposals": listed, "decision": decision, "choice": choice, "asker": asker})


def give_up(job: Job) -> None:
    """Leave a job's decision to the DM. With none it lapses at once, and whatever it cost comes back."""
    if not Viewer(job.campaign, None).has_dm:
        submit(job, [], decision=job.data["decision"], choice="lapse")
