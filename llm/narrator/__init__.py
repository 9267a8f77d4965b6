"""The narrator: prose for players, from nothing but what its readers already know."""

from llm.narrator import chapters, passages, questions, recaps, retelling
from llm.narrator.passages import JOB

__all__ = ["JOB", "chapters", "passages", "questions", "recaps", "retelling"]
