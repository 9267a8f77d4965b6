"""The story as one character lived it, in Markdown."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby

from campaigns import refusals
from campaigns.events import Narrated
from campaigns.models import EventRecord, Perception
from campaigns.viewers import Viewer
from characters import creatures
from rules.time import DAY
from social.events import Spoke

MEDIA_TYPE = "text/markdown; charset=utf-8"
# The narrator's event. Its prose is told to seats, and is no character's memory.
PASSAGE = "Passage"

# What means something anywhere in a line, what would make a link, and what means something at a line's start.
_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&$@]|:(?=//)|(?<=www)\.|^[-+=:]", re.IGNORECASE)
_NUMBERED = re.compile(r"^(\d+)([.)])")


def told(viewer: Viewer) -> tuple[str, str]:
    """The character's name, and their story."""
    who = creatures.lookup(viewer, viewer.character_id or "")
    if who is None:
        raise refusals.malformed("Take a hero first. The DM names whose story it is with “as”.")
    if not (viewer.is_dm or who.row.playable):
        raise refusals.forbidden("Only a hero's story is a player's to read.")
    if viewer.borrows(who.id):
        raise refusals.forbidden("That hero is only lent to you.")
    heading = [f"# The story of {_inline(who.row.name)}", f"*{_inline(viewer.campaign.name)}*"]
    return who.row.name, "\n\n".join([*heading, *_blocks(viewer, who.id)]) + "\n"


def _blocks(viewer: Viewer, character: str) -> Iterator[str]:
    memories = Perception.objects.filter(campaign=viewer.campaign, character=character)
    prose, today = _prose(viewer, character), 0
    for turn, lived in groupby(memories.values_list("turn", "kind", "text", "at"), key=lambda each: each[0]):
        for _, kind, text, at in lived:
            if (day := at // DAY + 1) > today:
                today = day
                yield f"## Day {day}"
            if kind == Spoke.__name__:
                yield "> " + "\\\n> ".join(_lines(text))
            else:
                yield from _lines(text) if kind == Narrated.__name__ else [f"- {_inline(text)}"]
        for passage in prose.pop(turn, {}).values():
            yield from _lines(passage)


def _prose(viewer: Viewer, character: str) -> dict[str, dict[str, str]]:
    """By turn, the last telling of each passage whose every event they perceived."""
    passages = EventRecord.objects.filter(campaign=viewer.campaign, kind=PASSAGE)
    found: dict[str, dict[str, str]] = defaultdict(dict)
    for turn, data in (
        passages.filter(data__order__witnesses__contains=[character]).order_by("id").values_list("turn", "data")
    ):
        found[turn][data["id"]] = data["text"]
    return found


def _lines(text: str) -> list[str]:
    """Whatever somebody typed reads as those very characters."""
    lines = filter(None, map(str.strip, text.splitlines()))
    return [_NUMBERED.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", line)) for line in lines]


def _inline(text: str) -> str:
    return " ".join(_lines(text))
