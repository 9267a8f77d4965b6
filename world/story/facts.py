"""Facts, true or false, and how each character came to know them."""

from collections.abc import Iterable
from typing import Any

from pydantic import Field

from campaigns.authoring.kinds import Spec, authored
from campaigns.authoring.parts import MAX_LISTED, CharacterKey
from campaigns.fields import Prose, Words
from campaigns.happenings import Event, Line, reacts
from campaigns.perception import Eye
from campaigns.perception import Who as Named
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import creatures
from characters.creatures import Creature
from characters.models import Character
from world.models import Fact, Knower
from world.scene import Occupant
from world.script import Condition, Consequence, Occasion, Who, condition, consequence
from world.story import cues, rows
from world.story.rows import FactKey


@authored(Fact, icon="lightbulb", group="Story")
class FactSpec(Spec, frozen=True):
    """Something that can be known and passed on: a clue, a secret or a lie."""

    text: Words = Field(description="As it stands in a journal, and as it is said when retold.")
    subject: CharacterKey | None = Field(None, description="Whom it is about. For the DM alone.")
    truth: bool = Field(True, title="True", description="Players are never told.")
    known_by: tuple[CharacterKey, ...] = Field((), max_length=MAX_LISTED, description="Who knows it from the start.")
    secret: Prose = Field("", description="For the DM alone.")

    def saved(self, turn: Turn, row: Any, before: Any) -> None:
        _seed(turn, [row])
        turn.refresh([each.character_id for each in knowers(turn, row)], "journal")
        cues.after_an_edit(turn)

    def deleting(self, turn: Turn, row: Any) -> None:
        turn.refresh([each.character_id for each in knowers(turn, row)], "journal")

    def notes(self, viewer: Viewer, row: Any) -> dict[str, list[str]]:
        known = knowers(viewer, row)
        cast = cast_of(viewer, known)
        return {"Who knows it": [f"{cast[each.character_id].row.name}: {_whence(each, cast)}" for each in known]}


def _whence(knower: Knower, cast: dict[str, Creature]) -> str:
    if knower.how == Knower.How.ALWAYS:
        return "from the start"
    told = f"told by {cast[knower.source].row.name}" if knower.source in cast else knower.how
    return f"{told}, {rows.time_of(knower.at)}"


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


def text_of(fact: Fact) -> str:
    return str(fact.spec["text"])


def knowers(viewer: Viewer, fact: Fact) -> list[Knower]:
    return viewer.fetch(Knower.objects.filter(fact=fact.id))


def known_by(viewer: Viewer, character_id: str) -> list[Knower]:
    """Oldest first, each with its fact."""
    return viewer.fetch(Knower.objects.filter(character=character_id).select_related("fact"))


def cast_of(viewer: Viewer, known: Iterable[Knower]) -> dict[str, Creature]:
    ids = {each for knower in known for each in (knower.character_id, knower.source)}
    return {each.id: each for each in creatures.wrap(viewer, viewer.fetch(Character.objects.filter(id__in=ids)))}


def learn(turn: Turn, learners: Iterable[Occupant], fact: Fact, *, source: Occupant | None = None) -> list[Occupant]:
    """Teach a fact, as found out or as told by a source. Returns those to whom it was news."""
    knew = {each.character_id for each in knowers(turn, fact)}
    fresh = [each for each in dict.fromkeys(learners) if each.id not in knew]
    for each in fresh:
        knower = Knower(fact=fact, character=each.row, how=Knower.How.FOUND, at=turn.clock.seconds)
        if source:
            companions = each.row.playable and source.row.playable and each.scene is source.scene
            knower.how, knower.source, knower.source_seen = Knower.How.TOLD, source.id, companions or each.sees(source)
        turn.save(knower)
        event = FactLearnt(learner=each.who, fact=fact.id, text=text_of(fact), source=knower.source)
        each.scene.emit(turn, event, [each])
    if fresh:
        cues.stir(turn, f"fact:{fact.key}")
    return fresh


def vouch(turn: Turn, teller: Creature, fact: Fact) -> None:
    """A script has someone tell a fact, so they must have known it: no path starts from nowhere."""
    if all(each.character_id != teller.id for each in knowers(turn, fact)):
        turn.save(Knower(fact=fact, character=teller.row, how=Knower.How.ALWAYS, at=turn.clock.seconds))


def _seed(turn: Turn, facts: list[Fact]) -> None:
    wanted = [(fact, key) for fact in facts for key in dict.fromkeys(fact.spec.get("known_by", ()))]
    if not wanted:
        return
    cast = {each.key: each for each in turn.fetch(Character.objects.filter(key__in={key for _, key in wanted}))}
    knew = {(each.fact_id, each.character_id) for each in turn.fetch(Knower.objects.all())}
    for fact, key in wanted:
        if key in cast and (fact.id, cast[key].id) not in knew:
            turn.save(Knower(fact=fact, character=cast[key], how=Knower.How.ALWAYS, at=turn.clock.seconds))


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
