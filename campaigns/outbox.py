"""What one command has for each seat: its new entries, numbered without gaps, and the views that went stale."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from campaigns import feeds
from campaigns.happenings import Event, Line
from campaigns.models import Entry, Seat
from campaigns.perception import BEST_FIRST, Eye
from campaigns.views import with_followers


class Outbox:
    def __init__(self) -> None:
        self.entries: defaultdict[str, list[Entry]] = defaultdict(list)
        self.stale: defaultdict[str, set[str]] = defaultdict(set)

    def add(self, seat: Seat, turn_key: str, entry_type: str, line: Line) -> None:
        seat.last_seq += 1
        self.entries[seat.id].append(
            Entry(seat_id=seat.id, seq=seat.last_seq, turn=turn_key, type=entry_type, text=line.text, data=line.data)
        )

    def refresh(self, seat: Seat, views: Iterable[str]) -> None:
        for view in views:
            self.stale[seat.id] |= with_followers(view)

    @property
    def reached(self) -> list[str]:
        return list({*self.entries, *self.stale})

    def last_seqs(self) -> dict[str, int]:
        return {seat_id: entries[-1].seq for seat_id, entries in self.entries.items()}

    def frames(self) -> dict[str, dict[str, Any]]:
        """A frame for each seat that has news. The others get nothing, so a secret leaves no trace."""
        return {
            seat_id: {
                "entries": [feeds.plain(entry) for entry in self.entries.get(seat_id, ())],
                "stale": sorted(self.stale.get(seat_id, ())),
            }
            for seat_id in self.reached
        }


def best_eye(seat: Seat, event: Event, eyes: Sequence[Eye]) -> Eye | None:
    """Of a seat's characters, the one who perceived the most; among equals a hero, and one who took part."""
    own = [eye for character in seat.characters for eye in eyes if eye.character == character]
    if len(own) < 2:
        return own[0] if own else None
    cast = [who.id for who in event.cast]
    return min(own, key=lambda e: (BEST_FIRST.index(e.how), len(e.unseen), e.borrowed, e.character not in cast))
