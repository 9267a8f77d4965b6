from world.commands import (
    corrections,
    dm,
    gear,
    grants,
    heroes,
    items,
    movement,
    preparing,
    resting,
    rulings,
    searching,
)

__all__ = [
    "corrections",
    "dm",
    "gear",
    "grants",
    "heroes",
    "items",
    "movement",
    "preparing",
    "resting",
    "rulings",
    "searching",
]
