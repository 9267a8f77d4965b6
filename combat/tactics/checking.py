"""Whether an intent is legal as things now stand, and the commands that carry it out: those that a player sends."""

from dataclasses import dataclass
from typing import Any

from campaigns import declarations, gates, proposals
from campaigns.proposals import Proposal
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from combat import economy, mercy, situations, swings
from combat.casting import routines, targets
from combat.casting.targets import Aim
from combat.casting.ways import Way, ways
from combat.tactics.intents import Intent
from combat.tactics.outlook import Outlook, standing_on
from rules.errors import RuleError
from rules.grid import CELL_FEET, Cell, feet
from rules.powers import walk
from rules.sheet import Attack
from world.scene import Occupant
from world.ways import locks

type Body = dict[str, Any]

_AIMED_WITH = {"first_aid": "target", "go": "exit"}


@dataclass(frozen=True)
class Legal:
    """A walk, a command, or the one and then the other."""

    walk: list[Cell]
    body: Body | None
    # It uses up one attack, and so cannot be taken for ever.
    repeats: bool = False


def send(turn: Turn, who: Occupant, body: Body) -> bool:
    """Whether the rules took it as the creature's own deed."""
    try:
        proposals.perform(turn, Proposal(body=body), by=who.id)
    except (Refusal, RuleError):
        return False
    return True


def legal(view: Outlook, intent: Intent) -> Legal | None:
    """Nothing is put in the place of a target that has gone."""
    path = [] if intent.to is None else view.path(intent.to)
    if path is None:
        return None
    try:
        if intent.do == "attack":
            return _attack(view, intent, path)
        if intent.do in ("cast", "use"):
            return _power(view, intent, path)
        if intent.do == "move":
            return Legal(path, None) if path else None
        return _plain(view, intent, path)
    except (Refusal, RuleError):
        return None


def weapons(who: Occupant) -> list[Attack]:
    """Those with which it can attack now."""
    if economy.obstacle(who, "attack"):
        return swings.extra_attacks(who)
    ready = (each for each in who.sheet.attacks if not economy.obstacle(who, "attack", each))
    return [each for each in ready if not routines.obstacle(who, each.id)]


def _attack(view: Outlook, intent: Intent, path: list[Cell]) -> Legal | None:
    who = view.who
    foe = next((each for each in view.hostile if (each.id,) == intent.targets), None)
    attack = next((each for each in weapons(who) if intent.using in ("", each.id)), None)
    if not foe or not attack or not (who.sees(foe) or foe in situations.attackable(who)):
        return None
    if intent.to is None and not swings.can_strike(who, foe, attack):
        path = view.way_to(swings.cells_to_strike_from(who, foe, attack)) or []
    with standing_on(who, path[-1] if path else None):
        reaches = swings.can_strike(who, foe, attack)
        if foe in view.wanted_alive and swings.gap(who, foe) > attack.reach:
            return None
    body: Body = {"type": "attack", "target": foe.id, "with": attack.id}
    body |= {"spare": True} if mercy.takes_alive(who, foe) else {}
    return Legal(path, body, repeats=not path) if reaches and view.affords(path) else None


def on_its_turn(way: Way) -> bool:
    """Whether the rules run it wholly, and it waits for no moment."""
    if way.activity.trigger or any(each.kind == "ruling" for each in walk(way.activity.do, later=False)):
        return False
    return way.takes != "reaction"


def catches_the_innocent(view: Outlook, way: Way, aim: Aim) -> bool:
    """A zone catches whoever stands in it, though it falls on nobody as it is laid."""
    if way.harms and any(each in aim.targets or each.at in aim.cells for each in view.wanted_alive):
        return True
    laid = [each for each in way.activity.do if each.kind == "zone" and each.who != "foes"]
    around = (
        any(each.kind == "zone" and each.who == "others" for each in laid) or way.activity.target.area == "emanation"
    )
    inside = [each for each in view.spared if laid and each.at in aim.cells and not (around and each == view.who)]
    splash = max((each.around for each in walk(way.activity.do, later=False)), default=0)
    struck = aim.targets if way.activity.target.who not in ("self", "point") else []
    near = (each for each in view.spared if any(each.feet_to(target) <= splash for target in struck))
    return bool(inside) or any(near)


def _power(view: Outlook, intent: Intent, path: list[Cell]) -> Legal | None:
    who, casts = view.who, intent.do == "cast"
    known = {each.id: each for each in targets.choosable(who)}
    if not known.keys() >= set(intent.targets):
        return None
    for way in ways(who):
        if (way.power.slug, bool(way.spell)) != (intent.using, casts) or intent.option not in ("", way.option):
            continue
        payments = (each for each in way.payments(intent.amount) if intent.slot in (None, each.slot))
        payment = next((each for each in payments if not way.minutes(each) and not way.obstacle(each)), None)
        if payment is None or not on_its_turn(way):
            continue
        with standing_on(who, intent.to):
            aim = targets.aim(way, way.variables(payment), [known[each] for each in intent.targets], intent.at)
            if way.is_hostile and catches_the_innocent(view, way, aim):
                return None
        body: Body = {"type": intent.do, "option": way.option, "targets": list(intent.targets), "at": intent.at}
        body |= {"spell": intent.using, "slot": payment.slot} if casts else {"power": intent.using}
        body |= {"amount": intent.amount} if intent.amount and not casts else {}
        return Legal(path, body, repeats=way.takes == "attack" and not path)
    return None


def _plain(view: Outlook, intent: Intent, path: list[Cell]) -> Legal | None:
    who, declared = view.who, declarations.COMMANDS.get(intent.do)
    if declared is None:
        return None
    with who.viewer.sitting_at(None), standing_on(who, intent.to):
        who.viewer.inhabit(who.id)
        gates.check(who.viewer, declared.cost)
        choices = declared.model.offer(who.viewer)
        named = intent.using or next(iter(intent.targets), "")
        field = _AIMED_WITH.get(intent.do)
        if choices is None or (field and (named not in choices[field] or not _at_hand(who, named))):
            return None
    return Legal(path, {"type": intent.do, **({field: named} if field else {})})


def _at_hand(who: Occupant, ref: str) -> bool:
    other = who.scene.get(ref)
    cell = other.at if other else next(door.at for door in locks.known_doors(who) if door.row.id == ref)
    return feet(who.at, cell) <= CELL_FEET
