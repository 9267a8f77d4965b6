"""The campaign's one clock. It stands where the busiest character has got to; the others may still use that time."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from campaigns.events import PassingTime
from campaigns.models import Overlap
from campaigns.turn import Turn
from campaigns.viewers import Viewer


def advance(turn: Turn, seconds: int, *, played: Collection[str] = ()) -> None:
    """Move the clock on for everyone, after everything that happens meanwhile. Time that was not used is gone."""
    if (overlap := turn.once(_overlap)).ahead:
        overlap.ahead = {}
        turn.save(overlap)
    _tick(turn, seconds, played)


def spend(turn: Turn, characters: Collection[str], seconds: int) -> None:
    """These characters do something together, as soon as all are free. It overlaps what others did meanwhile."""
    overlap, done = turn.once(_overlap), _all_free(turn, characters) + seconds
    if not overlap.ahead:
        overlap.abreast = turn.clock.seconds
    overlap.ahead = overlap.ahead | {each: [_times(turn, each)[0], done] for each in characters}
    turn.save(overlap)
    if done > turn.clock.seconds:
        _tick(turn, done - turn.clock.seconds, ())


def overrun(viewer: Viewer, characters: Collection[str], seconds: int) -> int:
    """How far `spend` would move the clock."""
    return max(0, _all_free(viewer, characters) + seconds - viewer.clock.seconds)


def meet(turn: Turn, newcomer: str, present: Collection[str]) -> None:
    """Someone comes to a room where others may be. None of them can use the time before they were all there."""
    if not (overlap := turn.once(_overlap)).ahead:
        return
    theirs = {each: _times(turn, each) for each in present}
    met = max([_times(turn, newcomer)[1], *(came for came, _ in theirs.values())])
    waited = {each: [came, max(free, met)] for each, (came, free) in theirs.items()}
    overlap.ahead = overlap.ahead | waited | {newcomer: [met, met]}
    turn.save(overlap)


@contextmanager
def as_of(turn: Turn, second: int) -> Iterator[None]:
    """What is done within is dated to this second, wherever the clock stands."""
    now, turn.clock.seconds = turn.clock.seconds, second
    try:
        yield
    finally:
        turn.clock.seconds = now
        turn.save(turn.clock)


def _overlap(viewer: Viewer) -> Overlap:
    return viewer.first(Overlap.objects.all()) or Overlap()


def _times(viewer: Viewer, character: str) -> tuple[int, int]:
    overlap = viewer.once(_overlap)
    idle = overlap.abreast if overlap.ahead else viewer.clock.seconds
    came, free = overlap.ahead.get(character, (idle, idle))
    return came, free


def _all_free(viewer: Viewer, characters: Collection[str]) -> int:
    return max(_times(viewer, each)[1] for each in characters)


def _tick(turn: Turn, seconds: int, played: Collection[str]) -> None:
    turn.notify(PassingTime(seconds=seconds, played=frozenset(played)))
    turn.clock.seconds += seconds
    turn.save(turn.clock)
    turn.refresh(None, "room")
