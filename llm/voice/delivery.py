"""An NPC's line, said under the rules of hearing, and what comes of it for those who hear."""

from collections.abc import Sequence
from contextlib import suppress

from pydantic import Field

from campaigns.declarations import Command, command
from campaigns.fields import RARE, Prose, Words
from campaigns.happenings import Event, Line
from campaigns.perception import Eye, Who
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from llm.voice import clearance, cues, promises
from llm.voice.cues import Order
from llm.voice.parts import Part
from rules.errors import RuleError
from rules.hearing import Volume
from rules.wording import sentence
from social import names, reactions, speech, story, tales
from social.promises.ledger import Gold
from social.talk import company, topics
from world import stage
from world.models import Knower
from world.scene import Occupant
from world.story import facts


class Showed(Event, frozen=True):
    """A gesture, worded to follow a name."""

    entry_type = "bearing"
    npc: Who
    gesture: str

    def tell(self, eye: Eye) -> Line:
        name = eye.label(self.npc) if eye.character == self.npc.id else eye.name(self.npc)
        gesture = self.gesture[:1].lower() + self.gesture[1:].rstrip(".")
        return Line(f"{sentence(name)} {gesture}.", {"npc": eye.id(self.npc)})


def utter(
    turn: Turn, npc: Occupant, to: Occupant | None, words: str, volume: Volume, told: Sequence[Knower], *, hushed: bool
) -> list[Occupant]:
    """Returns those who heard every word, who learn what it tells. They speak up if they must, but never a secret."""
    hushed = bool(to) and (hushed or any(map(facts.is_confided, told)))
    volumes: list[Volume] = [volume, "talk", "shout"]
    for each in (each for each in dict.fromkeys(volumes) if not (hushed and each == "shout")):
        with suppress(RuleError):
            heard = speech.say(turn, npc, words, each, to=to, discreet=hushed and each == "talk", answered=True)
            break
    else:
        speech.say(turn, npc, company.phrase("closer", npc) if hushed else words)
        return []
    for known in told:
        facts.learn(turn, heard, known.fact, source=npc, in_confidence=facts.is_confided(known))
    return heard


@command("voice_line", sender="server")
class VoiceLine(Command):
    """The game may have moved on since the model was asked, so all that it does is checked again."""

    npc: str
    to: str = ""
    line: Words
    bearing: Prose = ""
    volume: Volume = "talk"
    hushed: bool = Field(False, json_schema_extra=RARE)
    gives_name: bool = False
    facts: list[str] = []
    topic: str = ""
    promise: Prose = ""
    promise_gp: Gold = Field(0, title="Gold promised")
    gift_gp: Gold = Field(0, title="Gold given")

    def run(self, turn: Turn) -> None:
        npc = stage.occupant(turn, self.npc)
        to = npc.scene.get(self.to) if npc else None
        if not npc or not cues.can_speak(npc) or (self.to and not to):
            return
        hero = to if to and to.row.playable else None
        told = [each for each in clearance.cleared(npc, to) if each.fact_id in self.facts] if self.facts else []
        if len(told) < len(set(self.facts)):
            raise Refusal("not_tellable", "They would no longer tell that.")
        keys = {each.fact.key for each in told}
        answered = [
            each
            for each in (clearance.open_topics(npc, hero) if hero and (self.topic or told) else ())
            if each.id == self.topic or set() < set(topics.spec_of(each).teaches) <= keys
        ]
        if answered:
            keys.update(key for each in answered for key in topics.spec_of(each).teaches)
            told = [each for each in tales.known(npc) if each.fact.key in keys]
        if self.bearing:
            # Whoever worded it had read the confidence, and may have let it show.
            watching = [each for each in npc.scene.witnesses(npc) if not self.hushed or each in (npc, to)]
            npc.scene.emit(turn, Showed(npc=npc.who, gesture=self.bearing), watching)
        heard = utter(turn, npc, to, self.line, self.volume, told, hushed=self.hushed)
        if self.gives_name:
            names.teach(turn, npc, [each for each in heard if each == to or each.sees(npc)])
        if hero and hero in heard:
            story.had_a_word(turn, hero, npc)
            for topic in answered:
                topics.count_as_answered(turn, npc, hero, topic)
            if self.gift_gp:
                promises.give(turn, npc, hero, self.gift_gp)
            if self.promise:
                promises.record(turn, npc, hero, self.promise, self.promise_gp)


@command("speak_as_written", sender="server")
class SpeakAsWritten(Command):
    """What an NPC does with no model, when the model has failed."""

    order: Order

    def run(self, turn: Turn) -> None:
        order, npc = self.order, stage.occupant(turn, self.order.npc)
        if not npc or not cues.can_speak(npc):
            return
        part = Part(npc, npc.scene.get(order.to), order)
        if order.to and not part.to:
            return
        if part.greets:
            heard = utter(turn, npc, part.to, npc.row.greeting, "talk", (), hushed=part.hushed)
            names.teach(turn, npc, [each for each in heard if each == part.to or each.sees(npc)])
        for known in part.telling:
            words = company.phrase("confide" if facts.is_confided(known) else "news", npc, facts.as_known(known))
            utter(turn, npc, part.to, words, "talk", [known], hushed=part.hushed)
        if order.usual:
            utter(turn, npc, part.to, order.usual, "talk", (), hushed=part.hushed)
        elif part.hero and part.conversing and not (part.greets or part.telling):
            reactions.acknowledge(turn, npc, part.hero)
