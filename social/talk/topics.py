"""Conversation with no model: an author's topics, and the three that anyone can be asked."""

from dataclasses import dataclass

from pydantic import Field

from campaigns import refusals
from campaigns.declarations import Choices, Command, command
from campaigns.fields import Mention, Ref
from campaigns.gates import SPEECH
from campaigns.steps import Step
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import creatures
from characters.creatures import Creature
from rules import regard
from rules.errors import RuleError
from rules.hearing import Volume
from rules.wording import sentence
from social import hearts, names, speech, tales
from social.models import Relationship
from social.models.requests import Dealing, Motive, Topic
from social.talk import company, confidences, motives
from social.talk.specs import TopicSpec, is_keyed
from world import knowledge, script, stage
from world.knowledge import Kind
from world.models import Knower
from world.scene import Occupant
from world.story import cues, facts, rows

WHO, NEWS, OPINION = "who", "news", "opinion"
USUAL = {WHO: "Who are you?", NEWS: "What is the news?", OPINION: "What do you think of…"}
# With less regard than this, an NPC passes on no news and no gossip.
CHATTY_FROM = regard.BANDS_FROM["neutral"]


def spec_of(topic: Topic) -> TopicSpec:
    return rows.written(TopicSpec, topic)


def written_for(hero: Occupant, npc: Occupant) -> list[Topic]:
    occasion = company.occasion(hero, npc)
    return [
        each for each in company.shown_to(hero, Topic, npc) if script.hold(hero.viewer, spec_of(each).when, occasion)
    ]


def _acquaintances(viewer: Viewer, hero_id: str) -> list[Creature]:
    return [each for each in knowledge.acquaintances(viewer, hero_id, stage.in_sight(viewer)) if each.id != hero_id]


def acquaintances(hero: Occupant) -> list[Creature]:
    """Those whom a hero could ask about."""
    return [] if hero.viewer.borrows(hero.id) else hero.viewer.once(_acquaintances, hero.id)


@dataclass(frozen=True)
class Reply:
    words: str
    teaches: tuple[Knower, ...] = ()
    gossip: Motive | None = None


def _rebuff(npc: Occupant, hero: Occupant) -> Reply:
    return Reply(company.in_manner("rebuff", npc, hero))


def _dressed(npc: Occupant, hero: Occupant, words: str) -> str:
    return company.in_manner("dress", npc, hero, words)


def _kind_of_news(npc: Occupant, hero: Occupant, known: Knower) -> str:
    if facts.is_confided(known):
        return "confide"
    if facts.about(known) == hero.id_to(npc.id):
        return "news-of-you"
    return {"told": "news-heard", "witnessed": "news-seen"}.get(known.how, "news")


def _news(npc: Occupant, hero: Occupant) -> Reply:
    """The latest that they know and may tell. What a topic of theirs teaches waits for that topic."""
    if company.regard_for(npc, hero) < CHATTY_FROM:
        return _rebuff(npc, hero)
    stale = {each.fact.key for each in tales.known(hero)}
    stale |= {key for topic in company.rows_of(Topic, npc) for key in spec_of(topic).teaches}
    for known in tales.known(npc)[::-1]:
        secret = facts.is_confided(known)
        their_own = facts.about(known) == npc.id and not secret
        if known.fact.key not in stale and not their_own and confidences.may_tell(npc, hero, known):
            return Reply(company.phrase(_kind_of_news(npc, hero, known), npc, facts.as_known(known)), (known,))
    return Reply(company.in_manner("no-news", npc, hero))


