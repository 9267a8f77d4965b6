"""An NPC's part: all that one call is told. The one who is spoken to knows it already, or may be told it now."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from pydantic import BaseModel

from campaigns.perception import Eye
from characters import creatures
from characters.models import Character
from llm import prompting
from llm.calls import Prompt
from llm.models.voices import Recollection
from llm.ndl.syntax import Handles
from llm.prompting import Section
from llm.voice import clearance, promises, recalling, remembering
from llm.voice.cues import Order, Purpose, Stance
from social import hearts, reactions
from social.models.requests import Topic
from social.promises import ledger
from social.talk import company, topics
from world import knowledge, walking
from world.knowledge import Kind
from world.models import Knower
from world.scene import Occupant
from world.story import facts, rows

# What the model writes for its own name, so that it is told one only when everybody there has it.
NAME = "$name"
MOST_TOPICS = 8
CONVERSING = ("answer", "greet", "offer", "refuse")

# As many memories, and as many recent events, as a small model is given.
FEW = 2
TASKS: dict[Purpose, str] = {
    "answer": "Answer what was last said to you.",
    "greet": "Greet them.",
    "react": "Remark on what has just happened.",
    "warn": "Warn them.",
    "demand": "Tell them what you want of them.",
    "refuse": "Refuse what was last asked of you.",
    "offer": "Put your proposal to them.",
    "plead": "Plead with them.",
    "farewell": "Take your leave.",
    "battle_cry": "Call out a few words as you fight.",
}
STANCES: dict[Stance, str] = {
    "RESISTING": "You are unmoved. Say no, though they may try again.",
    "WAVERING": "You begin to doubt, but you do not agree.",
    "YIELDING": "You are nearly won over, but you do not agree yet.",
    "AGREED": "You agree, if they meet your terms. Name those terms and no others.",
    "GRANTED": "You agree, and ask nothing for it.",
    "CLOSED": "You have had enough. Refuse, and end the matter for today.",
}
STANDINGS = {"lofty": "You outrank them.", "deferential": "They outrank you.", "equal": ""}


@dataclass(frozen=True)
class Part:
    npc: Occupant
    to: Occupant | None
    order: Order

    @property
    def hero(self) -> Occupant | None:
        return self.to if self.to and self.to.row.playable else None

    @cached_property
    def heroes(self) -> list[Occupant]:
        return self.npc.scene.living_heroes

    @cached_property
    def face(self) -> Character:
        return creatures.find(self.npc.viewer, remembering.face(self.npc)).row

    @cached_property
    def telling(self) -> list[Knower]:
        """Of the facts that were cued, those that may still be told."""
        if not self.order.facts:
            return []
        return [each for each in clearance.cleared(self.npc, self.to) if each.fact_id in self.order.facts]

    @property
    def conversing(self) -> bool:
        return self.order.purpose in CONVERSING and not self.order.outcome

    @cached_property
    def asked(self) -> Recollection | None:
        return recalling.last_words(self.npc, self.hero) if self.hero and self.order.purpose in CONVERSING else None

    @property
    def hushed(self) -> bool:
        """A confidence is for one pair of ears, and so is the answer to a whisper."""
        return any(map(facts.is_confided, self.telling)) or bool(self.asked and self.asked.hushed)

    @cached_property
    def greets(self) -> bool:
        return self.hero is not None and self.conversing and reactions.owes_a_greeting(self.npc, self.hero)

    @cached_property
    def may_give_name(self) -> bool:
        nameless = self.face.unnamed or self.face.name == self.face.seen_as
        return not nameless and not (self.hero and hearts.refuses_to_speak(self.npc, self.hero))

    @cached_property
    def topics(self) -> dict[str, Topic]:
        """By handle, the unanswered first. One that holds a confidence waits for that to be cued.

        A small model gets none, since it would run them all together whatever it was asked.
        """
        if not self.hero or not self.conversing or self.order.purpose == "refuse" or prompting.is_small():
            return {}
        kept = {each.fact.key for each in clearance.confidences_of(self.npc) if each not in self.telling}
        free = [
            each for each in clearance.open_topics(self.npc, self.hero) if kept.isdisjoint(topics.spec_of(each).teaches)
        ]
        free.sort(key=lambda each: self.order.to in each.answered)
        return {f"t{number}": each for number, each in enumerate(free[:MOST_TOPICS], 1)}

    @cached_property
    def most_given(self) -> int:
        return promises.most_given(self.npc, self.hero) if self.hero and self.conversing else 0

    @cached_property
    def most_pledged(self) -> int:
        return promises.most_pledged(self.npc, self.hero) if self.hero and self.conversing else 0

    @cached_property
    def called(self) -> dict[str, str]:
        """The handle of whoever is spoken to, with what they may be called aloud."""
        if not self.to:
            return {}
        who, handles = self.to.who, Handles()
        unknown = who.guise or any(
            knowledge.is_stranger(self.npc.viewer, each.id, who) for each in (self.npc, *self.heroes)
        )
        handles.of(Eye(remembering.BYSTANDER, strangers=frozenset([who.id] if unknown else [])), who)
        return handles.names

    def prompt(self, shape: type[BaseModel]) -> Prompt:
        npc, hero, order = self.npc, self.hero, self.order
        among = recalling.shared_with(npc, [hero] if hero else self.heroes)
        if not self.hushed and self.heroes != [hero]:
            among = among.filter(hushed=False)
        recall = recalling.recall(among, self.asked.words if self.asked else "")
        you, pledges, moment = list(self._you()), list(self._promises()), list(self._moment())
        told = [facts.as_known(each) for each in self.telling]
        gist = [npc.row.greeting] if self.greets else [order.gist] if order.gist else []
        small = prompting.is_small()
        earlier, recent = (recall.earlier[:FEW], recall.recent[-FEW:]) if small else (recall.earlier, recall.recent)
        sections = [
            prompting.table(npc.viewer.campaign),
            Section("you", you, keep=len(you)),
            Section("topics", list(self._topics()), worth=6),
            Section("promises", pledges, keep=len(pledges)),
            Section("memories", [f"{rows.time_of(each.at)}: {each.ndl}" for each in earlier], worth=2),
            Section("now", moment, keep=len(moment)),
            Section("lately", [each.ndl for each in recent], worth=3, keep=3, oldest_first=True),
            Section("outcome", [order.outcome] if order.outcome else [], keep=1),
            Section("gist", gist, keep=1),
            Section("tell", told, keep=len(told)),
            Section("said to you", [self.asked.words] if self.asked and small else [], keep=1),
        ]
        return prompting.compose("voice.txt", sections, shape, closing=" ".join(filter(None, self._task(gist, told))))

    def _you(self) -> Iterator[str]:
        face, viewer = self.face, self.npc.viewer
        known = not face.seen_as or all(knowledge.knows(viewer, each.id, Kind.NAME, face.id) for each in self.heroes)
        if known or self.greets:
            yield f"You are {'a ' * face.unnamed}{face.name}."
        else:
            yield f"You are {face.seen_as}. " + (f"Your name is {NAME}." if self.may_give_name else "You give no name.")
        for label, text in (("Looks", face.description), ("Manner", face.persona)):
            if text:
                yield f"{label}: {text if known or self.greets else text.replace(face.name, NAME)}"

    def _topics(self) -> Iterator[str]:
        for handle, topic in self.topics.items():
            assert self.hero
            spec = topics.spec_of(topic)
            yield f"{handle}. {spec.label}: {getattr(spec, company.attitude(self.npc, self.hero)) or spec.answer}"

    def _promises(self) -> Iterator[str]:
        for each in ledger.open_between(self.npc, self.hero) if self.hero else ():
            parties = ("You", "them") if each.by_id in ledger.faces(self.npc) else ("They", "you")
            yield promises.line(each, *parties)

    def _moment(self) -> Iterator[str]:
        npc, scene = self.npc, self.npc.scene
        fight = " There is a fight on." if walking.fight_is_on(scene) else ""
        yield f"{rows.time_of(npc.viewer.clock.seconds)}, in {scene.room.name}.{fight}"
        for handle, name in self.called.items():
            yield f"You are speaking to {name} ({handle})."
        if self.hero:
            manner = hearts.manner(npc, self.hero)
            yield f"You are {manner.band} towards them, and {manner.manner}. To you they are: {manner.familiarity}."
            feeling = [manner.mood and f"You are {manner.mood}.", manner.romance and f"Romance: {manner.romance}."]
            setting = "Others are listening." if manner.formal else "You are in private."
            yield " ".join(filter(None, [*feeling, STANDINGS[manner.standing], setting]))
        if not prompting.is_small() and (self.most_given or self.most_pledged):
            yield f"At most you could give them {self.most_given} gp now, and promise {self.most_pledged} gp."

    def _task(self, gist: list[str], told: list[str]) -> Iterator[str]:
        if stance := self.order.stance:
            yield f"Your status is {stance}. {STANCES[stance]} Give that status, and resistance_shown: how it shows."
        else:
            yield "Answer them, keeping to <outcome>." if self.order.outcome else TASKS[self.order.purpose]
        yield "Work in what <gist> says." if gist else ""
        yield "Tell them everything in <tell>." if told else ""
        yield "You are speaking low, for their ears alone." if self.hushed else ""
