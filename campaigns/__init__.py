"""Campaigns and their seats, and the one path by which a game changes."""
