"""Whom a use falls on. A choice is judged by what the user perceives; an area catches whoever is really there."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import cycle, islice

from campaigns.refusals import Refusal
from combat import situations, swings
from combat.casting.use import now
from combat.casting.ways import Way
from combat.fight import fight_of
from rules import areas, conditions, d20, formulas
from rules.formulas import Variables
from rules.grid import CELL_FEET, Cell, feet
from rules.powers import walk
from world import knowledge
from world.scene import Occupant
from world.ways import locks


@dataclass(frozen=True)
class Aim:
    targets: list[Occupant]
    at: Cell | None = None
    cells: set[Cell] = field(default_factory=set)
    # Those whom the user named, with an area.
    named: Sequence[Occupant] = ()


def most(way: Way, variables: Variables) -> int:
    twinned = sum(amount.flat for _, amount in d20.added(way.in_force, ["up"], None))
    return max(1, formulas.number(way.activity.target.count, {**variables, "up": variables.get("up", 0) + twinned}))


def choosable(user: Occupant) -> list[Occupant]:
    """Those in sight, and fellow heroes within touch."""
    return [
        each
        for each in user.scene.occupants
        if user.sees(each)
        or (not each.under("absent") and user.row.playable and each.row.playable and user.feet_to(each) <= CELL_FEET)
    ]


def aim(way: Way, variables: Variables, named: Sequence[Occupant], at: Cell | None) -> Aim:
    user, target = way.who, way.activity.target
    if way.is_ruling:
        return Aim(list(named), at)
    if target.area:
        return _area(way, variables, named, at)
    if target.who == "point":
        return Aim([user], _point(way, at or (named[0].at if named else None)))
    for kind, doors in (("knock", locks.knockable), ("seal", locks.sealable)):
        if any(each.kind == kind for each in way.activity.do) and not doors(user, reach(way)):
            raise Refusal("needs_target", f"There is no door for {way.name} within {reach(way)} ft.")
    if target.who == "self":
        return Aim([user], _point(way, at) if needs_a_point(way) else None)
    if not named and (way.harms or target.who not in ("creatures", "allies")):
        raise Refusal("needs_target", f"Choose a target for {way.name}.")
    chosen, count = list(named) or [user], most(way, variables)
    if len(chosen) > count or (not target.repeat and len(set(chosen)) < len(chosen)):
        user.refuse("too_many_targets", f"{way.name} takes up to {count}{'' if target.repeat else ' different'}.")
        count = max(count, len(chosen))
    for each in chosen:
        check(way, each)
    suited = [each for each in chosen if _suits(way, each)]
    return Aim(list(islice(cycle(suited), count)) if target.repeat else suited, at or chosen[0].at)


def needs_a_point(way: Way) -> bool:
    return way.activity.target.who == "self" and any(
        e.kind in ("teleport", "leap", "move_zone") for e in way.activity.do
    )


def check(way: Way, chosen: Occupant) -> None:
    user, who = way.who, way.activity.target.who
    if chosen == user and (who in ("others", "foes") or way.harms):
        raise Refusal("self_target", f"{way.name} is for someone other than you.")
    if chosen != user and way.known.at_will and d20.rule_value(way.in_force, "self-only"):
        raise Refusal("bad_target", f"You can cast {way.name} only on yourself.")
    if chosen.dead != (who == "dead"):
        raise Refusal("bad_target", f"{way.name} is for the {'dead' if who == 'dead' else 'living'}.")
    if not _within(way, chosen.at, reach(way)) or swings.height_between(user, chosen) > reach(way):
        user.refuse("out_of_reach", f"They are out of range of {way.name}, which is {reach(way)} ft.")
    limits = [each.within_seconds for each in way.activity.do if each.kind == "revive" and each.within_seconds]
    if limits and now(user.scene) - (chosen.row.died_at or 0) > max(limits) and chosen.row.playable:
        raise Refusal("bad_target", f"They have been dead too long for {way.name}.")
    # On a stranger it is simply wasted, since a refusal would tell what they really are.
    if not _suits(way, chosen) and not knowledge.is_stranger(user.viewer, user.id, chosen.who):
        raise Refusal("bad_target", f"{way.name} does not work on them. Its text says on whom it does.")


def fits(way: Way, other: Occupant) -> bool:
    try:
        check(way, other)
    except Refusal:
        return False
    return True


def _within(way: Way, cell: Cell, distance: int) -> bool:
    user, origins = way.who, [way.who.at]
    if way.activity.from_zone:
        zones = (
            z for z in user.scene.room.zones if (z["use"]["power"], z["use"]["source"]) == (way.power.slug, user.id)
        )
        origins = [(x, y) for zone in zones for x, y in zone["cells"]]
    elif way.spell and (tether := d20.rule_value(way.in_force, "casts-from-marked")):
        powers = {each.power for each in way.in_force if d20.rule_value([each], "casts-from-marked")}
        tied = (each for each in user.scene.occupants if user.feet_to(each) <= tether)
        origins += [each.at for each in tied if any(e.power in powers and e.source == user.id for e in each.effects)]
    grid = user.scene.grid
    solid = {(x, y) for zone in user.scene.room.zones if zone["zone"].get("solid") for x, y in zone["cells"]}
    near = (each for each in origins if feet(each, cell) <= distance and grid.clear_line(each, cell))
    return any(not solid or solid.isdisjoint(set(grid.line(origin, cell)) - {cell}) for origin in near)


def reach(way: Way) -> int:
    """With no range of its own, a power that strikes with a weapon reaches as far as that. A move adds to it."""
    sheet, do = way.who.sheet, way.activity.do
    moves = [each for each in do if each.kind == "advance" and not each.away]
    nearer = sum(e.distance(sheet.pace) for e in moves if e.teleport or conditions.can_move(way.who.conditions))
    if not way.range and (using := {each.using for each in walk(do) if each.kind == "weapon_attack"}):
        return nearer + max((each.farthest for each in sheet.attacks if using & {"", each.id}), default=0)
    return nearer + max(way.range, CELL_FEET)


def _suits(way: Way, other: Occupant) -> bool:
    return way.activity.target.holds(situations.tags(way.who, other, way.tags, way.power.slug))


def _point(way: Way, at: Cell | None) -> Cell:
    user, grid = way.who, way.who.scene.grid
    if at is None:
        raise Refusal("needs_target", f"Choose a point for {way.name}.")
    leaps = [formulas.number(each.feet, user.sheet.variables) for each in way.activity.do if each.kind == "teleport"]
    farthest = max([way.range, *leaps])
    if not grid.holds(at) or not (_within(way, at, farthest) or user.excused("out_of_reach")):
        raise Refusal("out_of_reach", f"{way.name} needs a point in plain view within {farthest} ft.")
    return at


def _area(way: Way, variables: Variables, named: Sequence[Occupant], at: Cell | None) -> Aim:
    user, target = way.who, way.activity.target
    assert target.area
    at = at or (named[0].at if named else None)
    if target.area == "wall" and at == user.at:
        raise Refusal("needs_target", f"Choose a point other than your own for {way.name}.")
    if target.area == "emanation" or (target.area == "sphere" and not way.range):
        at = user.at
    elif target.area in ("cone", "line") or not way.range:
        if at is None or at == user.at:
            raise Refusal("needs_target", f"Choose which way to aim {way.name}.")
    else:
        at = _point(way, at)
    size = formulas.number(target.size, variables)
    cells = areas.cells(user.scene.grid, target.area, size, user.at, at, width=target.width, own=not way.range)
    if target.who in ("self", "point"):
        return Aim([user] if target.who == "self" else [], at, cells, named)
    inside = [each for each in user.scene.occupants if each.at in cells and not each.dead and _suits(way, each)]
    if target.who in ("allies", "foes") and named:
        inside = [each for each in inside if each in named]
    else:
        spared = target.area == "emanation" and target.who != "allies"
        inside = [each for each in inside if counts(target.who, user, each) and not (spared and each == user)]
    return Aim(inside if target.count == "1" else inside[: most(way, variables)], at, cells, named)


def caught(way: Way, aimed: Aim) -> list[Occupant]:
    """Its targets, and those who stand where it leaves a zone that is for them, unless there are foes to hold off."""
    zones = [each.who for each in way.activity.do if each.kind == "zone" and not fight_of(way.who)]
    inside = (each for each in way.who.scene.occupants if each.at in aimed.cells and not each.dead)
    return [*aimed.targets, *(each for each in inside if any(counts(who, way.who, each) for who in zones))]


def counts(who: str, user: Occupant, other: Occupant) -> bool:
    """Whether someone in an area is one of those that it is for. In a fight, `foes` spares the neutral."""
    if who == "foes":
        fight = fight_of(user)
        return other in fight.foes(user) if fight else not situations.friends(user, other)
    return {"others": other != user, "allies": situations.friends(user, other)}.get(who, True)
