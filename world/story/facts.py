"""Facts, true or false, and how each character came to know them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Self

from django.contrib.postgres.expressions import ArraySubquery
from django.db.models import Count, OuterRef, QuerySet, Subquery
from pydantic import Field

from campaigns.authoring.kinds import Spec, authored
from campaigns.authoring.parts import MAX_LISTED, CharacterKey
from campaigns.fields import Prose, Words
from campaigns.happenings import Event, Line, Notice, reacts
from campaigns.models import Perception
from campaigns.perception import Eye
from campaigns.perception import Who as Named
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import creatures
from characters.creatures import Creature
from characters.models import Character
from world.models import Fact, Knower
from world.scene import Occupant
from world.script import Condition, Conditions, Consequence, Occasion, Who, condition, consequence
from world.story import cues, rows
from world.story.rows import FactKey

How = Knower.How


@authored(Fact, icon="lightbulb", group="Story")
class FactSpec(Spec, frozen=True):
    """Something that can be known and passed on: a clue, a secret, a deed or a lie."""

    text: Words = Field(description="As it stands in a journal, and as it is said when retold.")
    subject: CharacterKey | None = Field(None, description="Whom it is about. For the DM alone.")
    truth: bool = Field(True, title="True", description="Players are never told.")
    known_by: tuple[CharacterKey, ...] = Field((), max_length=MAX_LISTED, description="Who knows it from the start.")
    confidential: bool = Field(False, description="Those who know it from the start do not gossip about it.")
    confided_when: Conditions = Field(
        (), description="When someone who keeps it will confide it. By default, once they trust the hero."
    )
    worth: int = Field(0, ge=0, le=100_000, title="Worth, in gp", description="What someone would pay to learn it.")
    damaging: bool = Field(False, description="Its subject can be blackmailed with it.")
    weight: int = Field(0, ge=-50, le=50, description="How far learning it moves an NPC's regard for its subject.")
    victim: CharacterKey | None = Field(None, description="To whom it was done, whose friends care more.")
    secret: Prose = Field("", description="For the DM alone.")

    def saved(self, turn: Turn, row: Fact, before: Self | None) -> None:
        _seed(turn, [row])
        turn.refresh([each.character_id for each in knowers(turn, row)], "journal")
        cues.after_an_edit(turn)

    def deleting(self, turn: Turn, row: Fact) -> None:
        turn.refresh([each.character_id for each in knowers(turn, row)], "journal")
        cues.after_an_edit(turn)

    def notes(self, viewer: Viewer, row: Fact) -> dict[str, list[str]]:
        known = knowers(viewer, row)
        cast, by_id = cast_of(viewer, known), {each.character_id: each for each in known}
        told = {each.source for each in known}
        paths = [path(by_id, each.character_id) for each in known if each.source and each.character_id not in told]
        return {
            "Who knows it": [f"{cast[each.character_id].row.name}: {_whence(each, cast)}" for each in known],
            **({"How it travelled": [_trail(each, cast) for each in paths]} if paths else {}),
        }


def _whence(knower: Knower, cast: dict[str, Creature]) -> str:
    if knower.how == How.ALWAYS:
        return "from the start"
    told = f"told by {cast[knower.source].row.name}" if knower.source in cast else knower.how
    return f"{told}, {rows.time_of(knower.at)}" + (f", as “{knower.words}”" if knower.words else "")


def _trail(steps: list[Knower], cast: dict[str, Creature]) -> str:
    return " → ".join(cast[each.character_id].row.name for each in steps)


class FactLearnt(Event, frozen=True):
    entry_type = "fact"
    stale = ("journal",)
    importance = 7
    learner: Named
    fact: str
    text: str
    source: str

    def tell(self, eye: Eye) -> Line:
        return Line(f"{eye.does(self.learner, 'learn')}: {self.text}", {"fact": self.fact})


class Learnt(Notice, frozen=True, arbitrary_types_allowed=True):
    """Facts have reached new ears, by any road. A whole town's day may come at once, in order of time."""

    knowers: tuple[Knower, ...]


