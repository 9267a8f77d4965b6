"""House tactics: what a creature would do next, the best first. They roll no dice and change nothing."""

from collections.abc import Iterator, Sequence

from combat import economy, swings
from combat.tactics import aiding, choosing, harming, striking
from combat.tactics.choosing import Priced
from combat.tactics.intents import Deed, Intent, Why
from combat.tactics.outlook import Outlook
from combat.tactics.striking import Option
from rules import cover, tactics, worth
from rules.grid import CELL_FEET, Cell, feet
from rules.powers import walk
from world.models import Exit
from world.scene import Occupant
from world.ways import locks

MOST_RETREATS = 4
# How near a foe must be before a guard leaves its post.
GUARD_FEET = 10


def intents(view: Outlook) -> Iterator[Intent]:
    who = view.who
    yield from rise(view)
    powers = powers_of(view)
    if _broken(view):
        yield from _give_up(view, powers)
    yield from _slip_away(view, powers)
    deeds = _deeds(view, powers)
    yield from (each.intent for each in deeds)
    engaged = view.crowded(who.at) or (view.foes and view.policy.role in tactics.STANDS_OFF)
    if engaged and economy.obstacle(who, "attack") and (surge := choosing.giving(powers, "action")):
        yield surge.option(0, "press").intent
    yield from _manoeuvres(view, powers)


def spelt_out(view: Outlook, aims: Sequence[Intent]) -> Iterator[Intent]:
    """Someone else's plan, with the weapon and the footwork that it leaves open. Its targets are never changed."""
    who, place, closed = view.who, economy.place_of(view.who), False
    yield from rise(view)
    for aim in aims:
        foe = next((each for each in view.foes if (each.id,) == aim.targets), None)
        if aim.do == "run":
            yield from run(view, powers_of(view))
        elif aim.do == "attack" and foe and not aim.using and aim.to is None:
            blows = sorted(striking.options(view, foe), key=lambda each: -each.worth)
            yield from (each.intent.model_copy(update={"why": aim.why}) for each in blows)
            if not blows and not closed and place and not place.attacks_made:
                yield from close_in(view, powers_of(view), idle=not economy.obstacle(who, "action"), on=foe)
            closed = True
        else:
            yield aim


def powers_of(view: Outlook) -> list[Priced]:
    return choosing.usable(view) if view.who.sheet.powers or view.who.effects else []


