"""Stretches of a seat's feed as HTML. Any stretch joins any other, and a retold passage stands in its first place."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from django.template.loader import render_to_string

from campaigns import feeds
from campaigns.models import Seat, TurnRecord
from campaigns.viewers import Viewer
from world.lore import portraits

Data = dict[str, Any]

PAGE = 50
LONGEST = 200
# Each has a template in templates/table/entries/. Any other type is a plain line of its text.
DRAWN = {kind: kind for kind in ("speech", "roll", "narration", "scene", "ooc", "retracted", "level", "quest", "fact")}
DRAWN |= {"outcome": "ending", "challenge": "challenge", "story": "narration", "sign": "narration", "withheld": "echo"}
DRAWN |= {kind: kind for kind in ("proposal", "reading", "returned", "recap", "handout", "report")}
# What is walked over to. The walk goes without saying.
ERRANDS = {"feature", "door", "departure", "item"}


def left_off(seat: Seat) -> int:
    """The last entry before "new since you left", or 0 for no such line. Nobody has left who is taking a level."""
    if not 0 < seat.read_seq < seat.last_seq:
        return 0
    own = TurnRecord.objects.filter(campaign=seat.campaign_id, seat=seat).exclude(command__type="recap")
    read = max([seat.read_seq, *(own.order_by("-id").values_list("seqs", flat=True).first() or ())])
    return read if read < seat.last_seq else 0


def before(seat: Seat, seq: int, read: int) -> Data:
    entries = feeds.before(seat, seq, PAGE)
    later = _retellings(seat, seq) if seq <= seat.last_seq and entries else []
    return {"entries": _render(seat, entries, read, later), "first": entries[0]["seq"] if entries else 1}


def latest(seat: Seat, read: int) -> Data:
    return before(seat, seat.last_seq + 1, read) | {"last": seat.last_seq}


def since(seat: Seat, first: int, after: int, read: int) -> Data:
    """What a page that holds `first` to `after` lacks. After a rewind, a retelling or an absence, that is all."""
    last = seat.last_seq
    if not 0 <= last - after <= LONGEST:
        return latest(seat, read) | {"redrawn": True}
    entries = feeds.read(seat, after, last - after) if last > after else []
    if not any(entry["type"] == "retracted" or entry["data"].get("replaces") for entry in entries):
        return {"entries": _render(seat, entries, read), "last": last, "redrawn": False}
    start = max(min(first, last) - 1, last - LONGEST, 0)
    entries = feeds.read(seat, start, last - start)
    return {"entries": _render(seat, entries, read), "first": start + 1, "last": last, "redrawn": True}


def _retellings(seat: Seat, start: int) -> list[Data]:
    found = seat.entries.filter(seq__gte=start, type="narration", data__has_key="replaces")
    return [feeds.plain(entry) for entry in found.order_by("seq")]


def _latest_tellings(entries: list[Data]) -> dict[int, Data]:
    """For each passage that was told again, its last telling, by the number of its first."""
    firsts: dict[int, int] = {}
    latest = {}
    for entry in entries:
        if replaced := entry["data"].get("replaces"):
            first = firsts[entry["seq"]] = firsts.get(replaced, replaced)
            latest[first] = {"text": entry["text"], "data": entry["data"]}
    return latest


def _on_the_way(entries: list[Data]) -> set[int]:
    """The numbers of the steps that lead straight to an errand of the same turn."""
    steps, errand = set(), None
    for entry in reversed(entries):
        if entry["type"] == "move" and "brief" in entry["data"] and entry["turn"] == errand:
            steps.add(entry["seq"])
        else:
            errand = entry["turn"] if entry["type"] in ERRANDS else None
    return steps


def _kind(entry: Data, previous: Data, steps: set[int]) -> str:
    """An echo keeps its number and shows nothing: a retelling, steps on the way, or words just seen read."""
    just_read = entry["type"] == "attempt" and (previous.get("type"), previous.get("turn")) == (
        "reading",
        entry["turn"],
    )
    unsaid = just_read or entry["data"].get("replaces") or entry["seq"] in steps
    return "echo" if unsaid else DRAWN.get(entry["type"], "line")


def _render(seat: Seat, entries: list[Data], read: int, later: Sequence[Data] = ()) -> str:
    retold = _latest_tellings([*entries, *later])
    faces = portraits.known(Viewer.at(seat), (entry["data"].get("speaker_id") for entry in entries))
    steps = _on_the_way(entries)
    drawn = [
        entry
        | {"kind": _kind(entry, previous, steps), "first_unread": 0 < read == entry["seq"] - 1}
        | {"portrait": faces.get(entry["data"].get("speaker_id"))}
        | retold.get(entry["seq"], {})
        for previous, entry in pairwise([{}, *entries])
    ]
    return render_to_string("table/entries.html", {"entries": drawn, "seat": seat})
