"""Finding spells in a stat block's text."""

import re
from functools import cache

from characters.compendium.spells import spell_slugs
from rules.statblocks import slug_of

SMALL_WORDS = ("and", "from", "of", "with", "without")


def spells_in(text: str) -> list[tuple[str, int]]:
    """Each one's name, and the level that follows it or else 0."""
    return [(name, int(level or 0)) for name, level in _names().findall(text)]


def spell_named(text: str) -> dict[str, object]:
    """The spell that an action casts, if it casts one."""
    found, dc = spells_in(text.partition(" cast")[2]), re.search(r"spell save DC (\d+)", text)
    return {"spell": slug_of(found[0][0]), "level": found[0][1], "spell_dc": dc[1] if dc else 0} if found else {}


@cache
def _names() -> re.Pattern[str]:
    """Any spell's name, and the level that follows it."""
    names = [
        "['’]? ".join(word if word in SMALL_WORDS else word.capitalize() for word in slug.split("-"))
        for slug in sorted(spell_slugs(), key=len, reverse=True)
    ]
    return re.compile(rf"(?<!Bright )\b({'|'.join(names)})\b(?: \(level (\d))?")
