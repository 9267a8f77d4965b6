"""The powers that a creature could use, what each would cost it, and the best target within its reach."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import islice

from combat import economy
from combat.casting import targets
from combat.casting.use import Payment
from combat.casting.ways import Way, ways
from combat.tactics import checking
from combat.tactics.intents import Intent, Why
from combat.tactics.outlook import Outlook, standing_on
from combat.tactics.striking import Option
from rules.grid import Cell
from rules.worth import Scales
from world.scene import Occupant

# What it takes to part with each level of a slot, and with a use that only a rest gives back, in hit points.
SLOT_PRICE, USE_PRICE = 1.0, 0.5
MOST_STANDS = 4


@dataclass(frozen=True)
class Priced:
    """A power with the cheapest way to pay for it."""

    way: Way
    payment: Payment
    scales: Scales

    @cached_property
    def ready(self) -> bool:
        return not self.way.obstacle(self.payment)

    @property
    def price(self) -> float:
        resource = self.way.who.sheet.resources.get(self.payment.resource)
        if self.way.known.consumed:
            return 4 * SLOT_PRICE
        if not resource or resource.recovery == "recharge":
            return 0
        return self.payment.slot * SLOT_PRICE or USE_PRICE

    def option(self, value: float, why: Why, on: Iterable[Occupant] = (), **more: Cell | int | None) -> Option:
        way = self.way
        fields = {"using": way.power.slug, "option": way.option, "targets": [each.id for each in on], "why": why}
        return Option(value - self.price, Intent.model_validate({"do": "cast" if way.spell else "use"} | fields | more))


def priced(view: Outlook, way: Way) -> Priced | None:
    payment = next((each for each in way.payments() if not way.minutes(each)), None)
    return Priced(way, payment, Scales(way.variables(payment), view.turn_worth, view.blow)) if payment else None


def usable(view: Outlook) -> list[Priced]:
    """Those for which it has the time and the means. It never gives up its concentration for another spell."""
    who, found = view.who, []
    concentrating = any(each.concentrates for each in who.effects)
    has_time = cache(lambda takes: not economy.obstacle(who, takes))
    for way in ways(who):
        spell, takes = way.spell, way.activity.takes or (way.spell.takes if way.spell else None)
        if (spell and concentrating and spell.concentration) or (spell and takes and not has_time(takes)):
            continue
        if checking.on_its_turn(way) and has_time(way.takes) and (power := priced(view, way)):
            found.append(power)
    return found


def _stand_for(view: Outlook, way: Way, other: Occupant) -> list[Cell] | None:
    """The walk that brings someone within a power's range."""
    who, reach = view.who, targets.reach(way)
    if targets.fits(way, other):
        return []
    if not reach < who.feet_to(other) <= reach + view.feet_left:
        return None
    path = view.way_to(cell for cell in view.grid.within(other.at, reach) if view.grid.clear_line(cell, other.at))
    with standing_on(who, path[-1] if path else None):
        fits = targets.fits(way, other)
    return path if path and fits and view.affords(path) else None


def pick(view: Outlook, power: Priced, values: dict[Occupant, float], why: Callable[[Occupant], Why]) -> Option | None:
    """The best target that it can get at, and as many more as the power takes from there."""
    way, best = power.way, None
    ranked = sorted((each for each in values if values[each] > 0), key=lambda each: -values[each])
    for first in ranked[:MOST_STANDS]:
        path = _stand_for(view, way, first)
        if path is None:
            continue
        count, to = targets.most(way, power.scales.variables), path[-1] if path else None
        with standing_on(view.who, to):
            others = (each for each in ranked if each != first and targets.fits(way, each))
            chosen = [first] * count if way.activity.target.repeat else [first, *islice(others, count - 1)]
        shot = any(each.kind == "attack" and not each.melee for each in way.activity.do)
        value = sum(values[each] for each in chosen) * (0.6 if shot and view.crowded(to or view.who.at) else 1)
        option = power.option(value - view.risk(path), why(first), dict.fromkeys(chosen), to=to)
        if checking.legal(view, option.intent):
            best = option if best is None or option.worth > best.worth else best
            if not path:
                break
    return best


def giving(powers: list[Priced], what: str) -> Priced | None:
    """The cheapest power that gives a dash, a disengage or an action for less than an action."""
    quick = (each for each in powers if each.way.takes in ("bonus", "nothing"))
    found = (each for each in quick if any(e.kind == "gain" and e.what == what for e in each.way.activity.do))
    return min((each for each in found if each.ready), key=lambda each: each.price, default=None)