class Leaked(Notice, frozen=True):
    """Someone who keeps a fact to themself has heard it from an outsider. It is given once for each keeper."""

    fact: str
    keeper: str
    teller: str


def spec_of(fact: Fact) -> FactSpec:
    return rows.written(FactSpec, fact)


def text_of(fact: Fact) -> str:
    """For the DM. A character has it `as_known`."""
    return str(fact.spec["text"])


def as_known(knower: Knower) -> str:
    return knower.words or text_of(knower.fact)


def subject_of(fact: Fact) -> str:
    return str(fact.subject_id or fact.deed.get("doer", ""))


def victim_of(fact: Fact) -> str:
    return str(fact.victim_id or fact.deed.get("victim", ""))


def about(knower: Knower) -> str:
    """The id of whom they take it to be about, which is empty if they cannot tell."""
    return subject_of(knower.fact) if knower.blames is None else knower.blames


def is_confided(knower: Knower) -> bool:
    """Whether it is a secret of their own, or one that they were trusted with."""
    return knower.in_confidence or (knower.how == How.ALWAYS and bool(knower.fact.spec.get("confidential")))


def first_knowers(viewer: Viewer, among: QuerySet[Fact], most: int) -> tuple[list[Knower], dict[str, int]]:
    """The first few to know each of these facts, and by each fact's id how many know it in all."""
    own = Knower.objects.filter(fact=OuterRef("id"))
    counted = Subquery(own.order_by().values("fact").annotate(count=Count("*")).values("count"))
    first = ArraySubquery(own.order_by("ordinal").values("id")[:most])
    reach = among.filter(campaign=viewer.campaign).values_list("id", first, counted)
    ids = [each for _, some, _ in reach for each in some]
    known = viewer.fetch(Knower.objects.filter(id__in=ids).select_related("fact"))
    return known, {fact_id: count or 0 for fact_id, _, count in reach}


def knowers(viewer: Viewer, fact: Fact) -> list[Knower]:
    return viewer.fetch(Knower.objects.filter(fact=fact.id).select_related("fact"))


def known_by(viewer: Viewer, character_id: str) -> list[Knower]:
    """Oldest first, each with its fact."""
    return viewer.fetch(Knower.objects.filter(character=character_id).select_related("fact"))


def path(known: Mapping[str, Knower], character_id: str) -> list[Knower]:
    """From whoever first had a fact to this character, given its knowers by their characters' ids."""
    steps: dict[str, Knower] = {}
    while character_id in known and character_id not in steps:
        steps[character_id] = known[character_id]
        character_id = known[character_id].source
    return list(steps.values())[::-1]


def cast_of(viewer: Viewer, known: Iterable[Knower]) -> dict[str, Creature]:
    ids = {each for knower in known for each in (knower.character_id, knower.source)}
    return {each.id: each for each in creatures.wrap(viewer, viewer.fetch(Character.objects.filter(id__in=ids)))}


def passed_on(teller: Knower, listener_id: str, at: int) -> Knower:
    """What a listener comes to know: the teller's version, whatever the truth."""
    version = {"fact": teller.fact, "words": teller.words, "blames": teller.blames}
    return Knower(
        character_id=listener_id, how=How.TOLD, source=teller.character_id, source_seen=True, at=at, **version
    )


