"""The voices of NPCs."""

from llm.voice import cues, promises

__all__ = ["cues", "promises"]
