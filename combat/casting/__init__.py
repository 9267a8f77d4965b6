"""The one interpreter of spells, features, items and monsters' actions."""
