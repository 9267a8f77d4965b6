from campaigns.events import PassingTime
from campaigns.models.game import MINUTE
from campaigns.turn import Turn


def advance(turn: Turn, minutes: int) -> None:
    """Move the campaign's clock on, after everything that happens meanwhile."""
    turn.notify(PassingTime(seconds=minutes * MINUTE))
    turn.clock.seconds += minutes * MINUTE
    turn.save(turn.clock)
    turn.refresh(None, "room")
