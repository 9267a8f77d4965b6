from collections.abc import Sequence

from campaigns import clock
from campaigns.declarations import Choices, Command, command
from campaigns.fields import Ref
from campaigns.gates import ACTION
from campaigns.refusals import Refusal
from campaigns.steps import Question, Step
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from combat import rolling
from combat.casting import targets
from combat.casting.saves import Saves
from combat.casting.use import Use, present
from combat.fight import fight_in
from rules import resting
from rules.activities import Save
from rules.grid import CELL_FEET
from rules.time import ROUND_SECONDS
from world import stage, walking
from world.scene import Occupant


def _medicine(patient: Occupant) -> Save:
    """The check's "user" is the patient, so that its success falls on them and not on whoever rolls."""
    cure = {"rouse" if patient.health.knocked_out else "stabilise": {"to_self": True}}
    check = {"kind": "save", "ability": "wis", "check": "medicine", "dc": resting.FIRST_AID_DC}
    return Save.model_validate({**check, "success": [cure]})


def _in_need(who: Occupant) -> bool:
    return who.row.life == "dying" or who.health.knocked_out


class MedicineCheck(Saves, frozen=True):
    def questions(self, turn: Turn) -> Sequence[Question]:
        """It is the helper's own action, so only real dice are waited for."""
        (helper,) = present(turn, self.targets)
        return rolling.ask_for(helper, "Roll Medicine.", self._test(turn, helper)[0].sides, forced=False)


class Tend(Step, frozen=True):
    helper: str
    patient: str

    def run(self, turn: Turn) -> None:
        helper = stage.occupant(turn, self.helper)
        patient = helper.scene.get(self.patient) if helper and helper.can_act else None
        if helper and patient and _in_need(patient) and helper.feet_to(patient) <= CELL_FEET:
            use = Use(user=patient.id, room=helper.scene.id, power="", name="First aid")
            turn.push(
                MedicineCheck(room=use.room, use=use, save=_medicine(patient), targets=(helper.id,)),
                RoundPasses(room=use.room),
            )


class RoundPasses(Step, frozen=True):
    """Outside a fight each try takes its six seconds, and the dying save meanwhile."""

    room: str

    def run(self, turn: Turn) -> None:
        scene = stage.scene(turn, self.room)
        if scene and not fight_in(scene):
            clock.advance(turn, ROUND_SECONDS)


@command("first_aid", costs=ACTION)
class FirstAid(Command):
    """Walk over to someone and, with a DC 10 Medicine check, stop them dying or wake them from a knockout."""

    target: Ref

    def run(self, turn: Turn) -> None:
        helper = stage.actor(turn)
        patient = helper.scene.named(self.target, targets.choosable(helper))
        if not _in_need(patient):
            raise Refusal("bad_target", "First aid is for someone who is dying or knocked out.")
        walking.set_off(turn, helper, helper.scene.grid.within(patient.at, CELL_FEET))
        turn.push(Tend(helper=helper.id, patient=patient.id))

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        helper = stage.actor(viewer)
        patients = filter(_in_need, helper.scene.occupants)
        labels = helper.scene.labels(each for each in patients if each in targets.choosable(helper))
        return {"target": labels} if labels else None
