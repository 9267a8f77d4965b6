"""Scoring how well a model reads free text, on fixed scenes."""
