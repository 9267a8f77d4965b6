"""Speech, hearing, and how NPCs feel about those they have met."""
