"""The few things that a creature could do on its coming turn, for someone else to choose among."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from combat import economy
from combat.fight import Fight
from combat.tactics import checking, house, striking
from combat.tactics.intents import Intent
from combat.tactics.outlook import Outlook
from world.scene import Occupant


@dataclass(frozen=True)
class Choice:
    intent: Intent
    # The name of its power, if it uses one.
    power: str = ""
    # For an attack, whether a blow could fall this turn. Otherwise the turn goes on getting nearer.
    in_reach: bool = True


def choices(fight: Fight, who: Occupant, most: int) -> list[Choice]:
    """At most so many foes and so many other deeds, from what it perceives. It spoils the viewer for any other use."""
    own = fight.entry(who)
    assert own
    active, fight.row.active = fight.row.active, who.id
    if active != who.id:
        economy.freshen(own)
    who.viewer.resolutions.clear()
    found = list(_choices(Outlook(fight, who), most))
    fight.row.active = active
    return found


def _choices(view: Outlook, most: int) -> Iterator[Choice]:
    for foe in view.foes[:most] if checking.weapons(view.who) else ():
        yield Choice(Intent(do="attack", targets=(foe.id,)), in_reach=bool(striking.options(view, foe)))
    powers = house.powers_of(view)
    names = {each.way.power.slug: each.way.power.name for each in powers}
    others = (each.intent for each in house.other_deeds(view, powers) if checking.legal(view, each.intent))
    yield from (Choice(intent, names.get(intent.using, "")) for intent in islice(others, most))
    if view.foes and checking.legal(view, dodge := Intent(do="dodge")):
        yield Choice(dodge)
