"""Who can tell that the DM changed something.

An edit can reach far: a renamed NPC is on the list of everyone who met them, a wall hides a corner. So rather than
keep a rule for each field, each player's views are read before and after, and those that differ go stale.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from campaigns.models import Seat
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from campaigns.views import VIEWS, read


@contextmanager
def watching(turn: Turn) -> Iterator[None]:
    players = [seat for seat in turn.seats if not seat.is_dm]
    before = [_sights(turn, seat) for seat in players]
    yield
    turn.flush()
    for seat, seen in zip(players, before, strict=True):
        turn.outbox.refresh(seat, [name for name, now in _sights(turn, seat).items() if now != seen[name]])
    turn.refresh([], *VIEWS)


def _sights(turn: Turn, seat: Seat) -> dict[str, list[Any]]:
    """Each view, through each of a seat's characters. `actions` follows from the others, and goes stale with them."""
    sights: dict[str, list[Any]] = {name: [] for name in VIEWS if name != "actions"}
    for viewer in [Viewer.at(seat), *(Viewer.at(seat, character) for character in seat.characters[1:])]:
        viewer.seats = turn.seats
        for name, seen in sights.items():
            with suppress(Refusal):
                seen.append(read(viewer, name))
    return sights
