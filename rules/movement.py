"""What an area that a power has left does to the cost of a step."""

from collections.abc import Iterable, Mapping
from typing import Any

from rules.grid import Cell, feet


def times(zones: Iterable[Mapping[str, Any]], start: Cell, step: Cell, *, flies: bool) -> int:
    """How many times its length a step costs among a room's zones. Only a headwind slows a flier."""
    costs = [1]
    for field in (each for each in zones if list(step) in each["cells"]):
        if field["difficult"] and not flies:
            costs.append(field["zone"]["slows"])
        if field["zone"]["headwind"] and feet(step, field["origin"]) < feet(start, field["origin"]):
            costs.append(field["zone"]["slows"])
    return max(costs)
