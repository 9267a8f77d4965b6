"""Letting an hour or more go by. The clock is everyone's, so the other players who are there get a say."""

from collections.abc import Sequence
from typing import ClassVar

from campaigns import gates
from campaigns.events import Noted
from campaigns.gates import Cost
from campaigns.refusals import Refusal
from campaigns.steps import Answer, Pause, Question
from campaigns.turn import Turn
from rules.time import HOUR, MINUTE
from world import stage
from world.companions import roster
from world.scene import Occupant


def company(who: Occupant) -> list[Occupant]:
    """Those who would pass the time together: someone, and the living of the party in their room."""
    return [each for each in who.scene.occupants if each == who or (not each.dead and roster.in_party(each))]


def span(seconds: int) -> str:
    """In whole hours, or in minutes when it is less than one, rounded up."""
    size, unit = (HOUR, "hour") if seconds >= HOUR else (MINUTE, "minute")
    count = -(-seconds // size)
    return f"{count} {unit}{'' if count == 1 else 's'}"


class Proposal(Pause, frozen=True):
    """Each other player is asked once, and any of them can say no. Nobody is asked about what the DM does."""

    kind: ClassVar[str] = "rest"

    character: str
    # Follows "Wren wants to".
    wish: str
    ask: bool = True

    def go_ahead(self, turn: Turn, who: Occupant) -> None:
        raise NotImplementedError

    def questions(self, turn: Turn) -> Sequence[Question]:
        who = stage.occupant(turn, self.character)
        if who is None or turn.is_dm or not self.ask:
            return []
        here = company(who)
        heroes = (each for each in here if each.row.playable)
        voices = {seat.id: each for each in heroes if (seat := turn.seat_of(each.id)) and seat != turn.seat}
        return [
            Question(
                self.kind,
                f"{who.row.name} wants to {self.wish}.",
                {"yes": "Yes", "no": "Not now"},
                "yes",
                character=each.id,
                watchers=[other.id for other in here],
                waiting_for=each.row.name,
            )
            for each in voices.values()
        ]

    def answered(self, turn: Turn, answers: Sequence[Answer]) -> None:
        who = stage.occupant(turn, self.character)
        if who is None:
            return
        if any(answer.choice == "no" for answer in answers):
            self._call_off(turn, who, "not everyone is willing")
        elif answers and (who.dead or who.scene.id != self.room or not time_can_pass(turn)):
            self._call_off(turn, who, "something has come up")
        else:
            self.go_ahead(turn, who)

    def _call_off(self, turn: Turn, who: Occupant, why: str) -> None:
        who.scene.emit(turn, Noted(text=f"{who.row.name} wanted to {self.wish}, but {why}."), company(who))


def time_can_pass(turn: Turn) -> bool:
    """A fight may have begun anywhere while the answers were awaited."""
    try:
        gates.check(turn, Cost(minutes=1))
    except Refusal:
        return False
    return True
