"""How NPCs take being spoken to. While a model plays, it gives the reply, and these are kept for when it fails."""

from campaigns.happenings import reacts
from campaigns.steps import Step
from campaigns.turn import Turn
from rules import manners, regard
from rules.hearing import Volume
from social import feelings, names, speech
from social.events import Listened, Spoke
from social.hearts import bearing, emotions, greetings, history, meetings
from social.town import guards
from world import knowledge, stage
from world.knowledge import Kind
from world.scene import Occupant

# An NPC with something to tell answers a remark made to nobody, if the speaker is this close.
NEARBY_FEET = 10


@reacts(Spoke)
def take_it_to_heart(turn: Turn, spoke: Spoke) -> None:
    speaker = stage.occupant(turn, spoke.speaker.id)
    if not speaker or not speaker.row.playable:
        return
    npcs = [each for each in speaker.scene.occupants if each.id in spoke.understood and not each.row.playable]
    if spoke.to is None:
        if turn.model_plays:
            return
        near = [each for each in npcs if speaker.feet_to(each) <= NEARBY_FEET and speaker.sees(each)]
        if eager := next((each for each in near if owes_a_greeting(each, speaker)), None):
            turn.push(Greet(npc=eager.id, hero=speaker.id, volume=spoke.volume))
    elif npc := next((each for each in npcs if each.id == spoke.to.id), None):
        _answer(turn, npc, speaker, spoke)


def owes_a_greeting(npc: Occupant, hero: Occupant) -> bool:
    """The hostile keep even their name to themselves, and so does anyone in disguise."""
    owed = bool(npc.row.greeting) and not npc.guise and not knowledge.knows(npc.viewer, hero.id, Kind.NAME, npc.id)
    return owed and not bearing.refuses_to_speak(npc, hero)


def _answer(turn: Turn, npc: Occupant, hero: Occupant, spoke: Spoke) -> None:
    if npc.sees(hero) and not npc.row.unnamed:
        meetings.meet(turn, npc, hero)
        if not (feeling := feelings.held(npc, hero)).dealings:
            feeling.dealings = True
            feelings.store(turn, feeling)
    if spoke.intent and not spoke.answered:
        _take_in(turn, npc, hero, spoke.intent)
    if not turn.model_plays and owes_a_greeting(npc, hero):
        turn.push(Greet(npc=npc.id, hero=hero.id, volume=spoke.volume))
    elif spoke.answered or not npc.can_act:
        return
    elif bearing.refuses_to_speak(npc, hero) and bearing.is_person(npc):
        turn.push(Rebuff(npc=npc.id, hero=hero.id))
    elif npc.row.greeting and not turn.can_rule:
        acknowledge(turn, npc, hero)


def acknowledge(turn: Turn, npc: Occupant, hero: Occupant) -> None:
    """With nobody to answer for them, an NPC at least shows that they heard."""
    if bearing.refuses_to_speak(npc, hero):
        greetings.rebuff(turn, npc, hero)
    else:
        event = Listened(npc=npc.who, attitude=regard.band(feelings.regard_of(npc, hero)))
        npc.show(turn, event)


def _take_in(turn: Turn, npc: Occupant, hero: Occupant, intent: regard.Intent) -> None:
    effect = regard.INTENTS[intent]
    if intent in manners.INFORMAL and bearing.presume(turn, npc, hero, effect.topic):
        return
    if intent == "threaten":
        history.mark(turn, npc, hero, "threatened", effect.topic)
    if intent in ("insult", "threaten"):
        emotions.feel(turn, npc, "angry", effect.topic, toward=hero)
    elif intent == "apologise":
        theirs = (each for each in emotions.of(npc) if each.toward_id == feelings.whom(npc, hero).id)
        emotions.end(turn, [each for each in theirs if each.kind == "angry" and each.expires is not None])
    feelings.shift(turn, npc, hero, effect.change, effect.topic, by_talk=True)


class Rebuff(Step, frozen=True):
    npc: str
    hero: str

    def run(self, turn: Turn) -> None:
        npc = stage.occupant(turn, self.npc)
        if npc and (hero := npc.scene.get(self.hero)):
            (guards.complain if turn.model_plays else greetings.rebuff)(turn, npc, hero)


class Greet(Step, frozen=True):
    """An NPC's authored first answer, from which everyone who hears it learns their name."""

    npc: str
    hero: str
    volume: Volume

    def run(self, turn: Turn) -> None:
        npc, hero = stage.occupant(turn, self.npc), stage.occupant(turn, self.hero)
        if not npc or not hero or not speech.has_voice(npc):
            return
        listeners = speech.say(turn, npc, npc.row.greeting, self.volume, to=hero)
        names.teach(turn, npc, [each for each in listeners if each == hero or each.sees(npc)])