def _opinion(npc: Occupant, hero: Occupant, other: Creature) -> Reply:
    viewer = npc.viewer
    if company.regard_for(npc, hero) < CHATTY_FROM:
        return _rebuff(npc, hero)
    theirs = viewer.fetch(Motive.objects.filter(npc=other.row.guise_of or other.id))
    theirs = [each for each in theirs if company.face_of(viewer, each) == (other.id if other.row.guise_of else "")]
    gossip = [each for each in theirs if npc.row.key in motives.spec_of(each).known_by]
    seen = npc.scene.get(other.id)
    if not (
        gossip
        or (seen and npc.sees(seen))
        or any(knowledge.knows(viewer, npc.id, kind, other.id) for kind in (Kind.MET, Kind.NAME))
        or any(viewer.fetch(Relationship.objects.filter(npc=npc.id, toward=other.id)))
        or any(facts.about(each) == other.id for each in tales.known(npc))
    ):
        return Reply(company.phrase("opinion-unknown", npc))
    called = knowledge.called(viewer, hero.id, other.who)
    words = company.phrase(f"opinion-{regard.band(hearts.regard(npc, other, heard=True))}", npc, called)
    if fresh := next((each for each in gossip if hero.id not in each.found_by), None):
        spec = motives.spec_of(fresh)
        return Reply(f"{words} {company.phrase(f'gossip-{spec.kind}', npc, spec.text)}", gossip=fresh)
    return Reply(words)


def held_back(npc: Occupant, hero: Occupant, spec: TopicSpec) -> Reply | None:
    known = {each.fact.key: each for each in tales.known(npc)}
    shy = company.regard_for(npc, hero) < regard.BANDS_FROM[spec.open_from] if spec.open_from else None
    if hearts.refuses_to_speak(npc, hero) if shy is None else shy:
        own: str | None = getattr(spec, company.attitude(npc, hero))
        return Reply(own) if own else _rebuff(npc, hero)
    if any(key not in known for key in spec.teaches):
        return Reply(company.phrase("ignorant", npc))
    return None if all(confidences.may_tell(npc, hero, known[key]) for key in spec.teaches) else _rebuff(npc, hero)


def count_as_answered(turn: Turn, npc: Occupant, hero: Occupant, topic: Topic) -> None:
    spec = spec_of(topic)
    if {"once": not topic.answered, "each": hero.id not in topic.answered, "always": True}[spec.repeat]:
        script.play(turn, spec.then, company.occasion(hero, npc, spec.label))
    if hero.id not in topic.answered:
        topic.answered = [*topic.answered, hero.id]
        turn.save(topic)
        cues.stir(turn, f"topic:{topic.key}")


class Answer(Step, frozen=True):
    """It follows any greeting that the question drew."""

    npc: str
    hero: str
    topic: str
    about: str = ""
    volume: Volume = "talk"

    def run(self, turn: Turn) -> None:
        hero = stage.occupant(turn, self.hero)
        npc = hero.scene.get(self.npc) if hero else None
        if not hero or not npc or not company.can_talk(npc):
            return
        if self.topic in USUAL and hearts.refuses_to_speak(npc, hero):
            self._give(turn, npc, hero, _rebuff(npc, hero))
        elif self.topic == WHO:
            words = _dressed(npc, hero, company.phrase(WHO, npc, names.given(npc)))
            heard = self._give(turn, npc, hero, Reply(words))
            names.teach(turn, npc, [each for each in heard if each == hero or each.sees(npc)])
        elif self.topic == NEWS:
            self._give(turn, npc, hero, _news(npc, hero))
        elif self.topic == OPINION:
            self._give(turn, npc, hero, _opinion(npc, hero, creatures.find(turn, self.about)))
        for topic in turn.fetch(Topic.objects.filter(id=self.topic)):
            self._as_written(turn, npc, hero, topic)

    def _as_written(self, turn: Turn, npc: Occupant, hero: Occupant, topic: Topic) -> None:
        spec = spec_of(topic)
        if refusal := held_back(npc, hero, spec):
            self._give(turn, npc, hero, refusal)
            return
        taught = tuple(each for each in tales.known(npc) if each.fact.key in spec.teaches)
        secret = any(map(facts.is_confided, taught))
        kind = "confide" if secret else "again" if hero.id in topic.answered else ""
        dressed = company.phrase(kind, npc, spec.answer) if kind else _dressed(npc, hero, spec.answer)
        if hero not in self._give(
            turn, npc, hero, Reply(getattr(spec, company.attitude(npc, hero)) or dressed, taught)
        ):
            return
        count_as_answered(turn, npc, hero, topic)

    def _give(self, turn: Turn, npc: Occupant, hero: Occupant, reply: Reply) -> list[Occupant]:
        """As loudly as it was asked, but a confidence is for the asker alone."""
        secrets = list(filter(facts.is_confided, reply.teaches))
        volume = "talk" if secrets and self.volume == "shout" else self.volume
        try:
            heard = speech.say(turn, npc, reply.words, volume, to=hero, discreet=bool(secrets), answered=True)
        except RuleError:
            speech.say(turn, npc, company.phrase("closer", npc), self.volume)
            return []
        for known in reply.teaches:
            facts.learn(turn, heard, known.fact, source=npc, in_confidence=known in secrets)
        if reply.gossip:
            motives.reveal(turn, reply.gossip, [each for each in heard if each.row.playable])
        return heard


