"""Deeds, rumours, factions and schedules: what a town knows, and what it does about it."""
