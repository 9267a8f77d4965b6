"""The standard actions beyond a plain attack, and what a combatant plans for later."""

from combat.actions import (
    footwork,
    grappling,
    guessing,
    hauling,
    helping,
    influencing,
    queueing,
    readying,
    studying,
    utilizing,
    views,
)

__all__ = [
    "footwork",
    "grappling",
    "guessing",
    "hauling",
    "helping",
    "influencing",
    "queueing",
    "readying",
    "studying",
    "utilizing",
    "views",
]
