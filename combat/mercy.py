"""Whom the party takes alive, when no player is choosing the blow."""

from combat.fight import fight_of
from world.scene import Occupant


def takes_alive(who: Occupant, foe: Occupant) -> bool:
    """A foe who is written to surrender is one that the story can use as a prisoner."""
    fight = fight_of(who)
    own, theirs = (fight.entry(who), fight.entry(foe)) if fight else (None, None)
    if not (fight and own and theirs):
        return False
    return theirs.broken == "surrender" and bool(fight.heroes) and own.side == fight.party_side
