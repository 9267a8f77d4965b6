"""Where a town meets a fight: who is too busy to keep their hours, attacks on sight, and rescues."""

from campaigns.happenings import reacts
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from combat import aggression, muster
from combat.fight import fight_in, fight_of
from combat.manifest import MAX_COMBATANTS, PARTY
from combat.models import Combatant, Encounter
from combat.sides import transitions
from social.town import deeds, schedules
from social.town.events import SetUpon
from world import stage
from world.companions import roster
from world.harm import Harmed


def _fighting(viewer: Viewer) -> list[str]:
    engaged = Combatant.objects.filter(encounter__status=Encounter.Status.ACTIVE)
    return [each.character_id for each in viewer.fetch(engaged) if not each.fled]


schedules.BUSY.append(_fighting)


@reacts(SetUpon)
def attack_on_sight(turn: Turn, notice: SetUpon) -> None:
    """They take one side, and fall in with a fight that is on. Those who are in it already keep their places."""
    target = stage.occupant(turn, notice.target)
    if target is None:
        return
    scene, fight = target.scene, fight_in(target.scene)
    bodies = [each for each in map(scene.get, notice.attackers) if each and not (fight and fight.entry(each))]
    heroes = [each for each in target.scene.living_heroes if not (fight and fight.entry(each))]
    # Half of the places are left, for the party's followers and for whoever else comes.
    bodies = bodies[: max(0, MAX_COMBATANTS // 2 - len(heroes) - (len(fight.combatants) if fight else 0))]
    if not bodies:
        return
    own = fight.entry(target) if fight else None
    side, theirs = aggression.lone_side(bodies[0]), own.side if own else aggression.own_side(fight, target)
    participants = [aggression.as_participant(turn, each, side) for each in bodies]
    participants += [aggression.as_participant(turn, each, theirs) for each in heroes]
    if fight:
        muster.join(turn, fight, participants)
        transitions.set_stance(turn, fight, side, theirs, "hostile")
    else:
        muster.begin(turn, scene, Encounter(relations=[[side, PARTY, "hostile"]]), participants)


@reacts(Harmed)
def saved_from_a_foe(turn: Turn, harmed: Harmed) -> None:
    """Felling the foe of a bloodied NPC who is no enemy of yours is a rescue."""
    felled = stage.occupant(turn, harmed.target.id) if harmed.was == "up" and harmed.life != "up" else None
    fight = fight_of(felled)
    hero = felled.scene.get(harmed.by) if felled else None
    if not felled or not fight or not hero or not hero.row.playable:
        return
    for _, npc in fight.standing():
        in_peril = not npc.row.playable and not npc.row.unnamed and aggression.at_odds(fight, npc, felled)
        if in_peril and npc.bloodied and not aggression.at_odds(fight, npc, hero) and not roster.in_party(npc):
            deeds.rescue(turn, hero, npc)
