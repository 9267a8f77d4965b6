"""Hints: a line of advice at the moment when it fits, until the player has done the thing."""

from world.hints import specs

__all__ = ["specs"]
