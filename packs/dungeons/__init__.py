"""A stocked dungeon with a quest, made from tables, for heroes who have come to the end of an adventure."""

from packs.dungeons import commands

__all__ = ["commands"]
