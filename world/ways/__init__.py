"""Exits and their locks, keeping together, journeys, and the rooms that are made on the way."""

from world.ways import bearings, following, script

__all__ = ["bearings", "following", "script"]
