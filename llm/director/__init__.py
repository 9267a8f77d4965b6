"""The referee as it runs the world: scenes, the next move, manifests and tactics."""

from llm.director import moves

__all__ = ["moves"]
