"""The pack format. Only each field's own shape is checked here; `checks` and `layout` see how they fit together."""

from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, Field, StringConstraints, model_validator

from campaigns.fields import MAX_LINE, Key, Name, Phrase, Prose
from characters.models import Character
from combat.manifest import MAX_COMBATANTS, Participant, Relation
from rules import regard
from rules.builds import Build
from rules.grid import DIRECTIONS, Direction, Grid
from rules.hearing import Acoustics
from rules.sheet import Overrides, Slug
from rules.sight import Atmospheric
from social.models import Request
from world.models import DEFAULT_SIDE, MAX_SIDE, Exit

FORMAT = 1
MAX_ROOMS = 1_000
MAX_CHARACTERS = 2_000
MAX_HEROES = 50
MAX_LISTED = 100
MAX_ITEMS = 20_000
MAX_CELLS = 500_000
MAX_IN_A_ROOM = 500
WALL = "#"
EVERY_HERO = "*"

Coordinate = Annotated[int, Field(ge=0, lt=MAX_SIDE)]
Cell = tuple[Coordinate, Coordinate]
Side = Annotated[int, Field(ge=1, le=MAX_SIDE)]
MapRow = Annotated[str, StringConstraints(min_length=1, max_length=MAX_SIDE)]
Dc = Annotated[int, Field(ge=1, le=40)]
Regard = Annotated[int, Field(ge=regard.LOWEST, le=regard.HIGHEST)]


def _lines(given: Any) -> Any:
    return given.split() if isinstance(given, str) else given


def _by_character(given: Any) -> Any:
    return given if isinstance(given, dict) else {EVERY_HERO: given}


class Part(BaseModel, extra="forbid", frozen=True):
    @model_validator(mode="before")
    @classmethod
    def empty_means_left_out(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        return {name: value for name, value in given.items() if value is not None or name not in cls.model_fields}


class PackItem(Part, frozen=True):
    """An item's slug, with a name of its own if it has one."""

    slug: Slug
    name: Name | None = None

    @model_validator(mode="before")
    @classmethod
    def slug_alone(cls, given: Any) -> Any:
        return {"slug": given} if isinstance(given, str) else given


class PackFloorItem(PackItem, frozen=True):
    at: Cell | None = None


class PackExit(Part, frozen=True):
    direction: Direction
    to: Key
    at: Cell | None = None
    arrive: Cell | None = None
    state: Exit.State = Exit.State.OPEN
    hidden: bool = False
    dc: Dc = 15


class PackRoom(Part, frozen=True):
    key: Key
    name: Name
    description: Prose = ""
    secret: Prose = ""
    size: tuple[Side, Side] | None = None
    walls: list[Cell] = Field([], max_length=MAX_SIDE**2, fail_fast=True)
    map: Annotated[list[MapRow], Field(max_length=MAX_SIDE), BeforeValidator(_lines)] = []
    entrance: Cell | None = None
    acoustics: Acoustics = "ordinary"
    atmospherics: list[Atmospheric] = Field([], max_length=MAX_LISTED)
    exits: list[PackExit] = Field([], max_length=len(DIRECTIONS))
    items: list[PackFloorItem] = Field([], max_length=MAX_LISTED)

    @property
    def sides(self) -> tuple[int, int]:
        return (len(self.map[0]), len(self.map)) if self.map else self.size or (DEFAULT_SIDE, DEFAULT_SIDE)

    @property
    def grid(self) -> Grid:
        drawn = [(x, y) for y, row in enumerate(self.map) for x, mark in enumerate(row) if mark == WALL]
        return Grid(*self.sides, frozenset(drawn or self.walls))


class PackRequest(Part, frozen=True):
    key: Key
    objective: Annotated[Phrase, StringConstraints(min_length=1)]
    severity: Request.Severity = Request.Severity.FAVOR
    dc: Dc | None = None
    never: bool = False


class PackCharacter(Part, frozen=True):
    key: Key
    name: Name
    monster: Slug | None = None
    build: Build | None = None
    overrides: Overrides = Overrides()
    playable: bool = False
    reserve: bool = False
    room: Key | None = None
    at: Cell | None = None
    seen_as: Phrase = ""
    description: Prose = ""
    greeting: Annotated[Prose, StringConstraints(max_length=MAX_LINE)] = ""
    secret: Prose = ""
    tier: Character.Tier = Character.Tier.COMMONER
    equipped: list[PackItem] = Field([], max_length=MAX_LISTED)
    items: list[PackItem] = Field([], max_length=MAX_LISTED)
    gp: float = Field(0, ge=0, le=1_000_000_000)
    regard: Annotated[dict[str, Regard], Field(max_length=MAX_LISTED), BeforeValidator(_by_character)] = {}
    requests: list[PackRequest] = Field([], max_length=MAX_LISTED)

    @model_validator(mode="after")
    def has_one_source(self) -> Self:
        if (self.monster is None) == (self.build is None):
            raise ValueError("Give either a monster or a build")
        return self

    @property
    def is_hero(self) -> bool:
        return self.playable or self.reserve


class PackEncounter(Part, frozen=True):
    key: Key
    room: Key
    opening: Prose = ""
    participants: list[Participant] = Field(min_length=1, max_length=MAX_COMBATANTS)
    relations: list[Relation] = Field([], max_length=MAX_LISTED)


class PackEntry(BaseModel, extra="allow", frozen=True):
    """A monster, an item or a spell. Its other fields are the entry's own, which `homebrew.entries` checks."""

    key: Slug | None = None
    like: Slug | None = None
    shared: bool = False


class PackHomebrew(Part, frozen=True):
    monsters: list[PackEntry] = Field([], max_length=MAX_LISTED)
    items: list[PackEntry] = Field([], max_length=MAX_LISTED)
    spells: list[PackEntry] = Field([], max_length=MAX_LISTED)


class Pack(Part, frozen=True):
    """An adventure: its rooms, the people in them and the fights that wait there."""

    format: int = Field(ge=FORMAT, le=FORMAT)
    title: Name | None = None
    premise: Prose = ""
    rooms: list[PackRoom] = Field([], max_length=MAX_ROOMS)
    characters: list[PackCharacter] = Field([], max_length=MAX_CHARACTERS)
    encounters: list[PackEncounter] = Field([], max_length=MAX_ROOMS)
    homebrew: PackHomebrew = PackHomebrew()

    def room_of(self, character: PackCharacter) -> str | None:
        """The key of the room that a character starts in, or None for one who starts offstage."""
        if character.reserve or not self.rooms:
            return None
        return character.room or self.rooms[0].key
