"""Files that other tools wrote, brought into a running campaign."""

from packs.imports import desk, dungeons, lore, monsters, npcs

__all__ = ["desk", "dungeons", "lore", "monsters", "npcs"]
