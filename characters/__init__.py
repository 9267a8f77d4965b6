"""Heroes, NPCs and monsters, what they carry, and the compendium."""
