"""Deeds, rumours, factions and schedules: what a town knows, and what it does about it."""

from social.town import commands, hours, script, views, watch

__all__ = ["commands", "hours", "script", "views", "watch"]
