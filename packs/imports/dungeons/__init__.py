"""Dungeons from Watabou's One Page Dungeon."""

from packs.imports.dungeons import joining

__all__ = ["joining"]
