"""Where the story needs a voice: an NPC's scripted line, a quest that waits for a word, and retelling."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from django.db.models import QuerySet
from pydantic import Field

from campaigns import feeds, refusals
from campaigns.authoring.parts import CharacterKey, RoomKey
from campaigns.declarations import Choices, Command, command
from campaigns.fields import Ref, Words
from campaigns.gates import SPEECH
from campaigns.happenings import Notice, reacts
from campaigns.models import Entry, Perception
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from rules.errors import RuleError
from rules.hearing import Volume
from social import speech
from social.events import Spoke
from world import stage
from world.models import Fact, Knower, Quest
from world.scene import Occupant
from world.script import Condition, Consequence, Occasion, condition, consequence
from world.senses.noticing import Noticed
from world.story import cues, facts, questing, quests, rows
from world.story.exploring import Examined
from world.story.rows import FactKey
from world.story.steering import brief

# The kinds of memory that are worth passing on, and how many of the latest can be.
FINDS = (Noticed.__name__, Examined.__name__)
RECENT = 8
# Enough rows to find those among a character's own lines and other people's finds.
LOOKED_THROUGH = 60
# A cue, and the cause of what it sets off.
SHOUT = "shouting"


@consequence("say")
class Say(Consequence, frozen=True):
    """Have someone speak aloud where they stand. The rules of hearing decide who gets it."""

    text: Words
    by: CharacterKey | None = Field(None, description="By default the NPC who is being spoken to.")
    volume: Volume = "talk"
    teaches: FactKey | None = Field(None, description="Whoever hears every word learns this from them.")

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        speaker = rows.on_stage(turn, self.by) if self.by else stage.occupant(turn, occasion.npc)
        if speaker is None or not speech.has_voice(speaker):
            return
        actor = speaker.scene.get(occasion.actor)
        try:
            heard = speech.say(turn, speaker, self.text, self.volume, to=actor if actor != speaker else None)
        except RuleError:
            # The actor is out of earshot, so it is said to the room.
            heard = speech.say(turn, speaker, self.text, self.volume)
        if self.teaches and (fact := rows.by_key(turn, Fact, self.teaches)):
            facts.vouch(turn, speaker, fact)
            facts.learn(turn, heard, fact, source=speaker)


@reacts(Spoke)
def a_word_with_someone(turn: Turn, spoke: Spoke) -> None:
    if spoke.to is None or spoke.to.id not in spoke.understood:
        return
    hero, npc = stage.occupant(turn, spoke.speaker.id), stage.occupant(turn, spoke.to.id)
    if hero and not hero.row.playable and spoke.words == hero.row.greeting:
        # A greeting may answer a remark that was made to nobody.
        hero, npc = npc, hero
    if hero and npc and hero.row.playable:
        had_a_word(turn, hero, npc)


def had_a_word(turn: Turn, hero: Occupant, npc: Occupant) -> None:
    if cues.awaited(turn, f"talk:{npc.row.key}"):
        turn.notify(cues.Stirred(occasion=Occasion(npc=npc.id).about(hero)))


@condition("shouting")
class Shouting(Condition, frozen=True):
    """The actor has just shouted."""

    room: RoomKey | None = Field(None, description="By default anywhere.")

    def holds(self, viewer: Viewer, occasion: Occasion) -> bool:
        scene = occasion.where(viewer) if occasion.cause == SHOUT else None
        return scene is not None and self.room in (None, scene.room.key)

    def cues(self) -> Iterable[str]:
        return [SHOUT]


@reacts(Spoke)
def a_raised_voice(turn: Turn, spoke: Spoke) -> None:
    hero = stage.occupant(turn, spoke.speaker.id) if spoke.volume == "shout" and cues.awaited(turn, SHOUT) else None
    if hero and hero.row.playable:
        turn.notify(cues.Stirred(occasion=Occasion(cause=SHOUT).about(hero)))


@dataclass(frozen=True)
class Tale:
    words: str
    about: Fact | Quest | None = None
    # What comes of it for those who hear every word.
    heard: Callable[[Turn, list[Occupant]], None] | None = None


# Each gives more that a character could retell, by id.
MORE_TALES: list[Callable[[Occupant], dict[str, Tale]]] = []


def known(who: Occupant) -> list[Knower]:
    """The facts that they know. A view reads them once, but a command may add to them."""
    viewer = who.viewer
    if viewer.borrows(who.id):
        return []
    return facts.known_by(viewer, who.id) if isinstance(viewer, Turn) else viewer.once(facts.known_by, who.id)


class Divulged(Notice, frozen=True):
    """Someone chose to say a fact aloud, and it was news to at least one of those who heard."""

    fact: str
    teller: str
    hearers: tuple[str, ...]


def tell(turn: Turn, teller: Occupant, fact: Fact, heard: list[Occupant]) -> None:
    if facts.learn(turn, heard, fact, source=teller):
        turn.notify(Divulged(fact=fact.id, teller=teller.id, hearers=tuple(each.id for each in heard)))


def _in_the_first_person(memory: str) -> str:
    """Only as far as a quotation or a description begins, since those are not the teller's own words."""
    opening, *rest = re.split(r"(: “|\. )", memory, maxsplit=1)
    return "".join([re.sub(r"\byou\b", "me", re.sub(r"^You (\w+?)e?\b", r"I \1ed", opening)), *rest])


