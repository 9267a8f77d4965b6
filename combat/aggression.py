"""What it means to attack someone who was not an enemy."""

from campaigns.refusals import Refusal
from campaigns.turn import Turn
from combat import holds, muster, quarrels, swings
from combat.fight import Fight, fight_in, fight_of, stance
from combat.manifest import MAX_COMBATANTS, PARTY, Controller, Participant
from combat.models import Encounter
from combat.sides import transitions
from rules.grid import Cell
from rules.sheet import Attack
from rules.wording import numbered
from social.town import deeds
from world import walking
from world.companions import membership, roster
from world.scene import Occupant

# The initiative of whoever strikes the first blow, which no roll can beat.
FIRST_BLOW = 100
LONE_SIDE = "outsiders"


def as_participant(turn: Turn, who: Occupant, side: str, initiative: int | None = None) -> Participant:
    """A hero that no seat holds is the DM's to play, and so the house's when there is no DM."""
    controller: Controller | None = "player" if turn.seat_of(who.id) else "dm" if who.row.playable else None
    return Participant(character=who.id, side=side, controller=controller, initiative=initiative)


def turn_on(turn: Turn, attacker: Occupant, target: Occupant) -> bool:
    """Make sure that the two are in a fight, on sides that are not neutral. Says whether the blow can fall now."""
    holds.check_willing(attacker, target)
    fight = fight_in(attacker.scene)
    quarrels.check_consent(attacker, target)
    both_in = fight and fight.entry(attacker) and fight.entry(target)
    if not both_in and roster.together(attacker, target) and not _heroes(attacker, target):
        _fall_out(turn, attacker, target)
    if fight is None:
        _start(turn, attacker, target)
        return True
    was_in = fight.entry(attacker) is not None
    transitions.resume(turn, attacker)
    if (
        _heroes(attacker, target)
        and fight.stance(side := _side(turn, fight, attacker), _side(turn, fight, target)) == "ally"
    ):
        quarrels.break_away(turn, fight, attacker, side)
    _embroil(turn, fight, attacker, target)
    return was_in


def provoke(turn: Turn, attacker: Occupant, victim: Occupant) -> None:
    """Someone in a fight has hurt a creature that may not have been their target."""
    fight = fight_of(attacker)
    if fight is None or not attacker.up:
        return
    if fight.entry(victim) or (len(fight.combatants) < MAX_COMBATANTS and not roster.together(attacker, victim)):
        _embroil(turn, fight, attacker, victim)


def _embroil(turn: Turn, fight: Fight, attacker: Occupant, target: Occupant) -> None:
    side, other = _side(turn, fight, attacker), _side(turn, fight, target)
    if stance(fight.row, side, other) == "neutral":
        transitions.set_stance(turn, fight, side, other, "hostile")
        deeds.assault(turn, attacker, target)
    if fight.hostile(side, other):
        transitions.resume(turn, target)


def at_odds(fight: Fight, one: Occupant, other: Occupant) -> bool:
    own, theirs = fight.entry(one), fight.entry(other)
    return own is not None and theirs is not None and fight.hostile(own.side, theirs.side)


def _heroes(one: Occupant, other: Occupant) -> bool:
    return one.row.playable and other.row.playable


def _fall_out(turn: Turn, attacker: Occupant, target: Occupant) -> None:
    """A blow within the party costs it a companion."""
    if roster.summons(attacker) or roster.summons(target):
        raise Refusal("bad_target", "A summoned creature does not fight its own. It can be dismissed.")
    membership.leave(turn, attacker if target.row.playable else target)


def lone_side(who: Occupant, besides: str = "") -> str:
    """A new side in the fight where they are. Its name is shown to players, so it is not made from theirs."""
    fight = fight_in(who.scene)
    taken = {besides, *(transitions.sides_of(fight) if fight else ())}
    return next(name for name in numbered(LONE_SIDE, " ") if name not in taken)


def own_side(fight: Fight | None, who: Occupant, besides: str = "") -> str:
    """The side that someone takes when they are drawn in."""
    effect = roster.summons(who)
    master = who.scene.get(effect.source) if effect else None
    if master and fight and (theirs := fight.entry(master)):
        return theirs.allegiance
    if roster.in_party(who):
        return fight.party_side if fight and fight.heroes else PARTY
    return lone_side(who, besides)


def _side(turn: Turn, fight: Fight, who: Occupant) -> str:
    if fight.entry(who) is None:
        muster.join(turn, fight, [as_participant(turn, who, own_side(fight, who))])
    own = fight.entry(who)
    assert own
    return own.side


def _start(turn: Turn, attacker: Occupant, target: Occupant) -> None:
    quarrel = _heroes(attacker, target)
    first = quarrels.new_side(None) if quarrel else own_side(None, attacker)
    sides = [first, own_side(None, target, besides=first)]
    involved = {attacker: first, target: sides[1]} | dict.fromkeys(
        attacker.scene.living_heroes * (PARTY in sides), PARTY
    )
    involved[attacker] = first
    participants = [
        as_participant(turn, who, side, FIRST_BLOW if who == attacker else None) for who, side in involved.items()
    ]
    if not attacker.row.playable and not turn.seat_of(attacker.id):
        participants[0] = participants[0].model_copy(update={"controller": "dm"})
    encounter = Encounter(relations=[[*sides, "hostile"]], party_side=PARTY * quarrel)
    muster.begin(turn, attacker.scene, encounter, participants)
    encounter.round, encounter.active = 1, attacker.id
    turn.save(encounter)
    turn.refresh(None, "party")
    deeds.assault(turn, attacker, target)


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
