"""Whom to attack, with what, and from where."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from combat import economy, swings
from combat.casting import routines
from combat.tactics import checking
from combat.tactics.intents import Intent, Why
from combat.tactics.outlook import Outlook, standing_on
from rules import attacks, tactics, worth
from rules.grid import CELL_FEET, Cell, feet
from rules.sheet import Attack
from world.scene import Occupant

# How much a creature likes the kind of attack that is not its role's.
OUT_OF_ROLE = 0.6
MOST_FOES = 6
MOST_SPOTS = 24


@dataclass(frozen=True)
class Option:
    worth: float
    intent: Intent


def options(view: Outlook, only: Occupant | None = None, using: str = "", *, rooted: bool = False) -> list[Option]:
    """A walk is only worked out for an attack that could beat the best so far. The `rooted` take none."""
    who, found = view.who, list[Option]()
    arms = [(attack, value) for attack, value in _arms(who) if using in ("", attack.id)]
    if not arms:
        return []
    foes = view.foes[:MOST_FOES] or [each for each in view.heard if who.feet_to(each) <= CELL_FEET]
    foes = [only] if only else foes
    weights = {foe: view.priority(foe) for foe in foes}
    pairs = (
        (value * weights[foe], foe, attack)
        for foe in foes
        for attack, value in arms
        if attack.reach or foe not in view.wanted_alive
    )
    hopes = [(hope * _odds(view, foe, attack, None), hope, foe, attack) for hope, foe, attack in pairs]
    for most, hope, foe, attack in sorted(hopes, key=lambda each: -each[0]):
        if found and most <= max(each.worth for each in found):
            break
        for path in _approaches(view, foe, attack):
            if rooted and path:
                break
            if foe in view.wanted_alive and not path and swings.gap(who, foe) > attack.reach:
                continue
            cell = path[-1] if path else who.at
            value = hope * _odds(view, foe, attack, cell) * (0.98 if path else 1) - view.risk(path)
            intent = Intent(do="attack", using=attack.id, targets=(foe.id,), to=cell if path else None)
            found.append(Option(max(value, 0.01 * hope), intent.model_copy(update={"why": _why(view, foe)})))
    return found


def _arms(who: Occupant) -> list[tuple[Attack, float]]:
    """Each attack with the damage of the action that it begins. The next of a routine is the best of its kind."""
    place, sheet, ready = economy.place_of(who), who.sheet, checking.weapons(who)
    due = sheet.routine[place.attacks_made :][:1] if place else ()
    armed = any(each.reach and "unarmed" not in each.tags for each in sheet.attacks)
    ready = [each for each in ready if each.id in due or not (armed and "unarmed" in each.tags and not sheet.level)]
    begins = bool(place and not place.attacks_left and place.actions_left)

    def value(attack: Attack) -> float:
        alike = [each for each in ready if bool(each.reach) == bool(attack.reach)] if attack.id in due else [attack]
        several = begins and (not sheet.routines or routines.may_include(who, attack.id))
        times = max(attack.per_action, sheet.attacks_per_action) if several else 1
        return max(map(worth.damage_of, alike)) * (1.05 if attack.id in due else 1) * times

    return [(each, value(each)) for each in ready]


def _odds(view: Outlook, foe: Occupant, attack: Attack, cell: Cell | None) -> float:
    """The chance of a hit from a cell, as the creature's role likes it. With no cell, from wherever is best."""
    who, stands_off = view.who, view.policy.role in tactics.STANDS_OFF
    distance = (
        max(CELL_FEET, feet(cell, foe.at) - swings.bulk(who, foe))
        if cell
        else min(attack.reach, CELL_FEET) or 2 * CELL_FEET
    )
    shot = not attack.reach or distance > attack.reach
    up, down = attacks.edges(
        who.conditions,
        foe.conditions,
        feet=distance,
        attack=attack,
        foe_adjacent=bool(cell and shot and view.crowded(cell)),
    )
    cover = view.cover(foe, cell) if cell and distance > CELL_FEET else 0
    liked = shot == stands_off or (not shot and cell in (None, who.at))
    return worth.chance(attack.to_hit - cover, advantage=up, disadvantage=down) * (1 if liked else OUT_OF_ROLE)


def _approaches(view: Outlook, foe: Occupant, attack: Attack) -> Iterator[list[Cell]]:
    who, distance = view.who, swings.gap(view.who, foe)
    here = swings.can_strike(who, foe, attack)
    if here:
        yield []
    if not view.feet_left or distance > view.feet_left + attack.farthest or not who.sees(foe):
        return
    if attack.reach and attack.reach < distance <= view.feet_left + attack.reach and view.policy.role != "guard":
        free = {*swings.cells_to_strike_from(who, foe, attack)} - view.taken
        near = {cell for cell in free if feet(who.at, cell) <= view.feet_left}
        path = view.way_to(near) if near and not near.isdisjoint(view.spots) else None
        if path and view.affords(path):
            yield path
            return
    fussy = view.policy.role in tactics.STANDS_OFF
    if attack.range and (not here or (fussy and _odds(view, foe, attack, who.at) < _odds(view, foe, attack, None))):
        yield from _vantages(view, foe, attack)


def _vantages(view: Outlook, foe: Occupant, attack: Attack) -> Iterator[list[Cell]]:
    """The nearest cell that gives a shot at all, and the nearest that gives a clean one."""
    who, normal, first = view.who, (attack.range or (0,))[0], True
    near = [cell for cell in view.spots[1:] if feet(cell, foe.at) <= attack.farthest and not view.crowded(cell)]
    near.sort(key=lambda cell: feet(cell, foe.at) > normal)
    for cell in islice((each for each in near if view.grid.clear_line(each, foe.at)), MOST_SPOTS):
        clean = not view.cover(foe, cell)
        if not (first or clean):
            continue
        with standing_on(who, cell):
            fit = swings.can_strike(who, foe, attack) and who.sees(foe)
        if fit and (path := view.path(cell)):
            yield path
            if clean:
                return
            first = False


def _why(view: Outlook, foe: Occupant) -> Why:
    if foe not in view.foes:
        return "blind"
    if foe.bloodied:
        return "finish"
    if view.who.feet_to(foe) == view.who.feet_to(view.foes[0]):
        return "nearest"
    return "focus" if view.priority(foe) > 1 else "opening"
