"""The desk's pages for characters, rooms, exits and items."""

from world.admin import characters, exits, items, rooms

__all__ = ["characters", "exits", "items", "rooms"]
