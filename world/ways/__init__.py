"""Exits and their locks, keeping together, journeys, and the rooms that are made on the way."""

from world.ways import bearings

__all__ = ["bearings"]
