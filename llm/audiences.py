"""Who is told what: a command's narrated events, sorted so that each seat gets one passage for each room."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from campaigns import perception
from campaigns.happenings import Beat, Event
from campaigns.models import Seat
from campaigns.outbox import best_eye
from campaigns.turn import Turn


@dataclass(frozen=True)
class Exchange:
    """Events in one room, every one of which all of these seats perceived in full. With no seat it is the DM's."""

    place: str
    seats: Sequence[Seat]
    beats: Sequence[Beat]
    # The character who is "you", when only one seat reads it.
    reader: str | None


def exchanges(turn: Turn) -> Iterator[Exchange]:
    for place in dict.fromkeys(beat.place for beat in turn.beats):
        beats = [beat for beat in turn.beats if beat.place == place]
        alike: dict[tuple[int, ...], list[Seat]] = defaultdict(list)
        for seat in turn.seats:
            if perceived := tuple(index for index, beat in enumerate(beats) if seat.id in beat.seats):
                alike[perceived].append(seat)
        for perceived, seats in alike.items():
            yield _exchange(place, seats, [beats[index] for index in perceived])
        if not alike and turn.has_dm:
            yield _exchange(place, [], beats)


def _exchange(place: str, seats: Sequence[Seat], beats: Sequence[Beat]) -> Exchange:
    """One passage has one "you" or none. A seat with several heroes reads their names."""
    reader = seats[0].characters[0] if len(seats) == 1 and len(seats[0].characters) == 1 else None
    return Exchange(place, seats, [replace(beat, eye=replace(beat.eye, character=reader)) for beat in beats], reader)


def asides(turn: Turn, exchange: Exchange, wanted: Callable[[Event], bool]) -> list[Beat]:
    """The room's other events that every reader perceived, and perceived alike."""
    found, seats = [], frozenset(seat.id for seat in exchange.seats)
    for aside in turn.asides:
        if aside.place != exchange.place or not wanted(aside.event):
            continue
        best = [best_eye(seat, aside.event, aside.eyes) for seat in exchange.seats] or [aside.eyes[0]]
        eyes = [eye for eye in best if eye]
        if len(eyes) == len(best) and len({(eye.how, eye.unseen) for eye in eyes}) == 1:
            eye = replace(perception.shared(eyes), character=exchange.reader, how=eyes[0].how)
            found.append(Beat(aside.event, aside.place, seats, eye, aside.order))
    return found
