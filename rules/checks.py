"""The d20 test that checks, saves and attacks share."""

from collections.abc import Sequence
from typing import Literal

from rules.dice import Dice, Modifier, Roll, with_bonus
from rules.notation import Expression, Pool

Edge = Literal["normal", "advantage", "disadvantage"]

_POOLS: dict[Edge, Pool] = {
    "normal": Pool(1, 20, keep=1),
    "advantage": Pool(2, 20, keep=1),
    "disadvantage": Pool(2, 20, keep=1, highest=False),
}


def edge(advantages: int | bool, disadvantages: int | bool) -> Edge:
    """Sources are not counted against each other: one of each kind cancels any number of the other."""
    if bool(advantages) == bool(disadvantages):
        return "normal"
    return "advantage" if advantages else "disadvantage"


def d20_sides(edge: Edge) -> list[int]:
    return [20] * _POOLS[edge].count


def d20(dice: Dice, modifiers: Sequence[Modifier], edge: Edge = "normal", label: str = "") -> Roll:
    pool = _POOLS[edge]
    formula = with_bonus(str(Expression((pool,))), sum(modifier.value for modifier in modifiers))
    return Roll.of(formula, pool.roll(dice), modifiers, label)
