from collections.abc import Collection

from campaigns.events import PassingTime
from campaigns.turn import Turn


def advance(turn: Turn, seconds: int, *, played: Collection[str] = ()) -> None:
    """Move the campaign's clock on, after everything that happens meanwhile."""
    turn.notify(PassingTime(seconds=seconds, played=frozenset(played)))
    turn.clock.seconds += seconds
    turn.save(turn.clock)
    turn.refresh(None, "room")
