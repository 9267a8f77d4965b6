"""Reading a seat's feed. Live frames, replays and pages all give entries in this one shape."""

from typing import Any

from campaigns.models import Entry, Seat

PAGE = 200
MAX_SEQ = 2**31 - 1


def plain(entry: Entry) -> dict[str, Any]:
    return {"seq": entry.seq, "turn": entry.turn, "type": entry.type, "text": entry.text, "data": entry.data}


def read(seat: Seat, after: int = 0, limit: int = PAGE) -> list[dict[str, Any]]:
    """The oldest entries after a number."""
    return [plain(entry) for entry in seat.entries.filter(seq__gt=after).order_by("seq")[:limit]]


def page(seat: Seat, after: int) -> dict[str, Any]:
    """What a program reads: those entries, and the newest number."""
    entries = read(seat, after)
    return {"entries": entries, "last": max(seat.last_seq, entries[-1]["seq"] if entries else 0)}


def before(seat: Seat, seq: int = MAX_SEQ, limit: int = PAGE) -> list[dict[str, Any]]:
    """The newest entries before a number, oldest first."""
    return [plain(entry) for entry in reversed(seat.entries.filter(seq__lt=seq).order_by("-seq")[:limit])]


def mark_read(seat: Seat, seq: int) -> None:
    Seat.objects.filter(id=seat.id, read_seq__lt=seq, last_seq__gte=seq).update(read_seq=seq)
