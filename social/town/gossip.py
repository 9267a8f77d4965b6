"""What a town knows while time passes: read once, passed from mouth to mouth in memory, and announced once."""

from collections import defaultdict
from collections.abc import Iterator

from campaigns.happenings import reacts
from campaigns.perception import Eye
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters.creatures import Creature
from rules import conditions
from rules.rumours import Mill
from social.models import Relationship
from social.town import opinion
from social.town.events import RumourSpread
from social.town.streets import Streets
from world import knowledge
from world.models import Fact, Knower
from world.story import cues, facts

# Some NPC knows something.
CUE = "town:rumours"


def keeps(knower: Knower) -> bool:
    """Nobody spreads a confidence, nor anything about themself but praise."""
    own = facts.about(knower) == knower.character_id and opinion.weight_of(knower.fact) <= 0
    return own or facts.is_confided(knower)


def can_chat(who: Creature) -> bool:
    able = conditions.can_speak(who.conditions) and conditions.can_hear(who.conditions)
    return able and not who.row.unnamed and not who.under("silenced")


class Gossip:
    """The mill knows people by their keys, so that one story plays alike at every table."""

    def __init__(self, turn: Turn, streets: Streets) -> None:
        self.turn, self.streets = turn, streets
        self.facts = {each.key: each for each in turn.fetch(Fact.objects.all())}
        self.known: dict[tuple[str, str], Knower] = {}
        self.fresh: list[Knower] = []
        people = streets.people
        knowledge.preload(turn, (each.id for each in people.values() if each.row.seen_as))
        feelings = turn.fetch(Relationship.objects.filter(npc__playable=False, toward__playable=False))
        between = (each for each in feelings if each.npc_id in people and each.toward_id in people)
        regards = {(people[each.npc_id].row.key, people[each.toward_id].row.key): each.regard for each in between}
        ranked = sorted(self.facts.values(), key=lambda each: abs(opinion.weight_of(each)))
        self.mill = Mill(regards, {each.key: rank for rank, each in enumerate(ranked)})
        self.talkers = [each for each in people.values() if can_chat(each) and streets.is_free(each)]
        self.catch_up()

    def catch_up(self) -> None:
        """Read who knows what, as it may have changed by other roads."""
        by_id = {each.id: each for each in self.facts.values()}
        for each in self.turn.fetch(Knower.objects.filter(character__playable=False)):
            if each.fact_id in by_id and each.character_id in self.streets.people:
                each.fact = by_id[each.fact_id]
                self._index(each)

    def _index(self, knower: Knower) -> None:
        key = self.streets.people[knower.character_id].row.key
        self.known[key, knower.fact.key] = knower
        # Others have no reason to think that a keeper has heard it, and so may tell them.
        if knower.heard_back or not facts.is_confided(knower):
            self.mill.teach(key, knower.fact.key, tells=not keeps(knower))

    def go_round(self, at: int) -> None:
        companies = defaultdict(list)
        for each in self.talkers:
            companies[self.streets.room_of(each)].append(each.row.key)
        for teller, listener, fact in self.mill.turn(at, companies.values()):
            self.tell(self.streets.by_key[teller], self.streets.by_key[listener], fact, at)

    def tell(self, teller: Creature, listener: Creature, fact_key: str, at: int, *, confiding: bool = False) -> None:
        """An author may have someone tell what they were not said to know. Then they knew it all along."""
        if (fact := self.facts.get(fact_key)) is None:
            return
        if (teller.row.key, fact_key) not in self.known:
            self._index(self.turn.save(Knower(fact=fact, character=teller.row, how=Knower.How.ALWAYS, at=at)))
            self.turn.refresh([teller.id], "journal")
        version = self.known[teller.row.key, fact_key]
        if knew := self.known.get((listener.row.key, fact_key)):
            facts.hear_back(self.turn, knew, version)
            return
        strange = knowledge.is_stranger(self.turn, listener.id, teller.who)
        opening = Eye(listener.id, strangers=frozenset([teller.id] * strange)).does(teller.who, "tell")
        knower = facts.passed_on(version, listener.id, at)
        knower.in_confidence = confiding and bool(fact.spec.get("confidential"))
        self.fresh.append(facts.note(self.turn, knower, f"{opening} you"))
        self._index(knower)

    def close(self) -> None:
        reached = defaultdict(list)
        for each in self.fresh:
            reached[each.fact].append(self.streets.people[each.character_id].row.name)
        for fact, names in reached.items():
            self.turn.emit(RumourSpread(fact=fact.id, text=facts.text_of(fact), verb="reaches", names=tuple(names)), [])
        facts.announce(self.turn, self.fresh)


def _waiting_for(viewer: Viewer) -> Iterator[str]:
    one = Knower.objects.filter(campaign=viewer.campaign, character__playable=False).values("id")[:1]
    return (CUE for _ in viewer.fetch(Knower.objects.filter(id__in=one)))


cues.WAITING.append(_waiting_for)


@reacts(facts.Learnt)
def start_the_mill(turn: Turn, learnt: facts.Learnt) -> None:
    if not cues.awaited(turn, CUE) and any(not turn.seat_of(each.character_id) for each in learnt.knowers):
        cues.reindex(turn)
