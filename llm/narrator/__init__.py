"""The narrator: prose for players, from nothing but what its readers already know."""

from llm.narrator import passages, retelling
from llm.narrator.passages import JOB

__all__ = ["JOB", "passages", "retelling"]
