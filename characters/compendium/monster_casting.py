"""A stat block's spells. They are read from its text, which is right where the package's list of them is not."""

import re

from characters.compendium.monster_notes import Action
from characters.compendium.monster_powers import TAKES, uses_of
from characters.compendium.monster_spells import spells_in
from characters.compendium.source import Entry
from characters.compendium.spells import spell_slugs
from rules.abilities import ABILITY_NAMES
from rules.statblocks import slug_of


def casting_power(action: Action, text: str) -> Entry:
    """It holds the text, and any uses that its spells share. Its slug must not be a spell's."""
    return {
        "slug": _slug(action),
        "name": action.published["name"],
        "text": text,
        "uses": uses_of(action),
        "traits": action.note.get("traits", []),
        "settled": True,
        "leaves": action.note.get("leaves", ""),
    }


def spells_of(action: Action, text: str) -> list[Entry]:
    shared = numbers_of(text) | {"takes": TAKES[action.published["kind"]]}
    shared |= {"spends": _slug(action)} if uses_of(action) else {}
    spells: dict[str, Entry] = {}
    for line in text.splitlines():
        daily = re.match(r"(\d)/Day", line)
        for name, level in spells_in(line):
            spells.setdefault(name, {"spell": slug_of(name), "uses": daily and int(daily[1]), "level": level})
    return [spell | shared for spell in spells.values()]


def numbers_of(text: str) -> Entry:
    """The casting ability and the save DC, where the text gives them."""
    ability = next((key for key, name in ABILITY_NAMES.items() if f"using {name}" in text), None)
    dc = re.search(r"spell save DC (\d+)", text)
    return {"ability": ability, "dc": dc and int(dc[1])}


def printed_hit(text: str) -> int | None:
    found = re.search(r"\+(\d+) to hit with spell attacks", text)
    return int(found[1]) if found else None


def _slug(action: Action) -> str:
    return f"casts-{action.slug}" if action.slug in spell_slugs() else action.slug
