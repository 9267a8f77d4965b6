from campaigns.gates import Cost, Gate, gate
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from combat.fight import fight_of
from combat.models import Encounter
from world import stage


@gate
class TurnOrder(Gate):
    def check(self, viewer: Viewer, cost: Cost) -> None:
        if cost.minutes and viewer.fetch(Encounter.objects.filter(status=Encounter.Status.ACTIVE)):
            raise Refusal("fight_in_progress", "That takes a while, and must wait until the fighting is over.")
        actor = stage.actor(viewer) if cost.turn else None
        fight = fight_of(actor)
        if not actor or not fight:
            return
        if fight.row.active != actor.id:
            raise Refusal("not_your_turn", "It is not your turn.")
        if cost.action and (own := fight.entry(actor)) and own.action_used:
            raise Refusal("no_action", "You have used your action this turn. Move, or end your turn.")

    def charge(self, turn: Turn, cost: Cost) -> None:
        if cost.action and set_action_used(turn, turn.character_id, used=True):
            turn.charged = True

    def refund(self, turn: Turn, character_id: str, cost: Cost) -> None:
        if cost.action:
            set_action_used(turn, character_id, used=False)


def set_action_used(turn: Turn, character_id: str | None, *, used: bool) -> bool:
    actor = stage.occupant(turn, character_id)
    fight = fight_of(actor)
    own = fight.entry(actor) if fight and actor else None
    if own:
        own.action_used = used
        turn.save(own)
        turn.refresh([own.character_id], "encounter")
    return own is not None
