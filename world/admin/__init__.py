"""The desk's pages for characters, rooms and exits."""

from world.admin import characters, places

__all__ = ["characters", "places"]
