"""The voices of NPCs."""

from llm.voice import cues, delivery, promises, remembering, replies, speaking

__all__ = ["cues", "delivery", "promises", "remembering", "replies", "speaking"]
