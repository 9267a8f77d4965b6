"""Hints: a line of advice at the moment when it fits, until the player has done the thing."""

from world.hints import showing

__all__ = ["showing"]
