"""Deeds, rumours, factions and schedules: what a town knows, and what it does about it."""

from social import guises
from social.town import commands, hours, script, views, watch

__all__ = ["commands", "guises", "hours", "script", "views", "watch"]
