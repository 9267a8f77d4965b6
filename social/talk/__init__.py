"""Talking to NPCs: requests and their challenges, topics, and facts as currency."""
