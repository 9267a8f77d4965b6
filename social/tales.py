"""What a character knows or remembers that they could pass on, and retelling it."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from pydantic import Field

from campaigns import feeds, refusals
from campaigns.declarations import Choices, Command, command
from campaigns.fields import Ref
from campaigns.gates import SPEECH
from campaigns.happenings import Notice
from campaigns.models import Entry, Perception
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from rules.hearing import Volume
from social import speech
from social.events import Spoke
from world import stage
from world.models import Fact, Knower, Quest
from world.scene import Occupant
from world.senses.noticing import Noticed
from world.story import facts, questing, quests
from world.story.exploring import Examined
from world.story.steering import brief

# The kinds of memory that are worth passing on, besides speech.
FINDS = (Noticed.__name__, Examined.__name__)


@dataclass(frozen=True)
class Tale:
    words: str
    about: Fact | Quest | None = None
    # What comes of it for those who hear every word.
    heard: Callable[[Turn, list[Occupant]], None] | None = None


# Each gives more that a character could retell, by id.
MORE_TALES: list[Callable[[Occupant], dict[str, Tale]]] = []


def known(who: Occupant) -> list[Knower]:
    """The facts that they know."""
    return [] if who.viewer.borrows(who.id) else who.viewer.current(facts.known_by, who.id)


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


def _tales(teller: Occupant) -> dict[str, Tale]:
    """The latest first, of each kind. Lines that were heard are left out, or each would redraw every page."""
    viewer = teller.viewer
    if viewer.borrows(teller.id):
        return {}
    tales = {each.fact_id: Tale(facts.as_known(each), each.fact) for each in known(teller)[::-1]}
    for quest in viewer.fetch(Quest.objects.filter(status=Quest.Status.ACTIVE, knowers__contains=[teller.id])):
        if not quests.spec_of(quest).public:
            tales[quest.id] = Tale(questing.briefing(quest), quest)
    for more in MORE_TALES:
        tales |= more(teller)
    return tales


@command("retell", costs=SPEECH)
class Retell(Command):
    """Pass on something that you heard or found, as you had it. Whoever is in earshot hears it."""

    what: Ref | None = Field(None, description="The id of a fact that you know, or of a quest of yours.")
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
        kept = Perception.objects.filter(character=teller.id, how="full", kind__in=[Spoke.__name__, *FINDS])
        memories = turn.fetch(kept.filter(turn=entry.turn, text=entry.text)) if entry else []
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
