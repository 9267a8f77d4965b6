from campaigns.gates import Cost, Gate, gate
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from rules import conditions
from rules.wording import sentence
from world import presence, stage


@gate
class PresentAndAble(Gate):
    def check(self, viewer: Viewer, cost: Cost) -> None:
        if not cost.character:
            return
        if isinstance(viewer, Turn) and viewer.is_dm and viewer.character_id:
            presence.call_up(viewer, viewer.character_id)
        actor = stage.actor(viewer)
        if (cost.turn and not actor.can_act) or (cost.voice and not conditions.can_speak(actor.conditions)):
            state = "incapacitated" if actor.up else {"stable": "unconscious"}.get(actor.row.life, actor.row.life)
            raise Refusal("incapacitated", f"{actor.row.name} is {state}, and cannot do that.")
        dying = (each for each in actor.scene.occupants if each.row.life == "dying")
        if cost.minutes and cost.turn and (patient := next(dying, None)):
            name = patient.who.to(actor.id).name
            raise Refusal("someone_dying", f"{sentence(name)} is dying, and would not last that long. Tend to them.")
        if cost.voice and actor.under("silenced"):
            raise Refusal("silenced", "No sound can be made where you are.")

    def check_means(self, viewer: Viewer, cost: Cost) -> None:
        if cost.turn and viewer.is_held(stage.actor(viewer).scene.id):
            raise Refusal("waiting", "Play in this room is waiting for a decision.")
