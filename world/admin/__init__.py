"""The desk's pages for characters, rooms, exits, items and coin."""

from world.admin import characters, exits, hoards, items, rooms

__all__ = ["characters", "exits", "hoards", "items", "rooms"]
