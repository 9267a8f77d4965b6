"""Demanding a surrender."""

from combat.fight import fight_of, stance
from rules import surrender
from world.companions import roster
from world.scene import Occupant


def dc(asker: Occupant, target: Occupant) -> int | None:
    """What a check must meet, or None if the target will not hear of it. A hero's own player decides for them."""
    fight = fight_of(asker)
    own = fight.entry(target) if fight else None
    if not fight or not own or target not in fight.foes(asker) or target.row.playable or roster.summons(target):
        return None
    stances = [stance(fight.row, own.side, each.side) for each, _ in fight.standing()]
    wits = target.sheet.abilities["int"]
    return surrender.dc(wits, bloodied=target.bloodied, friends=stances.count("ally"), foes=stances.count("hostile"))
