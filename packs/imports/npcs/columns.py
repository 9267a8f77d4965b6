"""The columns of a sheet of NPCs, and the ways that their titles are written."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from openpyxl.utils import get_column_letter

from campaigns.authoring.wording import quoted
from packs.imports.naming import Unfit, folded

# Each column's titles, the likeliest first. One with a "?" can mean something else in a DM's own sheet, so a value
# under it that does not fit is kept as a note.
TITLES = {
    "name": "name, npc name, character name, full name, names, first name, npc, character, npcs, characters",
    "surname": "surname, last name, family name",
    "monster": "monster, stat block, stats?, creature?, base?, template?",
    "room": "room, room key, room name, location?, place?, where?, scene?",
    "seen as": "seen as, first impression, known as?",
    "description": "description, desc, appearance, looks, look",
    "persona": "persona, personality, mannerisms, manner, voice",
    "greeting": "greeting, greetings, first words, opening line",
    "secret": "secret, secrets, dm secret, gm secret",
    "tier": "tier, social tier, rank?, station?",
    "faction": "faction, factions, guild, organisation, organization, affiliation",
    "regard": "regard, attitude?, disposition?",
    "wants": "wants, want, desires, desire, goal?, goals?, motivation?",
    "fears": "fears, fear",
    "hp": "hp, hit points, max hp, hp max, maximum hp, health?",
    "ac": "ac, armor class, armour class",
    "str": "str, strength?",
    "dex": "dex, dexterity",
    "con": "con, constitution",
    "int": "int, intelligence?",
    "wis": "wis, wisdom",
    "cha": "cha, charisma",
    "gold": "gold, gp, gold pieces, purse?, money?, coin?, coins?",
    "equipped": "equipped, wielding?, weapon?, weapons?",
    "items": "items, item, inventory, equipment, gear, carries, loot?, possessions?",
    "adult": "adult",
    "build": "build?",
    "key": "key?, slug?",
}
# Several of these columns are joined. Of any other kind, the likeliest is read and the rest are notes.
JOINED = ("description", "persona", "secret")

_SPELLINGS = {
    title.strip("?").replace(" ", ""): (field, rank, title.endswith("?"))
    for field, titles in TITLES.items()
    for rank, title in enumerate(titles.split(", "))
}


@dataclass(frozen=True)
class Column:
    title: str
    # Empty for a column of notes.
    field: str = ""
    lenient: bool = False


@lru_cache(maxsize=1024)
def _meaning(title: str) -> tuple[str, int, bool] | None:
    """A remark in brackets, as in "Gold (gp)", is passed over. "HP (current)" and "Gold (sp)" are other columns."""
    bare = re.sub(r"[(\[](?:gp|max|required|optional|dm only|0.100|s)[)\]]", "", title, flags=re.IGNORECASE)
    return _SPELLINGS.get(folded(bare).replace(" ", ""))


def likeness(cells: Sequence[str]) -> int:
    """How much a line looks like the header."""
    known = [found for each in cells if 0 < len(each) < 40 and (found := _meaning(each))]
    ranks = [rank for field, rank, _ in known if field == "name"]
    others = {field for field, _, _ in known} - {"name"}
    if not ranks:
        return 0
    return 1 + len(others) + (0 in ranks)


def of(header: Sequence[str], width: int) -> list[Column]:
    titles = [" ".join(each.split()) for each in header] + [""] * (width - len(header))
    meanings = {at: found for at, each in enumerate(titles) if (found := _meaning(each))}
    columns = [Column(each or f"Column {get_column_letter(at + 1)}") for at, each in enumerate(titles)]
    taken: dict[str, int] = {}
    for at, (field, rank, lenient) in sorted(meanings.items(), key=lambda each: each[1][1]):
        if field in JOINED or field not in taken:
            columns[at], taken[field] = Column(titles[at], field, lenient), rank
        elif taken[field] == rank:
            raise Unfit(f"There are two columns called {quoted(titles[at])}. Rename or remove one.")
    return columns
