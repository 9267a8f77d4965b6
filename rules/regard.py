"""How an NPC feels about one character, from 0 to 100, and what talk does to it."""

from typing import Literal, NamedTuple

Band = Literal["hostile", "cold", "neutral", "friendly", "trusted"]
Intent = Literal[
    "greet", "thank", "compliment", "apologise", "gossip", "interrogate", "negotiate", "insult", "threaten"
]
Familiarity = Literal["stranger", "acquainted", "familiar", "well known"]
Milestone = Literal["first meeting", "friendship", "romance", "betrayal", "redemption"]
Quality = Literal["honesty", "generosity", "aggression"]
Mark = Literal["caught lying", "threatened", "corruptible"]

LOWEST, START, HIGHEST = 0, 50, 100
DAILY_TALK_CAP = 10
BETRAYED, BETRAYED_CAP = 10, 39
# A rating runs from minus this to this, and starts at 0. From `NOTED` either way it tells.
MOST_RATED, NOTED = 10, 3
# Two must have been apart this long for coming together to be another meeting.
APART_SECONDS = 3600

DC_SHIFTS: dict[Band, int] = {"hostile": 5, "cold": 2, "neutral": 0, "friendly": -2, "trusted": -5}
FAMILIAR_FROM: dict[Familiarity, int] = {"well known": 8, "familiar": 3, "acquainted": 1, "stranger": 0}
# What getting a mark teaches besides.
LESSONS: dict[Mark, tuple[Quality, int]] = {
    "caught lying": ("honesty", -2),
    "threatened": ("aggression", 1),
    "corruptible": ("honesty", -1),
}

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


def shift(regard: int, change: int, gained_today: int, *, capped: bool, betrayed: bool = False) -> int:
    """The change that really applies. Gains by talk and gifts are `capped` each day; deeds and losses are not."""
    if capped:
        change = min(change, max(0, DAILY_TALK_CAP - gained_today))
    return max(LOWEST, min(regard + change, ceiling(betrayed=betrayed))) - regard


def ceiling(*, betrayed: bool) -> int:
    return BETRAYED_CAP if betrayed else HIGHEST


def familiarity(meetings: int) -> Familiarity:
    return next(name for name, least in FAMILIAR_FROM.items() if meetings >= least)


def are_friends(regard: int, meetings: int) -> bool:
    """Trust makes a friend at once. Liking takes time."""
    return band(regard) == "trusted" or (band(regard) == "friendly" and meetings >= FAMILIAR_FROM["familiar"])


def likes(regard: int) -> bool:
    return regard >= BANDS_FROM["friendly"]


def dislikes(regard: int) -> bool:
    return regard < BANDS_FROM["neutral"]


def rated(rating: int, change: int) -> int:
    return max(-MOST_RATED, min(rating + change, MOST_RATED))
