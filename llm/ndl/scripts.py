"""An exchange as a script: who is in it, then a statement for each event."""

from collections.abc import Iterator

from pydantic import BaseModel

from campaigns.happenings import Beat, Event
from campaigns.turn import Turn
from combat.events import AttackRolled
from llm import audiences
from llm.audiences import Exchange
from llm.ndl import forms
from llm.ndl.syntax import LONGEST_TEXT, Handles, Phrase, chain, term
from world.harm import Harmed

MOST_EVENTS = 40
# Below this, an event with no form of its own is bookkeeping, such as a step or a damage roll.
LEAST_IMPORTANCE = 3


class Script(BaseModel, frozen=True):
    cast: list[Phrase]
    statements: list[Phrase]

    def spelt(self, longest: int = LONGEST_TEXT) -> str:
        return "\n".join(each.spelt(longest) for each in (*self.cast, *self.statements))


def of(turn: Turn, exchange: Exchange) -> Script:
    handles, statements = Handles(), list[Phrase]()
    audience = [each for seat in exchange.seats for each in seat.characters]
    last: Beat | None = None
    for beat in _chosen(turn, exchange):
        if isinstance(beat.event, Harmed) and last and _struck(last, beat):
            statements[-1] = chain(statements[-1], forms.wound(beat.event))
        else:
            statements.append(forms.render(forms.Telling(turn, beat.event, beat.eye, audience, handles)))
        last = beat
    cast = [term("who", Phrase(handle), name) for handle, name in handles.names.items()]
    return Script(cast=cast, statements=statements)


def _struck(blow: Beat, harm: Beat) -> bool:
    """Whether a hit and the harm after it are seen to be one thing."""
    attack, harmed = blow.event, harm.event
    if not isinstance(attack, AttackRolled) or not isinstance(harmed, Harmed) or attack.outcome == "miss":
        return False
    return attack.target == harmed.target and all(each.eye.id(harmed.target) for each in (blow, harm))


def _worth_telling(event: Event) -> bool:
    return type(event) in forms.FORMS or event.importance >= LEAST_IMPORTANCE


def _chosen(turn: Turn, exchange: Exchange) -> Iterator[Beat]:
    """The last narrated events, and in the space that is left, what else went on around them."""
    beats = exchange.beats[-MOST_EVENTS:]
    asides = audiences.asides(turn, exchange, _worth_telling)[::-1][: MOST_EVENTS - len(beats)]
    yield from sorted([*beats, *asides], key=lambda beat: beat.order)
