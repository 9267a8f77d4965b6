"""Which power to use, on whom, and where to put its area."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import islice, pairwise, product

from campaigns.refusals import Refusal
from combat import economy
from combat.casting import targets
from combat.casting.use import Payment
from combat.casting.ways import Way, ways
from combat.tactics import checking
from combat.tactics.intents import Intent, Why
from combat.tactics.outlook import Outlook, standing_on
from combat.tactics.striking import Option
from rules import formulas, worth
from rules.grid import CELL_FEET, Cell, feet
from rules.powers import walk
from rules.worth import Scales
from world.scene import Occupant

# What it takes to part with each level of a slot, and with a use that only a rest gives back, in hit points.
SLOT_PRICE, USE_PRICE = 1.0, 0.5
MOST_AIMS = 8
MOST_STANDS = 4
HELPFUL = frozenset({"heal", "revive", "stabilise", "cure", "effect"})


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


def harms(view: Outlook, powers: list[Priced], to_beat: float) -> list[Option]:
    """Aiming is the costly part, so it is done only for a power that could be the best."""
    found = []
    hopes = [(_most(view, each), each) for each in powers if view.foes and each.way.activity.target.who != "self"]
    for most, power in sorted(hopes, key=lambda each: -each[0]):
        if most <= to_beat:
            break
        if not power.ready:
            continue
        option = _area(view, power) if power.way.activity.target.area else _single(view, power)
        if option and option.worth > 0:
            found.append(option)
            to_beat = max(to_beat, option.worth)
    return found


def _each(view: Outlook, power: Priced) -> float:
    """What it does to one foe. A power that is one attack of several is weighed as the whole action."""
    way, place = power.way, economy.place_of(view.who)
    if way.activity.target.who in ("allies", "dead") or (
        way.activity.target.who == "point" and not way.activity.target.area
    ):
        return 0
    own = [each for each in way.activity.do if each.to_self]
    marks = any("marked" in trait.when for each in own if each.kind == "effect" for trait in each.traits)
    value = power.scales.harm(way.activity.do) + (power.scales.boon(own) if marks else 0)
    if way.takes == "attack" and place:
        sheet = view.who.sheet
        due = way.power.slug in sheet.routine[place.attacks_made :][:1]
        value = max(value, 2 * power.scales.blow) if due and value else value
        value += 0 if place.attacks_left else (sheet.attacks_per_action - 1) * max(power.scales.blow, value * due)
    return value


def _most(view: Outlook, power: Priced) -> float:
    way, each = power.way, _each(view, power)
    if not each:
        return 0
    count = len(view.foes) if way.activity.target.area else targets.most(way, power.scales.variables)
    return each * count * max(map(view.priority, view.foes)) - power.price


def weight(view: Outlook, way: Way, foe: Occupant) -> float:
    """There is nothing in hindering someone twice."""
    if way.harms:
        return view.priority(foe)
    brought = {c for each in walk(way.activity.do) if each.kind == "effect" for c in each.conditions}
    borne = any(each.power == way.power.slug for each in foe.effects) or not brought.isdisjoint(foe.conditions)
    return 0 if borne or not foe.can_act else 0.8 if foe.bloodied else 1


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


def _pick(view: Outlook, power: Priced, values: dict[Occupant, float], why: Callable[[Occupant], Why]) -> Option | None:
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


def _single(view: Outlook, power: Priced) -> Option | None:
    each, way = _each(view, power), power.way
    values = {foe: each * weight(view, way, foe) for foe in view.foes}
    return _pick(view, power, values, lambda foe: "hinder" if not way.harms else "finish" if foe.bloodied else "harm")


def aimed_at(view: Outlook, power: Priced, foe: Occupant) -> Option | None:
    """A power on one foe and no other, if it takes no area."""
    values = {} if power.way.activity.target.area else {foe: _each(view, power) * weight(view, power.way, foe)}
    return _pick(view, power, values, lambda _: "harm")


def _area(view: Outlook, power: Priced) -> Option | None:
    way, each, best = power.way, _each(view, power), None
    for path in _stands(view, power):
        to = path[-1] if path else None
        with standing_on(view.who, to):
            aims = [(at, _caught(view, power, at)) for at in _points(view, power)]
        for at, caught in aims:
            value = sum(each * weight(view, way, foe) for foe in caught) * (0.95 if path else 1) - view.risk(path)
            if caught and (best is None or value - power.price > best.worth):
                why: Why = "area" if len(caught) > 1 else "harm" if way.harms else "hinder"
                best = power.option(value, why, at=at, to=to)
            if len(caught) == len(view.foes) and not path:
                return best
    return best


def _caught(view: Outlook, power: Priced, at: Cell | None) -> list[Occupant]:
    """The foes that it would see caught, or none if anyone else would be."""
    way = power.way
    try:
        aim = targets.aim(way, power.scales.variables, [], at)
    except Refusal:
        return []
    if checking.catches_the_innocent(view, way, aim):
        return []
    laid = way.activity.target.who == "point"
    return [foe for foe in view.foes if (foe.at in aim.cells if laid else foe in aim.targets)]


def _size(power: Priced) -> int:
    return formulas.number(power.way.activity.target.size, power.scales.variables)


def _stands(view: Outlook, power: Priced) -> Iterator[list[Cell]]:
    """Where it is, and for an area that starts at its user, a few places in front of its friends."""
    yield []
    way, size = power.way, _size(power)
    if way.range and way.activity.target.area not in ("cone", "line", "emanation"):
        return

    def promise(cell: Cell) -> tuple[int, int]:
        foes = [feet(cell, each.at) for each in view.foes]
        return -sum(each <= size for each in foes), abs(min(foes) - size // 2)

    ranked = [cell for cell in sorted(view.spots[1:], key=promise) if promise(cell)[0]]
    yield from filter(None, map(view.path, ranked[: 2 * MOST_STANDS : 2]))


def _points(view: Outlook, power: Priced) -> list[Cell | None]:
    """A square area is tried with each foe at its middle, edges and corners; a cone or line at and between foes."""
    target, foes, size = power.way.activity.target, [each.at for each in view.foes], _size(power)
    if target.area == "emanation" or (target.area == "sphere" and not power.way.range):
        return [None]
    if target.area not in ("sphere", "cube") or not power.way.range:
        near = foes[: MOST_AIMS // 2]
        between = [((a[0] + b[0]) // 2, (a[1] + b[1]) // 2) for a, b in pairwise(near)]
        return list(dict.fromkeys([*near, *between]))
    radius = size if target.area == "sphere" else size // 2
    steps = (0, -(radius // CELL_FEET), radius // CELL_FEET)
    cells = dict.fromkeys((x + dx, y + dy) for x, y in foes for dx, dy in product(steps, steps))
    spared = [] if target.who == "foes" else [each.at for each in view.spared]
    near = [cell for cell in cells if view.grid.holds(cell) and feet(view.who.at, cell) <= power.way.range]

    def promise(cell: Cell) -> tuple[bool, int]:
        return any(feet(cell, each) <= radius for each in spared), -sum(feet(cell, each) <= radius for each in foes)

    return [*sorted(near, key=promise)[: MOST_AIMS // 2]]


def helps(view: Outlook, powers: list[Priced]) -> Iterator[Option]:
    for power in powers:
        way, target = power.way, power.way.activity.target
        if way.is_hostile or target.who == "point" or targets.needs_a_point(way):
            continue
        if HELPFUL.isdisjoint(each.kind for each in way.activity.do):
            continue
        values = {each: _help(view, power, each) for each in ([view.who] if target.who == "self" else view.friends)}
        if not any(values.values()) or not power.ready:
            continue

        def why(friend: Occupant, heals: float = power.scales.healing(way.activity.do)) -> Why:
            return "rescue" if not friend.up else "heal" if heals else "strengthen"

        if target.who == "self":
            option: Option | None = power.option(values[view.who], why(view.who))
        elif target.area:
            option = _help_around(view, power, values)
        else:
            option = _pick(view, power, values, why)
        if option and option.worth > 0:
            yield _dosed(view, power, option)


def _help_around(view: Outlook, power: Priced, values: dict[Occupant, float]) -> Option | None:
    neediest = max(values, key=values.__getitem__)
    try:
        aim = targets.aim(power.way, power.scales.variables, [], neediest.at)
    except Refusal:
        return None
    value = sum(values.get(each, 0) for each in aim.targets)
    return None if set(view.foes) & set(aim.targets) else power.option(value, "strengthen", at=neediest.at)


def _dose(view: Outlook, power: Priced) -> int | None:
    """How much to draw from a pool that is the user's to share out."""
    spends = power.way.activity.spends
    return min(power.way.left(power.payment.resource), int(2 * view.turn_worth)) if spends and spends.chosen else None


