"""How fights answer what happens in the world."""

from campaigns.events import PassingTime
from campaigns.happenings import reacts
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from characters import creatures
from characters.models import Character
from combat import aggression, economy, muster, opportunity, tactics
from combat.fight import Fight, fight_in, fight_of, save_in_view
from combat.manifest import PARTY, Participant
from combat.models import Combatant, Encounter
from combat.rounds import EndIfDecided, Review
from rules.tags import SIZES
from rules.time import ROUND_SECONDS
from world import harm, stage, walking
from world.effects import EffectChanged
from world.events import Arrived, Departed, Leaving, Walking
from world.harm import BodyChanged, ConditionChanged, DeathSaved, Harmed
from world.scene import Occupant


def _foes_in_the_way(walker: Occupant) -> list[Occupant]:
    fight = fight_of(walker)
    foes = [foe for foe in fight.foes(walker) if foe.can_act] if fight else []
    if foes and walker.has_rule("nimble"):
        return [foe for foe in foes if SIZES.index(foe.sheet.size) <= SIZES.index(walker.sheet.size)]
    return foes


walking.BLOCKERS.append(_foes_in_the_way)


@reacts(Walking)
def limit_the_walk(turn: Turn, walk: Walking) -> None:
    walker = stage.occupant(turn, walk.character)
    if walker is None:
        return
    if "prone" in walker.row.conditions and not tactics.stand(turn, walker):
        raise Refusal("cannot_move", "You have too little movement left to stand up.")
    if not (fight := fight_of(walker)):
        return
    if walk.to_an_exit:
        raise Refusal("out_of_reach", "In a fight you must move next to an exit before you use it.")
    if (feet := fight.feet_for(walk.path, walker)) > (left := fight.feet_left(walker)):
        raise Refusal("out_of_reach", f"That is {feet} ft away, and you have {left} ft of movement left.")


@reacts(Leaving)
def spend_movement(turn: Turn, leaving: Leaving) -> None:
    walker = stage.occupant(turn, leaving.character)
    if leaving.to and walker and (fight := fight_of(walker)) and (own := fight.entry(walker)):
        own.feet_moved += fight.feet_for([leaving.to], walker)
        economy.save(turn, own)


@reacts(Leaving)
def provoke(turn: Turn, leaving: Leaving) -> None:
    mover = stage.occupant(turn, leaving.character)
    if mover and (foes := opportunity.provoked_by(mover, leaving.to)):
        turn.push(opportunity.Opportunity(room=mover.scene.id, mover=mover.id, reactors=tuple(foe.id for foe in foes)))


@reacts(Harmed, ConditionChanged, DeathSaved, EffectChanged)
def count_the_cost(turn: Turn, change: BodyChanged | EffectChanged) -> None:
    fight = fight_of(stage.occupant(turn, change.target.id))
    if fight is None:
        return
    if isinstance(change, Harmed) and change.amount and fight.row.last_wound_round != fight.row.round:
        fight.row.last_wound_round = fight.row.round
        turn.save(fight.row)
    review(turn, fight)


@reacts(Departed)
def flee(turn: Turn, departed: Departed) -> None:
    scene = stage.scene(turn, departed.room)
    fight = fight_in(scene) if scene else None
    for combatant in fight.combatants if fight else ():
        if fight and combatant.character_id == departed.mover.id:
            combatant.standing = Combatant.Standing.FLED
            save_in_view(turn, combatant)
            review(turn, fight)


def review(turn: Turn, fight: Fight) -> None:
    """A decided fight ends at once. Whose turn it is can wait until what is under way has played out."""
    turn.push(EndIfDecided.of(fight))
    turn.push_last(Review.of(fight), fight.scene.id)


@reacts(Arrived)
def walk_into_trouble(turn: Turn, arrived: Arrived) -> None:
    """A hero who comes upon their party's fight joins it, and one who comes upon a prepared encounter sets it off."""
    hero = stage.occupant(turn, arrived.mover.id)
    if not hero or not hero.row.playable or hero.dead:
        return
    if fight := fight_in(hero.scene):
        if fight.heroes and not fight.entry(hero):
            muster.join(turn, fight, [aggression.as_participant(turn, hero, fight.party_side)])
        return
    prepared = Encounter.objects.filter(room=arrived.room, status=Encounter.Status.PREPARED, on_entry=True)
    for encounter in turn.fetch(prepared):
        if set_off(turn, hero, encounter):
            return


def set_off(turn: Turn, hero: Occupant, encounter: Encounter) -> bool:
    """Begin a prepared encounter around a hero, if any of its own are there, and say whether it began."""
    waiting = [each for each in map(Participant.model_validate, encounter.participants) if _there(hero, each)]
    if waiting:
        heroes = [aggression.as_participant(turn, each, PARTY) for each in aggression.party_beside(hero)]
        muster.begin(turn, hero.scene, encounter, [*heroes, *waiting])
    return bool(waiting)


def _there(hero: Occupant, participant: Participant) -> bool:
    """A prepared encounter goes ahead without those of its characters who have died or gone elsewhere."""
    here = (each for each in hero.scene.occupants if not each.dead and not each.row.playable)
    return participant.character is None or any(participant.character in (each.id, each.row.key) for each in here)


@reacts(PassingTime)
def bleed(turn: Turn, passing: PassingTime) -> None:
    """Outside a fight the dying save once for each round of the clock."""
    for creature in creatures.wrap(turn, turn.fetch(Character.objects.filter(life="dying"))):
        body = stage.occupant(turn, creature.id)
        for _ in range(
            passing.seconds // ROUND_SECONDS if body and not fight_of(body) and body.id not in passing.played else 0
        ):
            if not body or body.row.life != "dying":
                break
            harm.death_save(turn, body, turn.dice)
