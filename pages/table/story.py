"""Stretches of a seat's feed as HTML. An entry is drawn from itself alone, so any stretch joins any other."""

from typing import Any

from django.template.loader import render_to_string

from campaigns import feeds
from campaigns.models import Seat

Data = dict[str, Any]

PAGE = 50
LONGEST = 200
# Each has a template in templates/table/entries/. Any other type is a plain line of its text.
DRAWN = {kind: kind for kind in ("speech", "roll", "narration", "scene", "ooc", "retracted", "level", "quest", "fact")}
DRAWN |= {"outcome": "ending", "challenge": "challenge", "story": "narration", "sign": "narration"}


def before(seat: Seat, seq: int, read: int) -> Data:
    entries = feeds.before(seat, seq, PAGE)
    return {"entries": _render(seat, entries, read), "first": entries[0]["seq"] if entries else 1}


def latest(seat: Seat, read: int) -> Data:
    return before(seat, seat.last_seq + 1, read) | {"last": seat.last_seq}


def since(seat: Seat, first: int, after: int, read: int) -> Data:
    """What a page that holds `first` to `after` lacks. After a rewind or a long absence, that is a new story."""
    last = seat.last_seq
    if not 0 <= last - after <= LONGEST:
        return latest(seat, read) | {"redrawn": True}
    entries = feeds.read(seat, after, last - after) if last > after else []
    if not any(entry["type"] == "retracted" for entry in entries):
        return {"entries": _render(seat, entries, read), "last": last, "redrawn": False}
    start = max(min(first, last) - 1, last - LONGEST, 0)
    entries = feeds.read(seat, start, last - start)
    return {"entries": _render(seat, entries, read), "first": start + 1, "last": last, "redrawn": True}


def _render(seat: Seat, entries: list[Data], read: int) -> str:
    drawn = [
        entry | {"kind": DRAWN.get(entry["type"], "line"), "first_unread": 0 < read == entry["seq"] - 1}
        for entry in entries
    ]
    return render_to_string("table/entries.html", {"entries": drawn, "seat": seat})
