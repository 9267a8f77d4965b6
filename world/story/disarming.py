"""Walking up to a trap and trying to make it safe."""

from campaigns import refusals
from campaigns.declarations import Choices, Command, command
from campaigns.fields import Ref
from campaigns.gates import HANDIWORK
from campaigns.refusals import Refusal
from campaigns.steps import Step
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from rules.grid import CELL_FEET, feet
from rules.wording import sentence
from world import stage
from world.models import Trap
from world.scene import Occupant
from world.story import calls, traps
from world.story.calls import Judged, RollCalled
from world.story.conditions import held
from world.story.exploring import Handled, approach


def _disarmable(actor: Occupant) -> dict[str, Trap]:
    """Those that are armed, or will be again."""
    known = (each for each in traps.known_to(actor) if not each.disarmed and traps.cells_of(each, actor.scene))
    return {each.id: each for each in known if each.sprung_at is None or traps.spec_of(each).resets is not None}


class TryToDisarm(Step, frozen=True):
    character: str
    trap: str

    def run(self, turn: Turn) -> None:
        actor = stage.occupant(turn, self.character)
        trap = _disarmable(actor).get(self.trap) if actor and actor.can_act else None
        if actor and trap and any(feet(actor.at, each) <= CELL_FEET for each in traps.cells_of(trap, actor.scene)):
            spec = traps.spec_of(trap)
            roll = RollCalled(room=actor.scene.id, rollers=(actor.id,), of=spec.skill, dc=spec.disarm_dc, chosen=True)
            calls.call_for(turn, roll, DisarmTried(character=actor.id, trap=trap.id))


class DisarmTried(Judged, frozen=True):
    character: str
    trap: str

    def run(self, turn: Turn) -> None:
        actor = stage.occupant(turn, self.character)
        if not actor or not (trap := _disarmable(actor).get(self.trap)):
            return
        if self.passed:
            traps.disarm(turn, trap)
            aware = [each for each in actor.scene.witnesses(actor) if trap in traps.known_to(each)]
            actor.scene.emit(turn, Handled(by=actor.who, verb="disarm", name=traps.spec_of(trap).name), aware)
        else:
            # A slip sets it off even if it had not finished resetting.
            trap.sprung_at = None
            turn.push(traps.Spring(trap=trap.id, victim=actor.id))


@command("disarm", costs=HANDIWORK)
class Disarm(Command):
    """Try to make a trap safe. A failure sets it off."""

    trap: Ref

    def run(self, turn: Turn) -> None:
        actor = stage.actor(turn)
        known = _disarmable(actor).values()
        trap = next((each for each in known if self.trap in (each.id, turn.is_dm and each.key)), None)
        if trap is None:
            raise refusals.not_found("trap here")
        if (tool := traps.spec_of(trap).tool) and not held(actor, tool):
            raise Refusal("no_tool", "You have nothing with you that would do it.")
        approach(turn, actor, traps.cells_of(trap, actor.scene), beside=True)
        turn.push(TryToDisarm(character=actor.id, trap=trap.id))

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        names = {ref: sentence(traps.spec_of(each).name) for ref, each in _disarmable(stage.actor(viewer)).items()}
        return {"trap": names} if names else None
