"""An attack roll's edge and its outcome."""

from collections.abc import Iterable
from typing import Literal

from rules.conditions import Condition, can_act, can_move, implied
from rules.dice import Roll
from rules.grid import CELL_FEET
from rules.sheet import Attack

Outcome = Literal["miss", "hit", "critical"]

HAMPERED: frozenset[Condition] = frozenset({"frightened", "poisoned", "prone", "restrained"})
EXPOSED: frozenset[Condition] = frozenset({"paralyzed", "petrified", "restrained", "stunned", "unconscious"})
HELPLESS: frozenset[Condition] = frozenset({"paralyzed", "unconscious"})


def edges(
    attacker_conditions: Iterable[str],
    target_conditions: Iterable[str],
    *,
    feet: int,
    attack: Attack,
    foe_adjacent: bool = False,
    attacker_sees: bool = True,
    target_sees: bool = True,
    held_by_another: bool = False,
    target_dodging: bool = False,
) -> tuple[bool, bool]:
    """Whether anything gives advantage, and whether anything gives disadvantage.

    `foe_adjacent`: an enemy who can act and sees the attacker stands beside them, which spoils a shot.
    `held_by_another`: the attacker is grappled, and not by the target.
    """
    attacker, target = implied(attacker_conditions), implied(target_conditions)
    attacker_sees = attacker_sees and "blinded" not in attacker
    target_sees = target_sees and "blinded" not in target
    close = feet <= CELL_FEET
    ranged = not attack.reach or feet > attack.reach
    advantages = [not target_sees, target & EXPOSED, "prone" in target and close]
    disadvantages = [
        not attacker_sees,
        attacker & HAMPERED,
        held_by_another,
        attack.unwieldy,
        "prone" in target and not close,
        ranged and foe_adjacent,
        ranged and attack.range and feet > attack.range[0],
        target_dodging and target_sees and can_act(target) and can_move(target),
    ]
    return any(advantages), any(disadvantages)


def outcome(
    roll: Roll, ac: int, *, feet: int, target_conditions: Iterable[str] = (), critical_range: int = 1
) -> Outcome:
    if (roll.natural or 0) > 20 - critical_range:
        return "critical"
    if roll.natural == 1 or roll.total < ac:
        return "miss"
    return "critical" if feet <= CELL_FEET and HELPLESS & implied(target_conditions) else "hit"
