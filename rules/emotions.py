"""What an emotion does to someone's manner, to their rolls, and to the checks made against them."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal

Kind = Literal[
    "angry",
    "afraid",
    "pleased",
    "hopeful",
    "grieving",
    "anxious",
    "ashamed",
    "suspicious",
    "jealous",
    "rallied",
    "panicked",
]

# How many times a catching emotion is passed on. Each time it lasts half as long.
REMOVES = 2


@dataclass(frozen=True)
class Nature:
    manner: str
    minutes: int
    # By skill, what it adds to the DC of a check made against whoever feels it.
    dcs: Mapping[str, int]
    # What it adds to their own attacks, saves or checks.
    rolls: Mapping[str, int] = field(default_factory=dict)
    # The skills that have advantage against them, and disadvantage.
    open_to: Collection[str] = ()
    closed_to: Collection[str] = ()
    ends: Collection[Kind] = ()
    spreads: bool = False
    # Those who cannot be frightened never feel it.
    fear: bool = False


# The strongest first: of several, the first sets the manner.
NATURES: dict[Kind, Nature] = {
    "panicked": Nature(
        "frantic",
        8,
        {"persuasion": 2, "performance": 5},
        {"attack": -2, "check": -2},
        open_to=["intimidation"],
        ends=["rallied"],
        spreads=True,
        fear=True,
    ),
    "rallied": Nature(
        "bold", 8, {"intimidation": 5}, {"attack": 1, "save": 1}, ends=["panicked", "afraid"], spreads=True
    ),
    "angry": Nature("heated", 10, {"persuasion": 2, "performance": 2}, {"check": -1}, ends=["pleased"]),
    "afraid": Nature("nervous", 10, {"intimidation": -2}, {"attack": -1}, ends=["pleased"], fear=True),
    "jealous": Nature("prickly", 24 * 60, {"persuasion": 2, "performance": 2}, ends=["pleased"]),
    "grieving": Nature("subdued", 24 * 60, {"persuasion": 1, "performance": 5}, {"check": -1}, ends=["pleased"]),
    "suspicious": Nature("wary", 60, {"persuasion": 1}, closed_to=["deception"]),
    "ashamed": Nature("sheepish", 60, {"persuasion": -2, "insight": -2}),
    "anxious": Nature("distracted", 60, {"deception": -1, "intimidation": -1}, {"check": -1}, ends=["hopeful"]),
    "hopeful": Nature("eager", 60, {"persuasion": -1}, {"save": 1}, ends=["anxious"]),
    "pleased": Nature("cheerful", 30, {"persuasion": -1, "performance": -2}, ends=["angry"]),
}


def strongest_first(kinds: Iterable[str]) -> list[Kind]:
    felt = set(kinds)
    return [kind for kind in NATURES if kind in felt]


def spread[T](source: T, others: Iterable[T], catches: Callable[[T, T], bool]) -> dict[T, tuple[T, int]]:
    """Everyone who catches it, with whom they caught it from and at how many removes from the source."""
    caught: dict[T, tuple[T, int]] = {}
    wave, waiting = [source], [each for each in others if each != source]
    for remove in range(1, REMOVES + 1):
        givers = {each: next((giver for giver in wave if catches(each, giver)), None) for each in waiting}
        caught |= {each: (giver, remove) for each, giver in givers.items() if giver is not None}
        wave, waiting = [each for each in waiting if each in caught], [each for each in waiting if each not in caught]
    return caught


def faded(seconds: int, removes: int) -> int:
    return seconds >> removes
