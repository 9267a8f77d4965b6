"""Disguise: who is taken for someone else, and what follows when they are seen through."""
