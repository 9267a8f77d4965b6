"""Seeded fights, played through real commands and judged from the database."""
