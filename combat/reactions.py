"""How fights answer what happens in the world."""

from campaigns.events import PassingTime
from campaigns.happenings import reacts
from campaigns.turn import Turn
from characters import creatures
from characters.models import Character
from combat import aggression, economy, muster, opportunity
from combat.fight import Fight, fight_in, fight_of, save_in_view
from combat.models import Combatant
from combat.rounds import EndIfDecided, Review
from rules.grid import Cell
from rules.tags import SIZES
from rules.time import ROUND_SECONDS
from world import harm, stage, walking
from world.effects import EffectChanged
from world.events import Arrived, Departed, Leaving, Moved
from world.harm import BodyChanged, ConditionChanged, DeathSaved, Harmed
from world.scene import Occupant


def _foes_in_the_way(walker: Occupant) -> list[Occupant]:
    fight = fight_of(walker)
    foes = [foe for foe in fight.foes(walker) if foe.can_act] if fight else []
    if foes and walker.has_rule("nimble"):
        return [foe for foe in foes if SIZES.index(foe.sheet.size) <= SIZES.index(walker.sheet.size)]
    return foes


def _has_the_feet(walker: Occupant, cell: Cell) -> bool:
    fight = fight_of(walker)
    if not fight or fight.row.active != walker.id:
        return True
    return fight.feet_for([cell], walker) <= fight.feet_left(walker) or walker.excused("out_of_reach")


walking.BLOCKERS.append(_foes_in_the_way)
walking.AFFORDS.append(_has_the_feet)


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
    fight = fight_in(stage.scene(turn, departed.room))
    for combatant in fight.combatants if fight else ():
        if fight and combatant.character_id == departed.mover.id:
            combatant.standing = Combatant.Standing.FLED
            save_in_view(turn, combatant)
            review(turn, fight)


def review(turn: Turn, fight: Fight) -> None:
    """A decided fight ends at once. Whose turn it is can wait until what is under way has played out."""
    turn.push(EndIfDecided.of(fight))
    turn.push_last(Review.of(fight), fight.scene.id)


@reacts(Moved)
def look_for_the_goal(turn: Turn, moved: Moved) -> None:
    mover = stage.occupant(turn, moved.mover.id)
    if mover and (fight := fight_in(mover.scene)) and fight.row.objectives:
        turn.push(EndIfDecided.of(fight))


@reacts(Arrived)
def join_the_party(turn: Turn, arrived: Arrived) -> None:
    """A hero who comes upon their party's fight joins it."""
    hero = stage.occupant(turn, arrived.mover.id)
    fight = fight_in(hero.scene) if hero and hero.row.playable and not hero.dead else None
    if hero and fight and fight.heroes and not fight.entry(hero):
        muster.join(turn, fight, [aggression.as_participant(turn, hero, fight.party_side)])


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
