"""The referee as it runs the world: scenes, the next move, manifests and tactics."""

from llm.director import moves, pace, scenes, tactics

__all__ = ["moves", "pace", "scenes", "tactics"]
