"""Getting from room to room: locks, following, journeys and rooms not yet made."""
