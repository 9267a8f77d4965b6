"""The tags that depend on where people stand and whose turn it is."""

from collections.abc import Callable, Iterable

from characters import resources, rolls
from combat import economy, holds
from combat.fight import fight_of, stance
from rules import d20
from rules.grid import CELL_FEET
from rules.light import Level
from rules.traits import Bound, Trait
from world import rests
from world.companions import roster
from world.scene import Occupant

# The power of the Help action's effects, and the tag of an attacker whom a distraction was made for.
HELP, HELPED = "help", "other:helped"
# Each gives more tags that hold of someone and the other party, if there is one.
SENSED: list[Callable[[Occupant, Occupant | None], Iterable[str]]] = []


def friends(one: Occupant, other: Occupant) -> bool:
    """In a fight, allies. Otherwise nothing is stated but that the heroes are a party."""
    fight = fight_of(one) or fight_of(other)
    own, theirs = (fight.entry(one), fight.entry(other)) if fight else (None, None)
    if fight and own and theirs:
        return stance(fight.row, own.side, theirs.side) == "ally"
    if fight and (fighter := own or theirs) and stance(fight.row, fighter.side, fight.party_side) != "ally":
        return False
    return roster.together(one, other)


def attackable(who: Occupant) -> list[Occupant]:
    """Those in sight, and unseen foes who can be placed by ear: for a hero, those seen earlier in the fight."""
    fight = fight_of(who)
    entries = [(foe, fight.entry(foe)) for foe in fight.foes(who)] if fight else []
    heard = {foe for foe, entry in entries if entry and (who.id in entry.seen_by or not who.row.playable)}
    heard = {foe for foe in heard if not foe.hidden_from(who) and not foe.under("absent")}
    return [each for each in who.scene.occupants if who.sees(each) or each in heard or who.feels(each)]


def placed(own: Occupant, other: Occupant | None, more: Iterable[str] = ()) -> set[str]:
    place, fight = economy.place_of(own), fight_of(own)
    true_of = {
        "own-turn": economy.has_the_turn(own),
        "unmoved": not (place and place.feet_moved),
        "always": True,
        "shadowed": own.scene.lighting.level(own.at) < Level.BRIGHT or own.under("darkened"),
        "rested": rests.just_after(own, own.row.short_rest_at),
        "attacked": place is None or place.attacks_made > 0,
    }
    if other and other != own and other.scene is own.scene:
        beside = (each for each in own.scene.occupants if each not in (own, other) and each.feet_to(other) <= CELL_FEET)
        true_of["foe"] = not friends(own, other)
        true_of["fighting"] = fight is not None and other in fight.foes(own)
        true_of["adjacent"] = own.feet_to(other) <= CELL_FEET
        mark, once = f"{economy.moment(own)}:at:", place.once if place and place.attacks_made else []
        struck = [body for each in once if (body := own.scene.get(each.removeprefix(mark)))]
        true_of["next-in-line"] = other not in struck and any(each.feet_to(other) <= CELL_FEET for each in struck)
        true_of["other:in-your-grip"] = any(by == own for by, _ in holds.grips_on(other))
        helpers = filter(None, (own.scene.get(each.source) for each in own.effects if each.power == HELP))
        true_of[HELPED] = any(each != other and friends(each, other) for each in helpers)
        true_of["flanked"] = any(each.can_act and friends(own, each) for each in beside)
    sensed = (tag for sense in SENSED for tag in sense(own, other))
    return {*more, *sensed, *(tag for tag, true in true_of.items() if true)}


def tags(own: Occupant, other: Occupant | None, more: Iterable[str], power: str, source: str = "") -> frozenset[str]:
    bearers = (each for each in own.scene.occupants if each != own and each.up)
    marked = any(e.power == power and e.source == own.id for each in bearers for e in each.effects)
    giver = own.scene.get(source)
    hidden = bool(source) and not (giver and own.scene.grid.clear_line(own.at, giver.at))
    state = [*["unmarked"] * (not marked), *["source-hidden"] * hidden]
    state += [f"out-of:{each}" for each in own.row.spent if not resources.left(own, each)]
    state += [f"carries:{item.slug}" for item in own.items] if own.row.build else []
    known = rolls.tags_of(own, other, placed(own, other, [*more, *state]))
    return rolls.with_ties(known, own, other, power, source)


def traits(own: Occupant, other: Occupant | None, more: Iterable[str]) -> list[Bound[Trait]]:
    return rolls.in_force(own, other, placed(own, other, more)) if own.sheet.traits else []


def with_rule(who: Occupant, rule: str) -> list[Bound[Trait]]:
    return [each for each in who.sheet.traits if d20.rule_value([each], rule)]
