"""What NPCs feel, as the rest of the game reads and moves it."""

from social.feelings import FIRST_IMPRESSIONS, GUISES, preload, preload_pairs, shift, shift_many, whom
from social.feelings import regard_of as regard
from social.hearts.bearing import (
    Manner,
    in_private,
    manner,
    may_love,
    outlook,
    presume,
    refuses_to_speak,
    seems,
    social_modifiers,
)
from social.hearts.emotions import ALLIANCES, calm, feel, read_mood
from social.hearts.history import betray, mark, rate, redeem

__all__ = [
    "ALLIANCES",
    "FIRST_IMPRESSIONS",
    "GUISES",
    "Manner",
    "betray",
    "calm",
    "feel",
    "in_private",
    "manner",
    "mark",
    "may_love",
    "outlook",
    "preload",
    "preload_pairs",
    "presume",
    "rate",
    "read_mood",
    "redeem",
    "refuses_to_speak",
    "regard",
    "seems",
    "shift",
    "shift_many",
    "social_modifiers",
    "whom",
]
