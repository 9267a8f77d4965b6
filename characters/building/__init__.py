"""The choices that make a hero: what there is to choose, what is wrong with it, and choosing for someone."""

from characters.building.checks import problems
from characters.building.choosing import answer, choose_for_me, fresh, level_up, tidy
from characters.building.equipment import starting_gear
from characters.building.forms import STEPS, Option, Problem, Question, Step
from characters.building.walk import questions

__all__ = [
    "STEPS",
    "Option",
    "Problem",
    "Question",
    "Step",
    "answer",
    "choose_for_me",
    "fresh",
    "level_up",
    "problems",
    "questions",
    "starting_gear",
    "tidy",
]
