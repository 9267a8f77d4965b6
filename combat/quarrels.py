"""Heroes against heroes, which takes the table's consent."""

from collections.abc import Sequence
from itertools import count

from campaigns.events import SeatsChanged
from campaigns.group import consent
from campaigns.happenings import reacts
from campaigns.turn import Turn
from combat import situations
from combat.fight import Fight, fight_in, fights_under_way
from combat.sides import transitions
from world.scene import Occupant

# The side of a hero who has turned on the others. It is numbered, since several may.
SIDE = "quarrel"


def _is_a_quarrel(side: str) -> bool:
    name, _, number = side.partition(" ")
    return name == SIDE and number.isdecimal()


def _set_at_odds(attacker: Occupant, target: Occupant) -> bool:
    """Whether the DM or a charm has made them foes, and not a player."""
    fight = fight_in(attacker.scene)
    own, theirs = (fight.entry(attacker), fight.entry(target)) if fight else (None, None)
    if not (fight and own and theirs):
        return False
    return fight.hostile(own.side, theirs.side) and not (_is_a_quarrel(own.side) or _is_a_quarrel(theirs.side))


def check_consent(attacker: Occupant, target: Occupant) -> None:
    """Refuse harm by a hero, or by a creature that a player plays, to a hero or to another player's creature.

    A hero whom nobody plays is the DM's to do with as they like.
    """
    viewer = attacker.viewer
    own = None if viewer.is_dm else viewer.seat_of(attacker.id)
    theirs = viewer.seat_of(target.id)
    if viewer.is_dm:
        guarded = target.row.playable and theirs is not None
    else:
        guarded = target.row.playable or theirs not in (None, own)
    if attacker == target or not (attacker.row.playable or own) or not guarded:
        return
    if not _set_at_odds(attacker, target) and not consent.covers(viewer, target.id):
        raise consent.refusal(viewer, "fight")


def check_aim(user: Occupant, caught: Sequence[Occupant], *, area: bool) -> None:
    """An area that is meant for a foe falls on friends as the rules say. With no foe in it, it is meant for them."""
    if area:
        known = situations.attackable(user)
        caught = [each for each in caught if each in known]
        if any(not (each.row.playable or situations.friends(user, each)) for each in caught):
            return
    for each in caught:
        check_consent(user, each)


def new_side(fight: Fight | None) -> str:
    taken = transitions.sides_of(fight) if fight else []
    return next(name for number in count(1) if (name := f"{SIDE} {number}") not in taken)


def break_away(turn: Turn, fight: Fight, hero: Occupant, side: str) -> None:
    """They take a side of their own, which keeps the enemies of their old one."""
    own = new_side(fight)
    enemies = [each for each in transitions.sides_of(fight) if fight.hostile(side, each)]
    enemies = list(dict.fromkeys([side, fight.party_side, *enemies]))
    fight.row.relations = [*fight.row.relations, *([own, each, "hostile"] for each in enemies)]
    turn.save(fight.row)
    transitions.change_side(turn, hero, own)


@reacts(SeatsChanged)
def make_up(turn: Turn, _: SeatsChanged) -> None:
    """When consent is gone, everyone is back on the party's side."""
    for fight in fights_under_way(turn):
        if all(consent.covers(turn, each.character_id) for each in fight.heroes):
            continue
        for each in fight.combatants:
            if _is_a_quarrel(each.allegiance) and (body := fight.body(each)):
                transitions.change_side(turn, body, fight.party_side)
        for side in filter(_is_a_quarrel, transitions.sides_of(fight)):
            transitions.set_stance(turn, fight, fight.party_side, side, "ally")