def learn(
    turn: Turn,
    learners: Iterable[Occupant],
    fact: Fact,
    *,
    source: Occupant | None = None,
    in_confidence: bool = False,
) -> list[Occupant]:
    """Teach a fact, as found out or as told by a source. Returns those to whom it was news."""
    knew, now = {each.character_id: each for each in knowers(turn, fact)}, turn.clock.seconds
    teller, fresh = knew.get(source.id) if source else None, {}
    for each in dict.fromkeys(learners):
        if each.id in knew:
            if teller:
                hear_back(turn, knew[each.id], teller)
            continue
        knower = passed_on(teller, each.id, now) if teller else Knower(fact=fact, character=each.row, at=now)
        knower.how, knower.in_confidence = How.TOLD if source else How.FOUND, in_confidence
        if source:
            companions = each.row.playable and source.row.playable and each.scene is source.scene
            knower.source, knower.source_seen = (
                source.id,
                companions or (each.sees(source) and not source.fools(each.id)),
            )
        fresh[each] = turn.save(knower)
        event = FactLearnt(learner=each.who, fact=fact.id, text=as_known(knower), source=knower.source)
        each.scene.emit(turn, event, [each])
    announce(turn, list(fresh.values()))
    return list(fresh)


def hear_back(turn: Turn, listener: Knower, teller: Knower) -> None:
    """Someone is told what they knew already."""
    if is_confided(listener) and not is_confided(teller) and not listener.heard_back:
        listener.heard_back = teller.character_id
        turn.save(listener)
        turn.notify(Leaked(fact=listener.fact_id, keeper=listener.character_id, teller=teller.character_id))


def note(turn: Turn, knower: Knower, opening: str) -> Knower:
    """Store what someone has learnt, and their memory of learning it, with no entry. `announce` it afterwards."""
    memory = Perception(
        character=knower.character_id,
        turn=turn.key,
        kind=FactLearnt.__name__,
        how="full",
        text=f"{opening}: {as_known(knower)}",
        importance=FactLearnt.importance,
        at=knower.at,
    )
    turn.save(memory)
    return turn.save(knower)


def announce(turn: Turn, fresh: Sequence[Knower]) -> None:
    if fresh:
        turn.refresh({each.character_id for each in fresh}, "journal")
        turn.notify(Learnt(knowers=tuple(fresh)))
        cues.stir(turn, *{f"fact:{each.fact.key}" for each in fresh})


def vouch(turn: Turn, teller: Creature, fact: Fact) -> None:
    """A script has someone tell a fact, so they must have known it: no path starts from nowhere."""
    if all(each.character_id != teller.id for each in knowers(turn, fact)):
        turn.save(Knower(fact=fact, character=teller.row, how=How.ALWAYS, at=turn.clock.seconds))
        turn.refresh([teller.id], "journal", "conversation")


def _seed(turn: Turn, facts: list[Fact]) -> None:
    wanted = [(fact, key) for fact in facts for key in dict.fromkeys(fact.spec.get("known_by", ()))]
    if not wanted:
        return
    cast = {each.key: each for each in turn.fetch(Character.objects.filter(key__in={key for _, key in wanted}))}
    knew = {(each.fact_id, each.character_id) for each in turn.fetch(Knower.objects.all())}
    for fact, key in wanted:
        if key in cast and (fact.id, cast[key].id) not in knew:
            turn.save(Knower(fact=fact, character=cast[key], how=How.ALWAYS, at=turn.clock.seconds))


@reacts(cues.Begun)
def know_from_the_start(turn: Turn, notice: cues.Begun) -> None:
    _seed(turn, turn.fetch(Fact.objects.all()))


@condition("knows")
class Knows(Condition, frozen=True):
    """The actor, or a named character, knows a fact."""

    fact: FactKey
    character: CharacterKey | None = None

    def holds(self, viewer: Viewer, occasion: Occasion) -> bool:
        whose = {"character__key": self.character} if self.character else {"character": occasion.actor}
        return bool(viewer.fetch(Knower.objects.filter(fact__key=self.fact, **whose)))

    def cues(self) -> Iterable[str]:
        return [f"fact:{self.fact}"]


@consequence("learn")
class Learn(Consequence, frozen=True):
    """Find out a fact."""

    fact: FactKey
    who: Who = "actor"

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        if fact := rows.by_key(turn, Fact, self.fact):
            learn(turn, [each for each in occasion.people(turn, self.who) if each.aware], fact)
