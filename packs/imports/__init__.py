"""Files that other tools wrote, brought into a running campaign."""

from packs.imports import storing

__all__ = ["storing"]
