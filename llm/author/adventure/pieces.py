"""The pieces of an adventure in the order of writing: what each is shown, and how it joins the draft."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from llm.author import bestiary, people
from llm.author.adventure import mapping, shapes, vetting
from llm.author.adventure.assembly import Assembly
from llm.author.adventure.shapes import Brief, Draft
from llm.author.people import Person
from llm.prompting import Section
from packs import reading
from rules import adventures


@dataclass(frozen=True)
class Piece:
    # Its field of the draft, and its template.
    name: str
    label: str
    shape: type[BaseModel]
    vet: Callable[[Draft, Brief], None] | None = None

    def is_written(self, draft: Draft) -> bool:
        return bool(getattr(draft, self.name)) and not (self.shape is Person and draft.unwritten)


PIECES = (
    Piece("outline", "The outline", shapes.Outline, vetting.outline),
    Piece("places", "Rooms", shapes.Places, vetting.places),
    Piece("clues", "Facts and clues", shapes.Clues, vetting.clues),
    Piece("people", "People", Person),
    Piece("fights", "Encounters", shapes.Fights, vetting.fights),
    Piece("quests", "Quests and endings", shapes.Quests, vetting.quests),
    Piece("threat", "What happens if nobody acts", shapes.Threat, vetting.threat),
)


def due(draft: Draft) -> Piece | None:
    return next((each for each in PIECES if not each.is_written(draft)), None)


def joined(draft: Draft, brief: Brief, piece: Piece, said: Any) -> Draft:
    """The draft with one more piece. It is a valid pack at every stage, so a fault is always the latest piece's."""
    if isinstance(said, Person):
        key, facts = draft.unwritten[0].key, [each.key for each in draft.found.facts]
        foe = brief.foes.get(key)
        person = said.model_copy(update={"stat_block": foe.monster}) if foe else said
        said = draft.people | {key: people.check(person, facts, brief.level, brief.heroes, chosen=not foe)}
    draft = draft.model_copy(update={piece.name: said})
    if piece.vet:
        piece.vet(draft, brief)
    reading.read(Assembly(draft, brief).pack(), "The adventure")
    return draft


def sections(draft: Draft, brief: Brief, piece: Piece) -> list[Section]:
    wanted = list(_wanted(draft, brief, piece))
    party = f"For {brief.heroes} heroes of level {brief.level}."
    foes = [f"{key}: {foe.called} ({foe.monster})" for key, foe in brief.foes.items()]
    return [
        *_menus(brief, piece),
        Section("brief", [brief.premise, party], worth=9, keep=2),
        Section("story", brief.story, worth=4),
        Section("survivors", foes, worth=7),
        *(_so_far(draft) if draft.outline else []),
        Section("wanted", wanted, worth=9, keep=len(wanted)),
    ]


def _menus(brief: Brief, piece: Piece) -> list[Section]:
    if piece.name == "fights":
        return [bestiary.section("monsters", bestiary.for_fights(brief.level, brief.heroes))]
    return people.menus(brief.level, brief.heroes) if piece.name == "people" else []


def _so_far(draft: Draft) -> list[Section]:
    plan, found, ways = draft.plan, draft.found, mapping.ways(draft.plan)

    def exits(key: str) -> str:
        return ", ".join(f"{side} to {to} ({entry})" for side, (to, entry) in mapping.sides(ways, key).items())

    def block(key: str) -> str:
        person = draft.people.get(key)
        return f" Seen as {person.seen_as}; {bestiary.xp_of(person.stat_block)} XP." if person else ""

    def fact(each: shapes.Fact) -> str:
        shown_by = [feature.key for feature in found.features if feature.teaches == each.key]
        guarded, sources = "Guarded" if each.confidential else "Open", [*each.known_by, *shown_by]
        return f"{each.key}: {guarded}, from {', '.join(sources)}. {each.text}"

    quests = draft.quests.quests if draft.quests else []
    lists = {
        "outline": [f"Title: {plan.title}", f"Premise: {plan.premise}", f"Truth: {plan.truth}"],
        "rooms": [f"{each.key}: {each.name}. {each.purpose} Ways: {exits(each.key)}." for each in plan.rooms],
        "people": [f"{each.key}: {each.name}, in {each.room}. {each.part}{block(each.key)}" for each in plan.people],
        "facts": list(map(fact, found.facts)),
        "things": [f"{each.key}: {each.name}, in {each.room}." for each in found.things],
        "features": [f"{each.key}: {each.name}, in {each.room}. {each.action}" for each in found.features],
        "fights": [f"{each.key}, in {each.room}: {each.opening}" for each in draft.battles],
        "quests": [f"{each.name}: {each.summary} If it fails: {each.failure}" for each in quests],
    }
    looks = [f"{each.key}: {each.description}" for each in draft.places.rooms] if draft.places else []
    voices = [f"{key}: {each.persona}" for key, each in draft.people.items()] if draft.unwritten else []
    asides = [Section("looks", looks, worth=2), Section("voices", voices, worth=3)]
    return [*(Section(tag, lines, worth=8) for tag, lines in lists.items()), *asides]


def _wanted(draft: Draft, brief: Brief, piece: Piece) -> Iterator[str]:
    scope = brief.scope
    match piece.name:
        case "outline":
            yield f"{scope.rooms} rooms and {scope.people} people."
        case "clues":
            yield f"{scope.facts} facts, and one or two features in most rooms."
        case "people":
            yield f"The person {draft.unwritten[0].key}."
        case "fights":
            least, most = adventures.foes_xp(brief.level, brief.heroes)
            yield f"Up to {scope.fights} fights, each of {least} to {most} XP in all."
        case "quests":
            yield f"{scope.quests} quests. The targets for each kind of step:"
            yield from (f"{until}: {', '.join(keys) or 'none'}" for until, keys in vetting.targets(draft).items())
