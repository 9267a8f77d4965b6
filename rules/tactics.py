"""A creature's declared way of fighting, and when its nerve goes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from rules import routines, worth
from rules.powers import Known, Spell, walk
from rules.sheet import Attack, Sheet

Role = Literal["brute", "skirmisher", "archer", "caster", "healer", "guard"]
Morale = Literal["fearless", "steady", "shaky"]
Broken = Literal["flee", "surrender"]

STANDS_OFF: frozenset[Role] = frozenset({"archer", "caster", "healer"})
MINDLESS = frozenset({"construct", "ooze", "plant", "undead"})
# The Intelligence that it takes to work a latch, or to ask for quarter.
WITS = 5
# How much better its shots must be than its blows for a creature to keep its distance.
MARGIN = 1.1
FAR_FEET = 30


@dataclass(frozen=True)
class Policy:
    role: Role
    morale: Morale
    broken: Broken


def role_of(sheet: Sheet) -> Role:
    if not sheet.pace:
        return "guard"
    spells = [each for each in sheet.powers if isinstance(each.power, Spell)]
    blows = max((_in_a_turn(sheet, each) for each in sheet.attacks if not _is_a_shot(each)), default=0.0)
    shots = max((_in_a_turn(sheet, each) for each in sheet.attacks if _is_a_shot(each)), default=0.0)
    magic = max((_at_range(sheet, each) for each in spells), default=0.0)
    if max(magic, shots) <= MARGIN * blows:
        slips_away = any(each.trait.kind == "rule" and each.trait.name == "provokes-nothing" for each in sheet.traits)
        return "skirmisher" if slips_away and "fly" in sheet.speeds else "brute"
    if magic < shots / 3:
        return "archer"
    outcomes = (each for known in spells for activity in known.power.activities for each in walk(activity.do))
    return "healer" if any(each.kind == "heal" and not each.temporary for each in outcomes) else "caster"


def _is_a_shot(attack: Attack) -> bool:
    """What is thrown does not carry far enough."""
    return not attack.reach or (attack.range or (0,))[0] > FAR_FEET


def _in_a_turn(sheet: Sheet, attack: Attack) -> float:
    several = not sheet.routines or attack.id in routines.named_in(sheet.routines)
    return worth.of_attack(attack) * (sheet.attacks_per_action if several else 1)


def _at_range(sheet: Sheet, known: Known) -> float:
    """The most that a spell does to one foe who is some way off."""
    spell = known.power
    if not isinstance(spell, Spell) or spell.range < FAR_FEET:
        return 0.0
    mod = sheet.modifiers[known.ability] if known.ability else 0
    numbers = {"mod": mod, "dc": known.dc or 8 + sheet.proficiency + mod, "hit": sheet.proficiency + mod, "cantrip": 1}
    scales = worth.Scales({**sheet.variables, **numbers}, turn=0)
    return max((scales.harm(each.do) for each in spell.activities if not each.trigger), default=0.0)


def morale_of(sheet: Sheet) -> Morale:
    """Nobody is `shaky` unless that is declared."""
    unmoved = sheet.level or sheet.creature_type in MINDLESS or "frightened" in sheet.condition_immunities
    return "fearless" if unmoved else "steady"


def breaks(morale: Morale, side: Sequence[float], *, bloodied: bool) -> bool:
    """`side` has 1 for each of its number who is whole, a half for each who is bloodied, and 0 for each who is out."""
    strength = sum(side) / len(side)
    if morale == "steady":
        return bloodied and strength < 1 / 4
    return morale == "shaky" and strength <= 1 / 2
