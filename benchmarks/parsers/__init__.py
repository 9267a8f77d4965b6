"""Seeded fuzzing of Wayside's own parsers."""