def _worth_telling(memory: Perception) -> bool:
    """Someone else's words, or the teller's own find."""
    return memory.text.startswith("You ") == (memory.kind in FINDS)


def _kept_by(teller: Occupant) -> QuerySet[Perception]:
    return Perception.objects.filter(character=teller.id, how="full", kind__in=[Spoke.__name__, *FINDS])


def _tales(teller: Occupant) -> dict[str, Tale]:
    """The latest first, of each kind."""
    viewer = teller.viewer
    if viewer.borrows(teller.id):
        return {}
    tales = {each.fact_id: Tale(facts.as_known(each), each.fact) for each in known(teller)[::-1]}
    for quest in viewer.fetch(Quest.objects.filter(status=Quest.Status.ACTIVE, knowers__contains=[teller.id])):
        if not quests.spec_of(quest).public:
            tales[quest.id] = Tale(questing.briefing(quest), quest)
    for more in MORE_TALES:
        tales |= more(teller)
    latest = Perception.objects.filter(id__in=_kept_by(teller).order_by("-ordinal").values("id")[:LOOKED_THROUGH])
    memories = list(filter(_worth_telling, viewer.fetch(latest.order_by("-ordinal"))))[:RECENT]
    return tales | {each.id: Tale(_in_the_first_person(each.text)) for each in memories}


@command("retell", costs=SPEECH)
class Retell(Command):
    """Pass on something that you heard or found, as you had it. Whoever is in earshot hears it."""

    what: Ref | None = Field(None, description="The id of a fact that you know, a quest of yours or a recent memory.")
    volume: Volume = "talk"
    to: Ref | None = None
    line: int | None = Field(None, ge=1, le=feeds.MAX_SEQ, description="In place of `what`, a `seq` of your own feed.")

    def _tale(self, turn: Turn, teller: Occupant) -> Tale | None:
        if self.what is not None:
            tales = _tales(teller)
            by_key = {tale.about.key: tale for tale in tales.values() if tale.about and turn.is_dm}
            return (by_key | tales).get(self.what)
        if self.line is None:
            raise refusals.malformed("Give what to retell, or a line of your feed.")
        entry = Entry.objects.filter(seat=turn.seat, seq=self.line).first()
        memories = turn.fetch(_kept_by(teller).filter(turn=entry.turn, text=entry.text)) if entry else []
        return next((Tale(_in_the_first_person(each.text)) for each in memories if _worth_telling(each)), None)

    def run(self, turn: Turn) -> None:
        teller = stage.actor(turn)
        if not (tale := self._tale(turn, teller)):
            raise refusals.not_found("thing that you know")
        to = None if self.to is None else teller.scene.named(self.to, [teller, *_company(teller)])
        if to == teller:
            raise Refusal("self_target", "Choose someone else to tell, or nobody.")
        heard = speech.say(turn, teller, tale.words, self.volume, to=to)
        if isinstance(tale.about, Fact):
            tell(turn, teller, tale.about, heard)
        elif tale.about:
            questing.share(turn, tale.about, heard)
        elif tale.heard:
            tale.heard(turn, heard)

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        teller = stage.actor(viewer)
        company = _company(teller)
        tales = {ref: brief(tale.words) for ref, tale in _tales(teller).items()} if company else {}
        return {"what": tales, "to": teller.scene.labels(company)} if tales else None


def _company(teller: Occupant) -> list[Occupant]:
    others = (each for each in teller.scene.occupants if each != teller and not each.dead)
    return [each for each in others if teller.sees(each) or (teller.row.playable and each.row.playable)]
