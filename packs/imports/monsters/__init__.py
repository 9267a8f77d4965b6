"""Monsters from Open5e and 5e-database. Importing this declares the kind."""

from packs.imports.monsters import files

__all__ = ["files"]