@command("converse", label="Ask about", costs=SPEECH)
class Converse(Command):
    """Ask someone about something. They answer aloud, and as they feel about you."""

    target: Ref
    topic: Ref = Field(description="Its id, or `who`, `news` or `opinion`. The DM may give a key.")
    about: Mention | None = Field(None, description="For `opinion`: someone whom you have met.")
    volume: Volume = "talk"

    def run(self, turn: Turn) -> None:
        hero = stage.actor(turn)
        npc = company.partner(hero, self.target, to_speak=True)
        if (self.topic == OPINION) != (self.about is not None):
            raise refusals.malformed("Say whom it is about when you ask for an opinion, and only then.")
        topic, about, words = self._question(hero, npc)
        greeted = bool(npc.row.greeting) and not npc.guise and not knowledge.knows(turn, hero.id, Kind.NAME, npc.id)
        company.address(turn, hero, npc, words, self.volume)
        company.note(turn, Dealing.Kind.ASKED, npc.id_to(hero.id), hero.id, about or topic)
        turn.refresh([hero.id], "conversation")
        if turn.model_plays or not (topic == WHO and greeted and hero.row.playable):
            turn.push(Answer(npc=npc.id, hero=hero.id, topic=topic, about=about, volume=self.volume))

    def _question(self, hero: Occupant, npc: Occupant) -> tuple[str, str, str]:
        """The topic, whom it is about, and the words."""
        is_dm = hero.viewer.is_dm
        if self.topic == OPINION:
            others = (each for each in acquaintances(hero) if each.id != npc.id_to(hero.id))
            if not (other := next((each for each in others if self.about in (each.id, is_dm and each.row.key)), None)):
                raise refusals.not_found("person that you know")
            return (
                OPINION,
                other.id,
                company.phrase("ask-opinion", hero, knowledge.called(hero.viewer, hero.id, other.who)),
            )
        if self.topic in USUAL:
            return self.topic, "", company.phrase(f"ask-{self.topic}", hero)
        for topic in written_for(hero, npc):
            if topic.id == self.topic or (is_dm and is_keyed(topic, npc.row.key, self.topic)):
                spec = spec_of(topic)
                put = (
                    spec.label
                    if spec.label.endswith("?")
                    else company.phrase("ask-topic", hero, spec.label.rstrip("."))
                )
                return topic.id, "", spec.ask or sentence(put)
        raise refusals.not_found("topic")

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        hero = stage.actor(viewer)
        if not (npcs := company.talkers_around(hero) if hero.row.playable else []):
            return None
        labels = hero.scene.labels(npcs)
        topics = {
            each.id: spec_of(each).label + (f" ({labels[npc.id]})" if len(npcs) > 1 else "")
            for npc in npcs
            for each in written_for(hero, npc)
        }
        people = {each.id: knowledge.label(viewer, each.who) for each in acquaintances(hero)}
        return {"target": labels, "topic": topics | USUAL, "about": people}
