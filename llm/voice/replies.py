"""An NPC's reply to a request or to a spoken social verb. The rules have decided it; the voice only words it."""

from typing import Any, cast

from campaigns.happenings import reacts
from campaigns.turn import Turn
from llm.voice import cues
from llm.voice.cues import Order, Stance
from social.events import VerbLanded
from social.talk import challenges, wording
from social.talk.requests import Attempted
from social.verbs.menu import VERBS
from world import stage


def _stance(meter: dict[str, Any]) -> Stance:
    if meter["state"] == "granted":
        return "GRANTED"
    return "CLOSED" if meter["state"] == "closed" and not meter["single"] else cast(Stance, meter["status"])


@reacts(Attempted)
def answer_a_request(turn: Turn, attempt: Attempted) -> None:
    npc = stage.occupant(turn, attempt.npc.id) if turn.model_plays else None
    challenge = challenges.stored(turn, attempt.meter["id"]) if npc else None
    if not npc or not challenge or not cues.can_speak(npc):
        return
    meter, stance = attempt.meter, _stance(attempt.meter)
    terms = f" Your terms: {meter['terms']['text']}" if stance == "AGREED" else ""
    gist = challenge.written(stance)
    order = Order(
        npc=npc.id,
        to=attempt.by.id,
        outcome=f"They have asked this of you: {meter['objective'].rstrip('.')}.{terms}",
        stance=stance,
        gist=gist,
        usual=gist or wording.line(stance, npc.id, challenge.row.attempts),
    )
    cues.schedule(turn, npc, order)


@reacts(VerbLanded)
def answer_a_verb(turn: Turn, landed: VerbLanded) -> None:
    """A gesture is answered by a gesture, which the verb has given already."""
    verb = VERBS[landed.verb]
    npc = stage.occupant(turn, landed.target) if turn.model_plays and verb.says else None
    if npc and not npc.row.playable and cues.can_speak(npc):
        shows = (verb.success if landed.passed else verb.failure).shows.format(them="them")
        outcome = f"What they tried: {verb.label}. It {'worked' if landed.passed else 'did not work'} on you."
        cues.schedule(turn, npc, Order(npc=npc.id, to=landed.actor, outcome=outcome + f" You {shows}." * bool(shows)))
