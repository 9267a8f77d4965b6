"""Who can see what inside one room. Sight never leaves it."""

from collections.abc import Collection
from typing import Literal

from rules.conditions import can_see
from rules.grid import Cell, Grid, feet

Atmospheric = Literal["DARKNESS", "FOG", "SILENCE", "ANTIMAGIC", "BRIGHT", "MAGICAL"]

FOG_FEET = 15


def sees(
    grid: Grid,
    viewer_at: Cell,
    target_at: Cell,
    *,
    atmospherics: Collection[str] = (),
    darkvision: int = 0,
    conditions: Collection[str] = (),
    target_conditions: Collection[str] = (),
) -> bool:
    if not can_see(conditions) or "invisible" in target_conditions:
        return False
    distance = feet(viewer_at, target_at)
    if "DARKNESS" in atmospherics and (not darkvision or distance > darkvision):
        return False
    if "FOG" in atmospherics and distance > FOG_FEET:
        return False
    return grid.clear_line(viewer_at, target_at)
