"""Rooms and exits, where everyone stands, and what they can see."""
