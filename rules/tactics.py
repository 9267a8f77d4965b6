"""A creature's declared way of fighting, and when its nerve goes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from rules import worth
from rules.powers import Known, Spell, walk
from rules.sheet import Sheet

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
    blows = max((worth.of_attack(each) for each in sheet.attacks if each.reach), default=0.0)
    shots = max((worth.of_attack(each) for each in sheet.attacks if not each.reach), default=0.0)
    spells = [each for each in sheet.powers if isinstance(each.power, Spell)]
    magic = max((_at_range(sheet, each) for each in spells), default=0.0)
    if magic > MARGIN * max(blows, shots) * sheet.attacks_per_action:
        heals = any(
            e.kind == "heal" and not e.temporary for s in spells for a in s.power.activities for e in walk(a.do)
        )
        return "healer" if heals else "caster"
    if shots > MARGIN * blows:
        return "archer"
    slips_away = any(each.trait.kind == "rule" and each.trait.name == "provokes-nothing" for each in sheet.traits)
    return "skirmisher" if slips_away else "brute"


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
