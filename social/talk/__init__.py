"""Talking to NPCs: requests and their challenges, topics, and facts as currency."""

from social.talk import confidences, currency, motives, requests, rulings, script, topics, views

__all__ = ["confidences", "currency", "motives", "requests", "rulings", "script", "topics", "views"]
