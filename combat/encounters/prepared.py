"""Encounters as an author writes them."""

from collections.abc import Iterable, Iterator
from typing import Any, Self

from pydantic import Field, GetJsonSchemaHandler, model_validator
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema

from campaigns.authoring.kinds import Lookup, Spec, authored
from campaigns.authoring.parts import MAX_LISTED, Cell, CharacterKey, MonsterSlug, Part, Path, RoomKey
from campaigns.authoring.wording import quoted
from campaigns.fields import Name, Prose
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from combat import manifest
from combat.encounters import estimates
from combat.manifest import MAX_AIMS, MAX_COMBATANTS, MAX_ROUNDS, PARTY, Hazard, Objective, Participant, Stance
from combat.models import PreparedEncounter
from world import script
from world.script import Conditions, Consequences
from world.story import cues, rows

Status = PreparedEncounter.Status
HERO_LISTED = f"Heroes are not listed: those who walk in are on the side {quoted(PARTY)}."
FOES = "foes"


class Member(Participant, frozen=True):
    """An NPC, or new creatures made from a stat block."""

    starts_as = {"side": FOES}

    character: CharacterKey | None = None
    monster: MonsterSlug | None = None
    at: Cell | None = None
    summoner: CharacterKey | None = manifest.rare(None, "Whoever called this monster up.")
    min_heroes: int = manifest.rare(1, "They are there only for a party of at least so many.", ge=1, le=50)
    per_hero: float = manifest.rare(0, "How many more for each hero after the first, rounded down.", ge=0, le=5)


class Attitude(Part, frozen=True):
    """How two sides stand. It may be written `[side, other, stance]`."""

    side: Name
    other: Name
    stance: Stance

    @model_validator(mode="before")
    @classmethod
    def may_be_a_list(cls, given: Any) -> Any:
        if not isinstance(given, list | tuple):
            return given
        if len(given) != len(cls.model_fields):
            raise ValueError("A relation is written [side, side, stance]")
        return dict(zip(cls.model_fields, given, strict=True))

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: CoreSchema, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
        listed = {"type": "array", "items": {"type": "string"}, "minItems": 3, "maxItems": 3}
        return {"anyOf": [handler(schema), listed]}


class Wave(Part, frozen=True):
    """Reinforcements, who come once. All that it gives must be so."""

    text: Prose = Field("", description="What the players read as they come.")
    round: int | None = Field(None, ge=1, le=MAX_ROUNDS, description="They come as this round begins.")
    when: Conditions = Field((), description="Looked at as each round begins.")
    cleared: bool = Field(False, description="They come at once, whatever the round, if no foe is left.")
    participants: tuple[Member, ...] = Field(min_length=1, max_length=MAX_COMBATANTS)

    @model_validator(mode="after")
    def has_a_cue(self) -> Self:
        if not (self.round or self.when or self.cleared):
            raise ValueError("A wave needs a round, conditions or “cleared”")
        return self


@authored(PreparedEncounter, icon="swords", group="Story")
class EncounterSpec(Spec, frozen=True):
    """A fight that waits in a room. The heroes there join it on the side `party`. It can be won once."""

    starts_as = {"participants": [{"side": FOES}], "relations": [{"side": PARTY, "other": FOES, "stance": "hostile"}]}

    name: Name | None = Field(None, description="For the DM alone.")
    room: RoomKey
    opening: Prose = Field("", description="What the players read as it starts.")
    on_entry: bool = Field(True, description="A hero who walks in sets it off. Otherwise a script or the DM does.")
    when: Conditions = Field((), description="If given, it starts only and as soon as these hold of a hero there.")
    participants: tuple[Member, ...] = Field((), max_length=MAX_COMBATANTS)
    relations: tuple[Attitude, ...] = Field((), max_length=MAX_LISTED, description="Other pairs are neutral.")
    secret_sides: tuple[Name, ...] = Field((), max_length=MAX_AIMS, description="Players are not shown these names.")
    objectives: tuple[Objective, ...] = Field((), max_length=MAX_AIMS)
    hazards: tuple[Hazard, ...] = Field((), max_length=MAX_AIMS)
    waves: tuple[Wave, ...] = Field((), max_length=MAX_AIMS)
    on_victory: Consequences = ()
    on_defeat: Consequences = ()
    on_surrender: Consequences = ()
    on_escape: Consequences = ()
    on_truce: Consequences = ()
    on_capture: Consequences = Field((), description="When the beaten heroes go on as captives.")

    @property
    def stances(self) -> list[manifest.Relation]:
        return [(each.side, each.other, each.stance) for each in self.relations]

    def members(self) -> Iterator[tuple[Path, Member]]:
        yield from ((("participants", n), each) for n, each in enumerate(self.participants))
        for index, wave in enumerate(self.waves):
            yield from ((("waves", index, "participants", n), each) for n, each in enumerate(wave.participants))

    def faults(self, lookup: Lookup) -> Iterator[tuple[Path, str]]:
        members = list(self.members())
        sides = {PARTY, *(each.side for _, each in members)}
        yield from manifest.faults(sides, self.stances, self.objectives, self.secret_sides)
        if not self.participants and not self.hazards:
            yield ("participants",), "An encounter needs a participant or a hazard."
        elif not self.hazards and all(each.stance != "hostile" for each in self.relations):
            example = f"[{PARTY}, {self.participants[0].side}, hostile]"
            yield ("relations",), f"Nobody would fight, since sides are neutral unless told. Add one such as {example}."
        listed = set()
        for path, member in members:
            if member.controller == "player":
                yield (*path, "controller"), "Players control only heroes. Use “gm” or “dm”."
            if member.character and member.character in listed:
                yield (*path, "character"), f"{quoted(member.character)} is listed twice."
            listed.add(member.character)

    def objections(self, turn: Turn, row: PreparedEncounter, before: Self | None) -> Iterator[tuple[Path, str, str]]:
        for path, member in self.members():
            if (found := rows.character(turn, member.character)) and found.row.playable:
                yield (*path, "character"), "invalid", HERO_LISTED

    def saved(self, turn: Turn, row: PreparedEncounter, before: Self | None) -> None:
        cues.after_an_edit(turn)
        turn.refresh([], "actions")

    def deleting(self, turn: Turn, row: PreparedEncounter) -> None:
        if row.status == Status.ACTIVE:
            raise Refusal("fight_in_progress", "That encounter is being fought.")
        self.saved(turn, row, self)

    def notes(self, viewer: Viewer, row: PreparedEncounter) -> dict[str, list[str]]:
        heroes = len(script.heroes(viewer))
        lines = [estimates.of_manifest(viewer, scaled(self.participants, heroes), self.stances)["text"]]
        if self.waves:
            everyone = scaled((each for _, each in self.members()), heroes)
            lines.append(f"With every wave at once. {estimates.of_manifest(viewer, everyone, self.stances)['text']}")
        return {"Status": [row.status.capitalize()], "Difficulty": lines}


def spec_of(row: PreparedEncounter) -> EncounterSpec:
    return rows.written(EncounterSpec, row)


def scaled(members: Iterable[Member], heroes: int) -> list[Participant]:
    heroes = max(heroes, 1)
    return [
        each.model_copy(update={"count": each.count + int(each.per_hero * (heroes - 1))} if each.monster else {})
        for each in members
        if heroes >= each.min_heroes
    ]


def check_unfinished(row: PreparedEncounter) -> None:
    if row.finished:
        raise Refusal("encounter_finished", f"That encounter has been {row.status}, and cannot start again.")
