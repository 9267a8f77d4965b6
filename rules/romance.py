"""How far a courtship has got, and the regard that it needs."""

from typing import Literal

Stage = Literal["interested", "enamoured", "partners"]

NEEDS: dict[Stage, int] = {"interested": 60, "enamoured": 75, "partners": 90}
STAGES = tuple(NEEDS)
# A stage is lost when regard falls this far below what it needed.
SLACK = 20
# What a rival's regard loses by seeing a courtship, and what being left costs.
JEALOUSY, JILTED = -10, -20


def rank(stage: str) -> int:
    return next((number for number, each in enumerate(STAGES, 1) if each == stage), 0)


def advanced(stage: str, regard: int) -> str:
    """The next stage if the regard allows it, or else the same."""
    return next((each for each in STAGES[rank(stage) :][:1] if regard >= NEEDS[each]), stage)


def sustained(stage: str, regard: int) -> str:
    """What is left of it at this regard."""
    return next((each for each in reversed(STAGES[: rank(stage)]) if regard >= NEEDS[each] - SLACK), "")
