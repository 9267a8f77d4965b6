"""The party's morale and cohesion, from 0 to 100, and how much a companion will put up with."""

from typing import Literal, NamedTuple

from rules.dice import Modifier

Scruple = Literal["assault", "killing", "theft", "threats", "lies", "bribes"]

START, HIGHEST = 50, 100
BROKEN, LOW, HIGH = 20, 40, 70
# Sleep alone lifts neither above this.
RESTED = 60
# The tension at which a companion leaves a party in ordinary spirits, and how far spirits move it.
PATIENCE, SWAY = 6, 2

USUAL_SCRUPLES: tuple[Scruple, ...] = ("assault", "killing", "theft")
TENSIONS: dict[Scruple, int] = {"killing": 5, "assault": 3, "theft": 2, "threats": 2, "lies": 2, "bribes": 2}
# What making peace takes off a tension, and what a night's sleep does.
PEACE, SLEPT_ON = -2, -1

MORALE_WORDS = {HIGH: "high", LOW: "steady", BROKEN: "shaken", 0: "broken"}
COHESION_WORDS = {HIGH: "close-knit", LOW: "getting along", BROKEN: "strained", 0: "falling apart"}
TENSION_WORDS = {PATIENCE - SWAY: "close to leaving", 3: "resentful", 0: "uneasy"}


class Swing(NamedTuple):
    morale: int
    cohesion: int


SWINGS = {
    "victory": Swing(8, 3),
    "truce": Swing(0, 0),
    "escape": Swing(-8, 0),
    "surrender": Swing(-15, -5),
    "defeat": Swing(-20, -5),
    "fall": Swing(-5, 0),
    "death": Swing(-15, -5),
    "rest": Swing(5, 2),
    "rally": Swing(5, 2),
    "objection": Swing(0, -5),
    "peace": Swing(0, 3),
    "desertion": Swing(-5, -10),
}


def moved(value: int, change: int, ceiling: int = HIGHEST) -> int:
    """The change that really applies. A ceiling takes nothing from what is above it already."""
    return max(0, min(value + change, max(value, ceiling))) - value


def in_words(value: int, words: dict[int, str]) -> str:
    return next(word for least, word in words.items() if value >= least)


def _lean(value: int) -> int:
    return SWAY * ((value >= HIGH) - (value < LOW))


def leaves(tension: int, morale: int, cohesion: int) -> bool:
    lost_heart = morale < BROKEN and cohesion < LOW
    return lost_heart or tension >= PATIENCE + _lean(morale) + _lean(cohesion)


def appeal(morale: int, cohesion: int) -> list[Modifier]:
    """What the look of the party adds to asking someone to join it."""
    both = {"the party's morale": _lean(morale), "the party's cohesion": _lean(cohesion)}
    return [Modifier(label=label, value=value) for label, value in both.items() if value]
