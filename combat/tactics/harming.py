"""Which foe to use a power on, and where to put its area."""

from collections.abc import Iterator
from itertools import pairwise, product

from campaigns.refusals import Refusal
from combat import economy
from combat.casting import targets
from combat.casting.ways import Way
from combat.tactics import checking
from combat.tactics.choosing import MOST_STANDS, Priced, pick
from combat.tactics.intents import Why
from combat.tactics.outlook import Outlook, standing_on
from combat.tactics.striking import Option
from rules import formulas
from rules.grid import CELL_FEET, Cell, feet
from rules.powers import walk
from world.scene import Occupant

MOST_AIMS = 8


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
        return 0 if foe in view.wanted_alive else view.priority(foe)
    brought = {c for each in walk(way.activity.do) if each.kind == "effect" for c in each.conditions}
    borne = any(each.power == way.power.slug for each in foe.effects) or not brought.isdisjoint(foe.conditions)
    return 0 if borne or not foe.can_act else 0.8 if foe.bloodied else 1


def _single(view: Outlook, power: Priced) -> Option | None:
    each, way = _each(view, power), power.way
    values = {foe: each * weight(view, way, foe) for foe in view.foes}
    return pick(view, power, values, lambda foe: "hinder" if not way.harms else "finish" if foe.bloodied else "harm")


def aimed_at(view: Outlook, power: Priced, foe: Occupant) -> Option | None:
    """A power on one foe and no other, if it takes no area."""
    values = {} if power.way.activity.target.area else {foe: _each(view, power) * weight(view, power.way, foe)}
    return pick(view, power, values, lambda _: "harm")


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
