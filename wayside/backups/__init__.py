"""Backups of the whole site: one file that holds every table as of one moment (docs/backups.md)."""
