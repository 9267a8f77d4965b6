"""Disguise: who is taken for someone else, and what follows when they are seen through."""

from social.guises import commands, script

__all__ = ["commands", "script"]
