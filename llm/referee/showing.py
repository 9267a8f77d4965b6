"""Showing a player how their words were read, and asking them when the reading is doubtful or starts a fight."""

from collections.abc import Sequence

from pydantic import BaseModel

from campaigns import proposals
from campaigns.declarations import Command, command
from campaigns.happenings import Event, Line
from campaigns.perception import Eye
from campaigns.proposals import Balked, Proposal
from campaigns.steps import Answer, Pause, Question
from campaigns.turn import Turn
from rules.wording import sentence

# There is something to read and weigh, so these wait longer than a roll does.
SECONDS = 120


class Read(Event, frozen=True):
    entry_type = "reading"
    steps: tuple[str, ...]

    def tell(self, eye: Eye) -> Line:
        return Line(f"Read as: {', then '.join(self.steps)}.", {"steps": list(self.steps)})


def _sender(turn: Turn) -> list[str]:
    return [turn.seat.id] if turn.seat else []


@command("show_reading", sender="server")
class ShowReading(Command):
    steps: list[str]

    def run(self, turn: Turn) -> None:
        turn.announce(Read(steps=tuple(self.steps)), _sender(turn))


@command("turn_down", sender="server")
class TurnDown(Command):
    code: str
    detail: str

    def run(self, turn: Turn) -> None:
        turn.announce(Balked(code=self.code, detail=self.detail), _sender(turn))


class Confirming(Pause, frozen=True):
    character: str
    prompt: str

    def questions(self, turn: Turn) -> Sequence[Question]:
        options = {"yes": "Do it", "no": "Not what I meant"}
        return [Question("confirm", self.prompt, options, "no", self.character, least_seconds=SECONDS)]

    def answered(self, turn: Turn, answers: Sequence[Answer]) -> None:
        if answers[0].choice != "yes":
            proposals.drop_the_rest(turn)


@command("confirm_reading", sender="server")
class ConfirmReading(Command):
    prompt: str

    def run(self, turn: Turn) -> None:
        turn.push(Confirming(character=turn.character_id or "", prompt=self.prompt))


class Candidate(BaseModel, frozen=True):
    words: str
    proposals: tuple[Proposal, ...]


class Choosing(Pause, frozen=True):
    character: str
    candidates: tuple[Candidate, ...]

    def questions(self, turn: Turn) -> Sequence[Question]:
        options = {str(number): sentence(each.words) for number, each in enumerate(self.candidates, 1)}
        options["none"] = "None of these"
        return [Question("choose", "Which did you mean?", options, "none", self.character, least_seconds=SECONDS)]

    def answered(self, turn: Turn, answers: Sequence[Answer]) -> None:
        if answers[0].choice != "none":
            proposals.put(turn, self.candidates[int(answers[0].choice) - 1].proposals, self.character)


@command("offer_readings", sender="server")
class OfferReadings(Command):
    candidates: list[Candidate]

    def run(self, turn: Turn) -> None:
        turn.push(Choosing(character=turn.character_id or "", candidates=tuple(self.candidates)))
