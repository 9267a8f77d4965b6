"""NPCs from a spreadsheet, and back into one."""

from packs.imports.npcs import reading

__all__ = ["reading"]
