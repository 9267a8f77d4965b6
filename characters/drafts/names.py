"""A name for a hero whose player would rather not think of one."""

from collections.abc import Collection
from random import Random

GIVEN = "Aldis Bryn Corvin Dessa Edrik Fenna Garrow Hesper Ivo Jessamy Kestrel Lorne Maren Nye Orla Perrin Quill Runa"
FIRST_HALVES = "Ash Briar Cold Dun Ember Far Grey Holly Iron Marsh Oak Rook Stone Thistle Winter"
SECOND_HALVES = "bourne combe fall ford gate holt mere ridge shaw water well wick"


def invent(random: Random, taken: Collection[str]) -> str:
    """`taken` is case-folded."""
    while True:
        given, first, second = (random.choice(words.split()) for words in (GIVEN, FIRST_HALVES, SECOND_HALVES))
        if (name := f"{given} {first}{second}").casefold() not in taken:
            return name
