"""“That was wrong”: reports from the players and from the model, filed for the DM."""

from llm.reports import filing

__all__ = ["filing"]
