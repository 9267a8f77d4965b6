"""How an NPC feels about one character, from 0 to 100, and what talk does to it."""

from typing import Literal, NamedTuple

Band = Literal["hostile", "cold", "neutral", "friendly", "trusted"]
Intent = Literal[
    "greet", "thank", "compliment", "apologise", "gossip", "interrogate", "negotiate", "insult", "threaten"
]

LOWEST, START, HIGHEST = 0, 50, 100
DAILY_TALK_CAP = 10

BANDS_FROM: dict[Band, int] = {"trusted": 80, "friendly": 60, "neutral": 40, "cold": 20, "hostile": LOWEST}
MANNERS: dict[Band, str] = {
    "hostile": "curt",
    "cold": "guarded",
    "neutral": "businesslike",
    "friendly": "casual",
    "trusted": "warm",
}


class Effect(NamedTuple):
    """`topic` is what an overhearer makes of it, worded to follow "it sounds like"."""

    change: int
    topic: str


INTENTS: dict[Intent, Effect] = {
    "greet": Effect(1, "a greeting"),
    "thank": Effect(2, "thanks"),
    "compliment": Effect(3, "a compliment"),
    "apologise": Effect(2, "an apology"),
    "gossip": Effect(1, "gossip"),
    "interrogate": Effect(-2, "an interrogation"),
    "negotiate": Effect(0, "a negotiation"),
    "insult": Effect(-10, "an insult"),
    "threaten": Effect(-15, "a threat"),
}


def band(regard: int) -> Band:
    return next(name for name, lowest in BANDS_FROM.items() if max(regard, LOWEST) >= lowest)


def manner(regard: int) -> str:
    return MANNERS[band(regard)]


def shift(regard: int, change: int, gained_today: int, *, capped: bool) -> int:
    """The change that really applies. Gains by talk and gifts are `capped` each day; deeds and losses are not."""
    if capped:
        change = min(change, max(0, DAILY_TALK_CAP - gained_today))
    return max(LOWEST, min(regard + change, HIGHEST)) - regard
