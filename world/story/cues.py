"""What the story waits for, kept on the clock's row so that a command which cannot matter to it costs no query.

A cue is a word and perhaps a key, such as `room:cellar` or `time`.
"""

from collections.abc import Callable, Iterable

from campaigns.happenings import Notice
from campaigns.steps import Step
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from world.script import ANYTHING, Occasion

# The story's steps queue under this in place of a room, so that no room's pause holds them up.
OFFSTAGE = "story"
TIME = "time"
FIGHT = "fight"

# Each gives the cues that one kind of row waits for now.
WAITING: list[Callable[[Viewer], Iterable[str]]] = []


class Begun(Notice, frozen=True):
    """A campaign has been made from its pack."""


class Stirred(Notice, frozen=True):
    """Something has happened that a quest or an interaction waits for."""

    occasion: Occasion
    cues: tuple[str, ...] = ()


def awaited(viewer: Viewer, cue: str) -> bool:
    return cue in viewer.clock.cues


def stir(turn: Turn, *cues: str) -> None:
    if any(awaited(turn, cue) for cue in (*cues, ANYTHING)):
        turn.notify(Stirred(occasion=Occasion(), cues=cues))


def reindex(turn: Turn) -> None:
    cues = sorted({cue for waiting in WAITING for cue in waiting(turn)})
    if cues != turn.clock.cues:
        turn.clock.cues = cues
        turn.save(turn.clock)


class Reindex(Step, frozen=True):
    def run(self, turn: Turn) -> None:
        reindex(turn)
        turn.notify(Stirred(occasion=Occasion()))


def after_an_edit(turn: Turn) -> None:
    turn.push_last(Reindex(), OFFSTAGE)
    turn.refresh([], "journal", "room")