def _dosed(view: Outlook, power: Priced, option: Option) -> Option:
    return Option(option.worth, option.intent.model_copy(update={"amount": _dose(view, power)}))


def _help(view: Outlook, power: Priced, friend: Occupant) -> float:
    way, do = power.way, power.way.activity.do
    kinds, heals = {each.kind for each in do}, power.scales.healing(do) * (_dose(view, power) or 1)
    if friend.dead:
        return 4 * view.turn_worth * ("revive" in kinds)
    if not friend.up:
        saved = friend.row.life == "dying" and "stabilise" in kinds
        return heals + 3 * view.turn_worth if heals and not friend.under("no-healing") else view.turn_worth * saved
    if heals:
        keen = 1.2 if view.policy.role == "healer" or way.takes == "bonus" else 0.6
        return min(heals, friend.sheet.hp_max * 0.6) * keen if friend.bloodied and not friend.under("no-healing") else 0
    cured = sum(
        worth.HINDRANCE.get(c, 0) for e in do if e.kind == "cure" for c in e.conditions if c in friend.conditions
    )
    stalls = any(each.kind == "gain" and each.what == "halt" for each in do)
    if not view.foes or stalls or any(each.power == way.power.slug for each in friend.effects):
        return cured * view.turn_worth
    return cured * view.turn_worth + power.scales.boon(each for each in do if each.to_self <= (friend == view.who))


def giving(powers: list[Priced], what: str) -> Priced | None:
    """The cheapest power that gives a dash, a disengage or an action for less than an action."""
    quick = (each for each in powers if each.way.takes in ("bonus", "nothing"))
    found = (each for each in quick if any(e.kind == "gain" and e.what == what for e in each.way.activity.do))
    return min((each for each in found if each.ready), key=lambda each: each.price, default=None)
