"""What calls for prose, besides the events that always do, and what is worth a call to the model."""

from collections.abc import Iterable

from campaigns import perception
from campaigns.happenings import Aside, Beat, Event
from campaigns.outbox import best_eye
from campaigns.turn import Turn
from combat.casting.events import PowerUsed
from combat.events import AttackRolled, FightBegan
from llm.voice import cues
from social.events import Behaved, Spoke
from social.talk.requests import Attempted
from social.verbs.commands import Gestured
from world import stage
from world.commands.searching import Searched
from world.events import Entered
from world.rolled import Tested
from world.story.exploring import Handled

# The entry type of something that a hero tries in their own words.
STUNT = "attempt"

_TALK = (Spoke, Behaved, Attempted, Gestured)
_BLOWS = (AttackRolled, PowerUsed, FightBegan)


def beats(turn: Turn) -> list[Beat]:
    """A hero's search or check is told, unless it is only a part of a blow, a spell or a conversation."""
    tries = [aside for aside in turn.asides if aside.place and _is_a_try(turn, aside.event)]
    events = [each.event for each in turn.beats] + [each.event for each in turn.asides]
    if not tries or (_talked(turn) and not _did_something(events)):
        return turn.beats
    fought = {beat.place for beat in turn.beats if isinstance(beat.event, _BLOWS)}
    rolled = {aside.place for aside in tries if not isinstance(aside.event, Handled)}
    rolled |= {waiting.place for waiting in turn.resolutions}
    more = [_beat(turn, aside) for aside in tries if aside.place in rolled - fought]
    return sorted([*turn.beats, *more], key=lambda beat: beat.order)


def is_only_talk(turn: Turn, told: Iterable[Beat]) -> bool:
    """Someone's answer is what the model is asked for then, so whatever came of it is told in stock phrases."""
    return _talked(turn) and not _did_something(beat.event for beat in told)


def suits_a_small_model(told: Iterable[Beat]) -> bool:
    """Stock phrases tell a blow or an arrival better than it does, but have no words for a player's own idea."""
    return any(beat.event.entry_type == STUNT for beat in told)


def opens_a_check(event: Event) -> bool:
    return isinstance(event, Handled) or event.entry_type == STUNT


def _talked(turn: Turn) -> bool:
    return any(isinstance(aside.event, _TALK) or cues.answers_in(turn, aside.place) for aside in turn.asides)


def _did_something(events: Iterable[Event]) -> bool:
    return any(isinstance(each, (*_BLOWS, Entered, Searched)) or opens_a_check(each) for each in events)


def _is_a_try(turn: Turn, event: Event) -> bool:
    if isinstance(event, Tested) and event.passed is not None:
        roller = next(filter(None, (scene.get(event.who.id) for scene in stage.loaded(turn))), None)
        return roller is not None and roller.row.playable
    return isinstance(event, (Searched, Handled))


def _beat(turn: Turn, aside: Aside) -> Beat:
    best = ((seat.id, best_eye(seat, aside.event, aside.eyes)) for seat in turn.seats)
    audience = {seat: eye for seat, eye in best if eye and eye.how == "full"}
    common = perception.shared(list(audience.values()) or [aside.eyes[0]])
    return Beat(aside.event, aside.place, frozenset(audience), common, aside.order)
