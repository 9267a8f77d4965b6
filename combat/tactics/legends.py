"""Which legendary action the house takes."""

from combat.casting import invoking, legendary
from combat.casting.legendary import Choice
from combat.fight import fight_of
from combat.tactics import checking, choosing, harming
from combat.tactics.outlook import Outlook
from world.scene import Occupant

# What an action is taken to be worth when nothing in it can be weighed.
LEAST = 0.1


def _worth(view: Outlook, choice: Choice) -> float:
    way, _ = invoking.aimed_as(choice.way, choice.payment)
    if choice.mark not in view.foes:
        return LEAST if choice.mark in view.friends else 0
    if way.activity.target.area and checking.catches_the_innocent(view, way, choice.aim):
        return 0
    power = choosing.priced(view, way)
    each = power.scales.harm(way.activity.do) if power else 0
    caught = [foe for foe in view.foes if foe in choice.aim.targets]
    return sum(max(each, LEAST) * harming.weight(view, way, foe) for foe in caught) / max(1, choice.payment.amount)


def choose(who: Occupant, among: list[Choice]) -> Choice | None:
    fight = fight_of(who)
    assert fight
    view = Outlook(fight, who)
    value, best = max(((_worth(view, each), each) for each in among), key=lambda each: each[0], default=(0, None))
    return best if value else None


legendary.CHOOSERS.append(choose)
