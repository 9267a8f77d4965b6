"""Waiting for an hour of the day, since people and quests keep hours."""

from pydantic import Field

from campaigns import clock
from campaigns.declarations import Choices, Command, command
from campaigns.events import TimePassed
from campaigns.gates import Cost
from campaigns.steps import Step
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from rules.time import HOUR, MINUTE, until_hour
from world import stage, waiting
from world.scene import Occupant

# The types of entry that end a wait. People coming and going do not, or nobody could wait in a street.
NEWS = {"story", "quest", "sign", "threat"}


def _has_news(turn: Turn, who: Occupant) -> bool:
    seat = turn.seat_of(who.id)
    return seat is not None and any(entry.type in NEWS for entry in turn.outbox.entries.get(seat.id, ()))


class Linger(Step, frozen=True):
    """It goes from one full hour to the next, so that it can stop at the one in which something happens."""

    character: str
    room: str
    since: int
    until: int
    # If it goes on in another turn, someone was asked for a decision, which is news enough.
    turn: str

    def run(self, turn: Turn) -> None:
        now = turn.clock.seconds
        if any(not isinstance(step, Linger) for step, _ in turn.afterwards):
            turn.push_last(self, self.room)
        elif now < self.until and self._is_undisturbed(turn):
            clock.advance(turn, HOUR - now % HOUR)
            turn.push_last(self, self.room)
        else:
            turn.announce(TimePassed(minutes=(now - self.since) // MINUTE, now=str(turn.clock)))

    def _is_undisturbed(self, turn: Turn) -> bool:
        who = stage.occupant(turn, self.character)
        if who is None or not who.can_act or who.scene.id != self.room or turn.key != self.turn:
            return False
        return not _has_news(turn, who) and waiting.time_can_pass(turn)


class ProposeToLinger(waiting.Proposal, frozen=True):
    until: int

    def go_ahead(self, turn: Turn, who: Occupant) -> None:
        turn.push(
            Linger(character=who.id, room=who.scene.id, since=turn.clock.seconds, until=self.until, turn=turn.key)
        )


@command("wait_until", label="Wait", costs=Cost(character=True, turn=True, minutes=60))
class WaitUntil(Command):
    """Stay here until an hour of the day, or until something happens. The other players here are asked first."""

    hour: int = Field(ge=0, le=23, title="Until")

    def run(self, turn: Turn) -> None:
        who, until = stage.actor(turn), turn.clock.seconds + until_hour(self.hour, turn.clock.seconds)
        turn.push(
            ProposeToLinger(room=who.scene.id, character=who.id, wish=f"wait until {self.hour:02}:00", until=until)
        )

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        now = viewer.clock.seconds
        hours = ((now // HOUR + ahead) % 24 for ahead in range(1, 25))
        return {"hour": {str(each): f"{each:02}:00, in {waiting.span(until_hour(each, now))}" for each in hours}}