def rise(view: Outlook) -> Iterator[Intent]:
    if "prone" in view.who.row.conditions and view.feet_left >= max(1, view.who.sheet.speed // 2):
        yield Intent(do="stand", why="rise")


def other_deeds(view: Outlook, powers: list[Priced]) -> list[Option]:
    """Each thing besides a blow that is worth doing, at its best aim, the best first."""
    harms = (option for power in powers for option in harming.harms(view, [power], 0))
    found = [*harms, *aiding.helps(view, powers), *_escapes(view, powers), *first_aid(view)]
    return sorted(found, key=lambda each: -each.worth)


def _deeds(view: Outlook, powers: list[Priced]) -> list[Option]:
    """A boon that takes no action comes before the blows that it helps."""
    found = [*striking.options(view), *_escapes(view, powers), *first_aid(view)]
    helps = list(aiding.helps(view, powers))
    main = [each for each in powers if each.way.takes in ("action", "attack")]
    quick = [each for each in powers if each not in main]
    slugs = {(each.way.power.slug, each.way.option) for each in quick}
    found += [each for each in helps if (each.intent.using, each.intent.option) not in slugs]
    found += harming.harms(view, main, max((each.worth for each in found), default=0))
    extras = [*(each for each in helps if each not in found), *harming.harms(view, quick, 0)]
    extras = [each for each in extras if found or each.intent.why != "strengthen"]
    top = max(extras, key=lambda each: each.worth, default=None)
    first = [top] if top and top.intent.why in ("strengthen", "hinder") and not _outbid(top, found) else []
    return [*first, *sorted([*found, *extras], key=lambda each: -each.worth)]


def _outbid(extra: Option, found: list[Option]) -> bool:
    """Only one slot can be spent in a turn, so a small spell waits to see whether a greater one takes it."""
    best = max(found, key=lambda each: each.worth, default=None)
    return bool(best and extra.intent.do == best.intent.do == "cast" and best.worth > 2 * extra.worth)


def _escapes(view: Outlook, powers: list[Priced]) -> Iterator[Option]:
    """Someone who is only held by the arm would rather hit back."""
    who = view.who
    if "grappled" in who.conditions and not economy.obstacle(who, "action"):
        bound = "restrained" in who.conditions or view.policy.role in tactics.STANDS_OFF or who.at in view.hazards
        yield Option(view.turn_worth * 0.5 if bound else 0.001, Intent(do="escape", why="free"))
    for power in powers:
        effect = power.way.effect
        if effect and effect.source != who.id and any(e.kind == "end" for e in walk(power.way.activity.do)):
            hindrance = sum(worth.HINDRANCE.get(each, 0) for each in effect.effect.conditions)
            yield power.option(view.turn_worth * max(hindrance, 0.001), "free")


def first_aid(view: Outlook) -> Iterator[Option]:
    """It is worth an action once a friend has failed a death save."""
    who = view.who
    if who.sheet.abilities["int"] < tactics.WITS or economy.obstacle(who, "action"):
        return
    for friend in (each for each in view.friends if each.row.life == "dying"):
        path = view.way_to(view.grid.within(friend.at, CELL_FEET))
        if path is not None and view.affords(path):
            value = view.turn_worth * (0.1 + 0.5 * friend.row.death_failures) - view.risk(path)
            intent = Intent(do="first_aid", targets=(friend.id,), to=path[-1] if path else None, why="rescue")
            yield from [Option(value, intent)] * (value > 0)


def _broken(view: Outlook) -> bool:
    """An ally that it cannot see is taken to be whole."""
    who, fight, own = view.who, view.fight, view.fight.entry(view.who)
    if view.policy.morale == "fearless" or not own or (view.policy.morale == "steady" and not who.bloodied):
        return False
    standing, side = [each for each, _ in fight.standing()], []
    for each in (each for each in fight.combatants if each.side == own.side):
        body = fight.body(each)
        unseen = body is not None and not who.sees(body)
        side.append(1 if unseen else 0 if not body or each not in standing else 0.5 if body.bloodied else 1)
    return tactics.breaks(view.policy.morale, side, bloodied=who.bloodied)


def _give_up(view: Outlook, powers: list[Priced]) -> Iterator[Intent]:
    if view.policy.broken == "surrender":
        yield Intent(do="surrender", why="broken")
    yield from run(view, powers)


def run(view: Outlook, powers: list[Priced]) -> Iterator[Intent]:
    """With no way out it asks for quarter if it has the wits, and otherwise fights on."""
    who, clever = view.who, view.who.sheet.abilities["int"] >= tactics.WITS
    doors = [each for each in locks.known_doors(who) if each.beyond and not each.row.minutes]
    doors = [each for each in doors if not locks.bars(who, each) and (clever or each.row.state == Exit.State.OPEN)]
    routes = [(path, each) for each in doors if (path := view.way_to(view.grid.within(each.at, CELL_FEET))) is not None]
    if not routes or not who.sheet.pace or {"grappled", "restrained"} & {*who.conditions}:
        yield from [Intent(do="surrender", why="cornered")] * clever
        return
    path, door = min(routes, key=lambda each: len(each[0]))
    if view.provokes([*path, (-99, -99)]):
        yield from quickly(powers, "disengage", "broken")
    if view.affords(path):
        yield Intent(do="go", using=door.row.id, to=path[-1] if path else None, why="broken")
    else:
        yield from quickly(powers, "dash", "broken")
        yield Intent(do="move", to=view.part_of(path), why="broken")
    yield Intent(do="end_turn")


def quickly(powers: list[Priced], what: Deed, why: Why) -> Iterator[Intent]:
    if power := choosing.giving(powers, what):
        yield power.option(0, why).intent
    yield Intent(do=what, why=why)


def _slip_away(view: Outlook, powers: list[Priced]) -> Iterator[Intent]:
    """One who fights from afar gets clear first, if that costs no action and no opening."""
    who = view.who
    if view.policy.role in tactics.STANDS_OFF and view.crowded(who.at) and not economy.obstacle(who, "action"):
        yield from _withdraw(view, powers)


def _withdraw(view: Outlook, powers: list[Priced]) -> Iterator[Intent]:
    if view.feet_left < 2 * CELL_FEET:
        return
    if cell := _safer(view):
        yield Intent(
            do="move", to=cell, why="range" if _shelter(view, cell) <= _shelter(view, view.who.at) else "cover"
        )
    elif view.crowded(view.who.at) and view.provokes([(-99, -99)]):
        power = choosing.giving(powers, "disengage")
        if power and not power.price and not all(map(view.crowded, view.spots)):
            yield power.option(0, "range").intent


def _shelter(view: Outlook, cell: Cell) -> int:
    return cover.between(view.grid, view.foes[0].at, cell)


def _safer(view: Outlook) -> Cell | None:
    """A cell that fewer foes could get at, or that has better cover, from which it still has the nearest in view."""
    who, nearest, grid = view.who, view.foes[0], view.grid
    threats = [(each.at, each.sheet.pace + CELL_FEET) for each in view.foes if each.can_act]
    shots = [each.range[0] for each in who.sheet.attacks if each.range]
    farthest = max(shots) if shots and view.policy.role == "archer" else max(2 * tactics.FAR_FEET, who.feet_to(nearest))
    sheltered = bool(grid.low or grid.high)

    def safety(cell: Cell) -> tuple[bool, int, int]:
        exposed = sum(feet(at, cell) <= reach for at, reach in threats)
        return not view.crowded(cell), -exposed, _shelter(view, cell) if sheltered else 0

    fit = [cell for cell in view.spots if feet(cell, nearest.at) <= farthest and grid.clear_line(cell, nearest.at)]
    here, scores = safety(who.at), {cell: safety(cell) for cell in fit}
    better = sorted((cell for cell in fit if scores[cell] > here), key=scores.__getitem__, reverse=True)
    return next((c for c in better[:MOST_RETREATS] if (path := view.path(c)) and not view.risk(path)), None)


def _manoeuvres(view: Outlook, powers: list[Priced]) -> Iterator[Intent]:
    """With nothing left to strike with, or nobody to strike."""
    who, role, idle = view.who, view.policy.role, not economy.obstacle(view.who, "action")
    if who.at in view.hazards:
        ways_out = filter(None, map(view.path, view.spots[1 : 1 + 2 * MOST_RETREATS]))
        if path := min(ways_out, key=view.provokes, default=None):
            yield Intent(do="move", to=path[-1], why="hazard")
    if view.foes and not idle and (role in tactics.STANDS_OFF or role == "skirmisher"):
        yield from _withdraw(view, powers)
    elif role != "guard" or (view.foes and who.feet_to(view.foes[0]) <= GUARD_FEET):
        yield from close_in(view, powers, idle=idle)
    if idle and not view.foes and len(view.heard) < len(view.hostile):
        yield Intent(do="look_for", why="seek")
    if idle:
        yield Intent(do="dodge", why="hold")


def close_in(view: Outlook, powers: list[Priced], *, idle: bool, on: Occupant | None = None) -> Iterator[Intent]:
    """Towards the foes that it sees, or else the noise. With no space beside them, as near as there is."""
    who, marks = view.who, [on] if on else view.foes or view.heard
    why: Why = "close" if view.foes else "seek"
    reach = max(each.reach for each in who.sheet.attacks) if view.foes else CELL_FEET
    if (
        not marks
        or not who.sheet.pace
        or (swings.gap(who, marks[0]) <= reach and view.grid.clear_line(who.at, marks[0].at))
    ):
        return
    if not idle and not (view.feet_left and view.policy.role not in tactics.STANDS_OFF):
        return
    for distance in (CELL_FEET, 3 * CELL_FEET):
        near = ((foe.at, cell) for foe in marks for cell in view.grid.within(foe.at, distance))
        free = {cell for at, cell in near if cell not in view.taken and view.grid.clear_line(cell, at)}
        path = [] if distance > CELL_FEET and who.at in free else view.way_to(free) if free else None
        if path is not None:
            break
    if not path or (not idle and view.risk(path)):
        return
    if cell := view.part_of(path):
        yield Intent(do="move", to=cell, why=why)
    elif idle and not view.affords(path) and not {"grappled", "restrained"} & {*who.conditions}:
        yield from quickly(powers, "dash", why)
