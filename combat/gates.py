from campaigns.gates import Cost, Gate, gate
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from combat import economy
from combat.fight import fight_of
from combat.models import Encounter
from world import stage
from world.scene import Occupant


def _heroes_are_fighting(viewer: Viewer) -> bool:
    """Only a fight with a hero in it counts, or a refusal would tell of one that no player knows about."""
    active = Encounter.objects.filter(campaign=viewer.campaign, status=Encounter.Status.ACTIVE)
    return active.filter(combatants__character__playable=True).exists()


def _too_long(viewer: Viewer) -> str:
    if fight_of(stage.occupant(viewer, viewer.character_id)):
        return "That takes a while, and must wait until the fighting is over."
    return "That takes a while, and some of the party are in a fight elsewhere. It must wait until that is over."


def _takes(actor: Occupant, cost: Cost) -> economy.Takes:
    return economy.handiwork_takes(actor) if cost.deft else "action"


@gate
class TurnOrder(Gate):
    def check(self, viewer: Viewer, cost: Cost) -> None:
        if cost.minutes and viewer.once(_heroes_are_fighting):
            raise Refusal("fight_in_progress", _too_long(viewer))
        actor = stage.actor(viewer) if cost.turn else None
        fight = fight_of(actor)
        if actor and fight and fight.row.active != actor.id:
            actor.refuse("not_your_turn", "It is not your turn.")

    def check_means(self, viewer: Viewer, cost: Cost) -> None:
        actor = stage.actor(viewer) if cost.turn else None
        if not actor or not fight_of(actor):
            return
        if cost.action and (refusal := economy.obstacle(actor, _takes(actor, cost))):
            raise refusal
        if cost.handles and not economy.may_handle(actor):
            actor.refuse("no_interaction", "You have handled one object this turn. Another takes the Utilize action.")

    def charge(self, turn: Turn, cost: Cost) -> None:
        if cost.handles:
            economy.handle(turn, stage.actor(turn))
        if cost.action:
            actor = stage.actor(turn)
            turn.charged |= economy.spend(turn, actor, _takes(actor, cost))

    def refund(self, turn: Turn, character_id: str, cost: Cost) -> None:
        if cost.action and (actor := stage.occupant(turn, character_id)):
            economy.refund(turn, actor, "action")
