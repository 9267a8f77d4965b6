"""The desk's pages for characters, rooms and exits."""

from world.admin import characters, exits, rooms

__all__ = ["characters", "exits", "rooms"]
