"""The campaign's one clock. It stands where the busiest character has got to; the others may still use that time."""

from collections.abc import Collection

from campaigns.events import PassingTime
from campaigns.models import Clock
from campaigns.turn import Turn


def advance(turn: Turn, seconds: int, *, played: Collection[str] = ()) -> None:
    """Move the clock on for everyone, after everything that happens meanwhile. Time that was not used is gone."""
    turn.clock.abreast, turn.clock.ahead = turn.clock.seconds + seconds, {}
    _tick(turn, seconds, played)


def spend(turn: Turn, characters: Collection[str], seconds: int) -> None:
    """These characters do something together, as soon as all are free. It overlaps what others did meanwhile."""
    clock = turn.clock
    done = _all_free(clock, characters) + seconds
    clock.ahead = clock.ahead | {each: [_times(clock, each)[0], done] for each in characters}
    turn.save(clock)
    if done > clock.seconds:
        _tick(turn, done - clock.seconds, ())


def overrun(clock: Clock, characters: Collection[str], seconds: int) -> int:
    """How far `spend` would move the clock."""
    return max(0, _all_free(clock, characters) + seconds - clock.seconds)


def meet(turn: Turn, newcomers: Collection[str], present: Collection[str]) -> None:
    """Some come to a room where others are. None of them can use the time before they were all there."""
    clock = turn.clock
    if not clock.ahead:
        return
    theirs = {each: _times(clock, each) for each in present}
    met = max([_all_free(clock, newcomers), *(came for came, _ in theirs.values())])
    waited = {each: [came, max(free, met)] for each, (came, free) in theirs.items()}
    clock.ahead = clock.ahead | waited | {each: [met, met] for each in newcomers}
    turn.save(clock)


def _times(clock: Clock, character: str) -> tuple[int, int]:
    came, free = clock.ahead.get(character, (clock.abreast, clock.abreast))
    return came, free


def _all_free(clock: Clock, characters: Collection[str]) -> int:
    return max((_times(clock, each)[1] for each in characters), default=clock.seconds)


def _tick(turn: Turn, seconds: int, played: Collection[str]) -> None:
    turn.notify(PassingTime(seconds=seconds, played=frozenset(played)))
    turn.clock.seconds += seconds
    turn.save(turn.clock)
    turn.refresh(None, "room")
