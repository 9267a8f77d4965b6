"""The author. It sees a brief and the public surroundings, writes secrets only in secret fields, and sees no others."""

from llm.author import commissions, next_room, npcs, sequels, writing

__all__ = ["commissions", "next_room", "npcs", "sequels", "writing"]
