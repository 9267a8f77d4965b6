"""An attack roll's edge, its outcome and its damage."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from rules.checks import Edge, edge
from rules.conditions import Condition, can_act, can_move, implied
from rules.damage import DamagePart
from rules.dice import Dice, Die, Roll
from rules.grid import CELL_FEET
from rules.sheet import Attack, Damage

Outcome = Literal["miss", "hit", "critical"]

# The frightened are taken to see what they fear, since a condition does not record its source.
HAMPERED: frozenset[Condition] = frozenset({"frightened", "poisoned", "prone", "restrained"})
EXPOSED: frozenset[Condition] = frozenset({"paralyzed", "petrified", "restrained", "stunned", "unconscious"})
HELPLESS: frozenset[Condition] = frozenset({"paralyzed", "unconscious"})


def attack_edge(
    attacker_conditions: Iterable[str],
    target_conditions: Iterable[str],
    *,
    feet: int,
    attack: Attack,
    foe_adjacent: bool = False,
    attacker_sees: bool = True,
    target_sees: bool = True,
    target_dodging: bool = False,
) -> Edge:
    """`foe_adjacent`: an enemy who can act and sees the attacker stands beside them, which spoils a shot."""
    attacker, target = implied(attacker_conditions), implied(target_conditions)
    attacker_sees = attacker_sees and "blinded" not in attacker
    target_sees = target_sees and "blinded" not in target
    close = feet <= CELL_FEET
    ranged = not attack.reach or feet > attack.reach
    advantages = [not target_sees, target & EXPOSED, "prone" in target and close]
    disadvantages = [
        not attacker_sees,
        attacker & HAMPERED,
        attack.unwieldy,
        "prone" in target and not close,
        ranged and foe_adjacent,
        ranged and attack.range and feet > attack.range[0],
        target_dodging and target_sees and can_act(target) and can_move(target),
    ]
    return edge(any(advantages), any(disadvantages))


def outcome(roll: Roll, ac: int, *, feet: int, target_conditions: Iterable[str] = ()) -> Outcome:
    if roll.natural == 20:
        return "critical"
    if roll.natural == 1 or roll.total < ac:
        return "miss"
    return "critical" if feet <= CELL_FEET and HELPLESS & implied(target_conditions) else "hit"


def damage_sides(attack: Attack, critical: bool) -> list[int]:
    """One entry a die, in the order rolled. Empty for fixed damage, such as an Unarmed Strike's."""
    return [part.sides for part in _parts(attack, critical) for _ in range(part.count)]


def roll_damage(attack: Attack, dice: Dice, critical: bool) -> tuple[Roll, list[DamagePart]]:
    parts = _parts(attack, critical)
    rolled: list[Die] = []
    dealt = []
    for part in parts:
        faces = [dice.face(part.sides) for _ in range(part.count)]
        rolled += [Die(sides=part.sides, face=face) for face in faces]
        dealt.append(DamagePart(amount=max(0, sum(faces) + part.bonus), type=part.type))
    roll = Roll(
        formula="+".join(str(part) for part in parts),
        label=f"{attack.name} damage",
        dice=tuple(rolled),
        modifiers=tuple(modifier for part in parts for modifier in part.modifiers),
        total=sum(part.amount for part in dealt),
    )
    return roll, dealt


def _parts(attack: Attack, critical: bool) -> list[Damage]:
    return [replace(part, count=part.count * 2) if critical else part for part in attack.parts]
