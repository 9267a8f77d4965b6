"""Free text, which no code interprets: it is a decision, for the DM or the model."""

from collections.abc import Sequence
from typing import ClassVar

from campaigns import gates
from campaigns.declarations import Choices, Command, command
from campaigns.fields import Words
from campaigns.gates import ACTION, FREE, Cost
from campaigns.happenings import Event, Line
from campaigns.perception import Eye, Who
from campaigns.refusals import Refusal
from campaigns.steps import Answer, Pause, Question, revive
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from world import stage

# A DM has words to type, so a ruling waits at least this long, whatever the table's setting for rolls.
RULING_SECONDS = 600
MAX_OPEN = 5
# The model's answer to a ruling, when commands or an answer of its own follow and nothing need be said.
READ = "read"
# The DM's answers by a ruling card, whose effects follow: at once, or after a check.
RULED, CHECKED = "ruled", "checked"


class Proposed(Event, frozen=True):
    entry_type = "proposal"
    by: Who
    words: str
    question: bool

    def tell(self, eye: Eye) -> Line:
        text = f"{eye.does(self.by, 'ask' if self.question else 'try')}: {self.words}"
        return Line(text, {"words": self.words, "id": self.by.id})


class Ruled(Event, frozen=True):
    entry_type = "ruling"
    importance = 4
    by: Who
    attempt: str
    verdict: str
    words: str
    by_model: bool = False

    def tell(self, eye: Eye) -> Line:
        own = eye.omniscient or eye.character == self.by.id
        judge = "The game master" if self.by_model else "The DM"
        plain = {
            "allow": f"{judge} says yes.",
            "deny": f"{judge} says no.",
            RULED: f"{judge} rules on it.",
            CHECKED: f"{judge} calls for a roll.",
            "lapse": "No ruling came; nothing was spent.",
        }
        text = self.words or plain[self.verdict]
        return Line(f"On “{self.attempt}”: {text}" if own else text, {"verdict": self.verdict})


class Ruling(Pause, frozen=True):
    character: str
    words: str
    question: bool

    def questions(self, turn: Turn) -> Sequence[Question]:
        asker = stage.occupant(turn, self.character)
        assert asker
        prompt = f"{asker.row.name} {'asks' if self.question else 'tries'}: {self.words}"
        options = {"allow": "Yes" if self.question else "It works", "deny": "No" if self.question else "It does not"}
        watchers = [each.id for each in asker.scene.occupants] if self.room else [self.character]
        return [
            Question(
                "ruling",
                prompt,
                options,
                "lapse",
                watchers=watchers,
                waiting_for="the game master" if turn.model_plays else "the DM",
                least_seconds=RULING_SECONDS,
            )
        ]

    def refund(self, turn: Turn) -> None:
        if self.room:
            gates.refund(turn, self.character, ACTION)

    def answered(self, turn: Turn, answers: Sequence[Answer]) -> None:
        (answer,), asker = answers, stage.occupant(turn, self.character)
        if asker is None:
            return
        if answer.choice == READ:
            return
        if answer.choice == "lapse":
            self.refund(turn)
        # The DM's words on a deed are for all who see it done. The player's own words stay between the two of them.
        seen = answer.choice != "lapse" and answer.text and not self.question
        event = Ruled(
            by=asker.who, attempt=self.words, verdict=answer.choice, words=answer.text, by_model=not turn.seat
        )
        asker.scene.emit(turn, event, asker.scene.witnesses(asker) if seen else [asker])


def check_patience(turn: Turn, character: str) -> None:
    waiting = (revive(each.stack[-1]) for each in turn.resolutions)
    if sum(isinstance(step, Ruling) and step.character == character for step in waiting) >= MAX_OPEN:
        raise Refusal("too_many_rulings", f"{MAX_OPEN} of yours wait for an answer already. Give it a moment.")


class ForTheDm(Command):
    question: ClassVar[bool]
    text: Words

    def run(self, turn: Turn) -> None:
        actor = stage.actor(turn)
        check_patience(turn, actor.id)
        # The model turns words into commands, each of which pays for itself.
        if not self.question and not turn.model_plays:
            gates.charge(turn, ACTION)
        actor.scene.emit(turn, Proposed(by=actor.who, words=self.text, question=self.question), [actor])
        # Where a deed took the actor's turn, play cannot go on until it is settled.
        held = actor.scene.id if turn.charged else ""
        turn.push(Ruling(room=held, character=actor.id, words=self.text, question=self.question))


@command("do", costs=Cost(character=True, turn=True, ruling=True))
class Do(ForTheDm):
    """Try something in your own words. In a fight, a DM's ruling on it takes your action."""

    question = False

    @property
    def may_wait(self) -> bool:
        return True

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        try:
            gates.check(viewer, FREE if viewer.model_plays else ACTION)
        except Refusal:
            return None
        return {}


@command("ask", costs=Cost(character=True, ruling=True))
class Ask(ForTheDm):
    """Ask the game master a question. It costs nothing."""

    question = True
