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
    before = _sights(turn)
    yield
    turn.flush()
    for seat, sights in _sights(turn).items():
        turn.outbox.refresh(seat, [name for name, now in sights.items() if now != before[seat][name]])
    turn.refresh([], *VIEWS)


def _sights(turn: Turn) -> dict[Seat, dict[str, list[Any]]]:
    viewer = Viewer(turn.campaign, None)
    viewer.seats = turn.seats
    return {seat: _from(viewer, seat) for seat in turn.seats if not seat.is_dm}


def _from(viewer: Viewer, seat: Seat) -> dict[str, list[Any]]:
    """Each view, through each of a seat's characters. `actions` follows from the others, and goes stale with them."""
    sights: dict[str, list[Any]] = {name: [] for name in VIEWS if name != "actions"}
    for character in [None, *seat.characters[1:]]:
        viewer.sit_at(seat)
        viewer.become(character)
        for name, seen in sights.items():
            with suppress(Refusal):
                seen.append(read(viewer, name))
    return sights
