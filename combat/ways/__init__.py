"""Locks that must be picked or forced, which takes dice and, in a fight, an action."""

from combat.fight import fight_in
from combat.ways import commands
from world import walking

__all__ = ["commands"]

walking.FIGHTS.append(lambda scene: fight_in(scene) is not None)
