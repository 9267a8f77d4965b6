from typing import Literal

from pydantic import Field

from campaigns import clock
from campaigns.declarations import Choices, Command, command
from campaigns.events import TimePassed
from campaigns.gates import Cost
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from rules.time import HOUR, MINUTE, ROUND_SECONDS
from world import rests, stage, waiting
from world.scene import Occupant

RESTING = Cost(character=True, turn=True, minutes=60)


@command("rest", costs=RESTING)
class Rest(Command):
    """Rest for an hour, or for eight, with the heroes in your room. Their players are asked first."""

    kind: Literal["short", "long"]
    wait: bool = Field(False, description="If it is too soon for a long rest, let time pass until it is not.")

    def run(self, turn: Turn) -> None:
        who, long = stage.actor(turn), self.kind == "long"
        if long and not self.wait and rests.until_long_rest(who):
            raise rests.too_soon(who)
        delay = _delay(who) if long and self.wait else 0
        wish = f"{f'wait {waiting.span(delay)} and ' if delay else ''}take a {self.kind} rest"
        turn.push(rests.TakeRest(room=who.scene.id, character=who.id, wish=wish, long=long, patient=self.wait))

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        delay = _delay(stage.actor(viewer))
        return {
            "kind": {
                "short": "Short rest",
                "long": f"Wait {waiting.span(delay)}, then long rest" if delay else "Long rest",
            }
        }


def _delay(who: Occupant) -> int:
    return max(map(rests.until_long_rest, waiting.company(who)))


class LieThere(waiting.Proposal, frozen=True):
    def go_ahead(self, turn: Turn, who: Occupant) -> None:
        seconds = ROUND_SECONDS if who.row.life == "dying" else rests.until_awake(turn, who) or _until_free(who)
        clock.advance(turn, seconds)
        if seconds >= MINUTE:
            turn.announce(TimePassed(minutes=seconds // MINUTE, now=str(turn.clock)))


def _until_free(who: Occupant) -> int:
    """Until the next of their conditions wears off, if any does."""
    ends = [each.expires for each in who.effects if each.effect.conditions and each.expires is not None]
    return max(ROUND_SECONDS, min(ends) - who.viewer.clock.seconds) if ends else MINUTE


@command("wait", label="Let time pass", costs=Cost(character=True, minutes=1))
class Wait(Command):
    """When you cannot act: make your next death save, or lie there until you come round."""

    def run(self, turn: Turn) -> None:
        who = stage.actor(turn)
        if who.dead or who.can_act:
            raise Refusal("no_change", f"{who.row.name} has nothing to wait for.")
        if turn.is_held(who.scene.id):
            raise Refusal("waiting", "Play in this room is waiting for a decision.")
        lengthy = who.row.life == "stable" or (who.up and _until_free(who) >= HOUR)
        turn.push(LieThere(room=who.scene.id, character=who.id, wish="let the hours pass", ask=lengthy))

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        who = stage.actor(viewer)
        return None if who.dead or who.can_act else {}
