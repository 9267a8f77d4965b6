"""Encounters, turn order, attacks and house tactics."""
