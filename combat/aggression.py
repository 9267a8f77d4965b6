"""What it means to attack someone who was not an enemy."""

from campaigns.refusals import Refusal
from campaigns.turn import Turn
from combat import muster, swings
from combat.fight import Fight, fight_in, stance
from combat.manifest import PARTY, Controller, Participant
from combat.models import Encounter
from rules.grid import Cell
from rules.sheet import Attack
from social import feelings
from world import walking
from world.scene import Occupant

# The initiative of whoever strikes the first blow, which no roll can beat.
FIRST_BLOW = 100
REGARD_LOST = -40


def as_participant(turn: Turn, who: Occupant, side: str, initiative: int | None = None) -> Participant:
    """A hero that no seat holds is the DM's to play, and so the house's when there is no DM."""
    controller: Controller | None = "dm" if who.row.playable and not turn.seat_of(who.id) else None
    return Participant(character=who.id, side=side, controller=controller, initiative=initiative)


def party_beside(who: Occupant) -> list[Occupant]:
    return [each for each in who.scene.occupants if each.row.playable and not each.dead]


def turn_on(turn: Turn, attacker: Occupant, target: Occupant) -> bool:
    """Make sure that the two are in a fight, on sides that are not neutral. Says whether the blow can fall now."""
    fight = fight_in(attacker.scene)
    if attacker.row.playable and target.row.playable and not (fight and target in fight.foes(attacker)):
        raise Refusal("needs_consent", "Heroes fight each other only in an encounter that the DM starts.")
    if fight is None:
        _start(turn, attacker, target)
        return True
    was_in = fight.entry(attacker) is not None
    side, other = _side(turn, fight, attacker), _side(turn, fight, target)
    if stance(fight.row, side, other) == "neutral":
        fight.row.relations = [*fight.row.relations, [side, other, "hostile"]]
        turn.save(fight.row)
        fight.scene.refresh(turn, "encounter")
        _resent(turn, attacker, target)
    return was_in


def _own_side(who: Occupant) -> str:
    """A side's name is shown to players, so a bystander's is not made from theirs."""
    return PARTY if who.row.playable else f"side-{who.id[:6]}"


def _side(turn: Turn, fight: Fight, who: Occupant) -> str:
    if own := fight.entry(who):
        return own.side
    side = fight.party_side if who.row.playable and fight.heroes else _own_side(who)
    muster.join(turn, fight, [as_participant(turn, who, side)])
    return side


def _start(turn: Turn, attacker: Occupant, target: Occupant) -> None:
    involved = [attacker, target, *(party_beside(attacker) if attacker.row.playable or target.row.playable else [])]
    participants = [
        as_participant(turn, who, _own_side(who), FIRST_BLOW if who == attacker else None)
        for who in dict.fromkeys(involved)
    ]
    if not attacker.row.playable:
        participants[0] = participants[0].model_copy(update={"controller": "dm"})
    encounter = Encounter(relations=[[_own_side(attacker), _own_side(target), "hostile"]])
    muster.begin(turn, attacker.scene, encounter, participants)
    encounter.round, encounter.active = 1, attacker.id
    turn.save(encounter)
    turn.refresh(None, "party")
    _resent(turn, attacker, target)


def _resent(turn: Turn, attacker: Occupant, target: Occupant) -> None:
    if attacker.row.playable and not target.row.unnamed and target.sees(attacker):
        feelings.shift(turn, target, attacker, REGARD_LOST, "an unprovoked attack", by_talk=False)


def approach(attacker: Occupant, target: Occupant, attack: Attack) -> list[Cell]:
    """Where to walk to before attacking: into reach if this turn's movement allows, else only as far as is needed."""
    fight = fight_in(attacker.scene)
    close = swings.cells_to_strike_from(attacker, target, attack)
    path = walking.route(attacker, close)
    if fight and path is not None and fight.feet_for(path, attacker) <= fight.feet_left(attacker):
        return close
    if swings.can_strike(attacker, target, attack):
        return [attacker.at]
    return swings.cells_to_strike_from(attacker, target, attack, close=False)
