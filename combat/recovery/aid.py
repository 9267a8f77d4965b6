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

# The check's "user" is the patient, so that its success falls on them and not on whoever rolls.
MEDICINE = Save.model_validate(
    {
        "kind": "save",
        "ability": "wis",
        "check": "medicine",
        "dc": resting.FIRST_AID_DC,
        "success": [{"stabilise": {"to_self": True}}],
    }
)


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
        if helper and patient and patient.row.life == "dying" and helper.feet_to(patient) <= CELL_FEET:
            use = Use(user=patient.id, room=helper.scene.id, power="", name="First aid")
            turn.push(
                MedicineCheck(room=use.room, use=use, save=MEDICINE, targets=(helper.id,)), RoundPasses(room=use.room)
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
    """Walk over to someone who is dying, and stabilise them with a DC 10 Medicine check."""

    target: Ref

    def run(self, turn: Turn) -> None:
        helper = stage.actor(turn)
        patient = helper.scene.named(self.target, targets.choosable(helper))
        if patient.row.life != "dying":
            raise Refusal("bad_target", "First aid is for someone who is dying.")
        walking.set_off(turn, helper, helper.scene.grid.within(patient.at, CELL_FEET))
        turn.push(Tend(helper=helper.id, patient=patient.id))

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        helper = stage.actor(viewer)
        dying = [each for each in helper.scene.occupants if each.row.life == "dying"]
        labels = helper.scene.labels(each for each in dying if each in targets.choosable(helper))
        return {"target": labels} if labels else None
