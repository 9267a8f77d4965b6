"""Recruitment, betrayal and ending by decree, which need more of a fight than the other transitions. None refuses."""

from campaigns.turn import Turn
from combat import aggression, economy, muster
from combat.fight import Fight, Outcome, fight_in, save_in_view
from combat.manifest import MAX_COMBATANTS, PARTY, Participant
from combat.models import Encounter
from combat.rounds import finish
from combat.sides import retinue, transitions
from combat.sides.events import Betrayed, Recruited, SideChanged
from world.companions import membership, roster
from world.companions.membership import PlayedBy
from world.scene import Occupant


def take_side(turn: Turn, fight: Fight, who: Occupant, side: str, kind: type[SideChanged] = SideChanged) -> bool:
    """Change someone's side, or bring a bystander in on it."""
    if fight.entry(who):
        return transitions.change_side(turn, who, side, kind)
    if who.dead or len(fight.combatants) >= MAX_COMBATANTS:
        return False
    muster.join(turn, fight, [aggression.as_participant(turn, who, side)])
    # One who had fled comes back on the side that they left.
    if not transitions.change_side(turn, who, side, kind) and kind is not SideChanged:
        who.show(turn, kind(room=who.scene.id, who=who.who, side=side))
    return True


def recruit(
    turn: Turn, who: Occupant, hero: Occupant, *, for_good: bool, fights: bool = True, played_by: PlayedBy = "house"
) -> bool:
    """Someone in a hero's room takes the party's side for the fight there, and `for_good` becomes a companion."""
    if who.scene is not hero.scene or who.dead or roster.in_party(who) or roster.summons(who):
        return False
    fight, changed = fight_in(who.scene), False
    if fight and fight.heroes and (fights or fight.entry(who)):
        changed = take_side(turn, fight, who, fight.party_side, Recruited)
    if for_good and (own := economy.place_of(who)):
        own.outlives = True
        save_in_view(turn, own)
    return (for_good and membership.join(turn, who, hero, fights=fights, played_by=played_by)) or changed


def betray(turn: Turn, who: Occupant, side: str | None = None) -> bool:
    """Someone turns on the party: for `side`, else for its first enemy, else for themself. This starts a fight."""
    if who.row.playable or not who.up:
        return False
    fight, alone = fight_in(who.scene), aggression.lone_side(who)
    if fight is None:
        return _ambush(turn, who, side or alone)
    party, own = fight.party_side, fight.entry(who)
    if own and fight.hostile(party, own.allegiance):
        return False
    side = side or next((each for each in transitions.sides_of(fight) if fight.hostile(party, each)), alone)
    if side == party:
        return False
    transitions.set_stance(turn, fight, party, side, "hostile")
    return take_side(turn, fight, who, side, Betrayed)


def _ambush(turn: Turn, who: Occupant, side: str) -> bool:
    heroes = who.scene.living_heroes
    if side == PARTY or not any(each.up for each in heroes):
        return membership.leave(turn, who)
    who.show(turn, Betrayed(room=who.scene.id, who=who.who, side=side))
    membership.leave(turn, who)
    traitor = Participant(character=who.id, side=side, controller=retinue.controller(who))
    participants = [*(aggression.as_participant(turn, each, PARTY) for each in heroes), traitor]
    muster.begin(turn, who.scene, Encounter(relations=[[PARTY, side, "hostile"]]), participants)
    return True


def decree(turn: Turn, fight: Fight, outcome: Outcome) -> None:
    """End a fight as it stands. For a victory the foes who are left surrender, and so are paid for."""
    for own, body in fight.standing() if outcome == "victory" else ():
        if fight.hostile(fight.party_side, own.allegiance):
            transitions.surrender(turn, body)
    finish(turn, fight, outcome)
