"""The voices of NPCs."""
