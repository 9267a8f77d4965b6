"""Who is told what: a command's narrated events, sorted so that each seat gets one passage for each room."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from campaigns import perception
from campaigns.happenings import Beat
from campaigns.models import Seat
from campaigns.outbox import best_eye
from campaigns.turn import Turn
from llm.narrator import occasions
from llm.ndl import scripts
from llm.ndl.scripts import MOST_EVENTS, Script


@dataclass(frozen=True)
class Exchange:
    """Events in one room, every one of which all of these seats perceived in full. With no seat it is the DM's."""

    place: str
    seats: Sequence[Seat]
    beats: Sequence[Beat]
    # The character who is "you", when only one seat reads it.
    reader: str | None


def exchanges(turn: Turn) -> Iterator[Exchange]:
    told = occasions.beats(turn)
    for place in dict.fromkeys(beat.place for beat in told):
        beats = [beat for beat in told if beat.place == place]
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


def script(turn: Turn, exchange: Exchange) -> Script:
    """The last narrated events, and in the space that is left, what else went on around them."""
    beats = exchange.beats[-MOST_EVENTS:]
    around = _asides(turn, exchange)[::-1][: MOST_EVENTS - len(beats)]
    chosen = sorted([*beats, *around], key=lambda beat: beat.order)
    audience = [each for seat in exchange.seats for each in seat.characters]
    return scripts.of(turn, ((beat.event, beat.eye) for beat in chosen), audience)


def _asides(turn: Turn, exchange: Exchange) -> list[Beat]:
    """The room's other events, and a script's lines of story, that every reader perceived, and perceived alike."""
    found, seats = [], frozenset(seat.id for seat in exchange.seats)
    told, places = {beat.order for beat in exchange.beats}, (exchange.place, "") if seats else (exchange.place,)
    for aside in turn.asides:
        if aside.place not in places or aside.order in told or not scripts.worth_telling(aside.event):
            continue
        best = [best_eye(seat, aside.event, aside.eyes) for seat in exchange.seats] or [aside.eyes[0]]
        eyes = [eye for eye in best if eye]
        if len(eyes) == len(best) and len({(eye.how, eye.unseen) for eye in eyes}) == 1:
            eye = replace(perception.shared(eyes), character=exchange.reader, how=eyes[0].how)
            found.append(Beat(aside.event, aside.place, seats, eye, aside.order))
    return found
