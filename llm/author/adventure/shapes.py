"""What is asked for, and the pieces in which it is written. `llm/prompts/author/` explains each field."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, StringConstraints

from campaigns.fields import Words
from llm.author.floors import Floor, Size
from llm.author.people import Person
from llm.author.wording import Handle, Key, Passage, Remark, Sentence, Short, Text, Title
from rules import adventures
from rules.adventures import Hardness, Length, Scope
from rules.builds import MAX_LEVEL
from rules.hearing import Acoustics
from rules.terrain import Biome

LONGEST_PREMISE = 600

Premise = Annotated[Words, StringConstraints(max_length=LONGEST_PREMISE)]


class Order(BaseModel, extra="forbid"):
    premise: Premise = Field(description="Such as “The lighthouse has started signalling inland.”")
    level: int = Field(1, ge=1, le=MAX_LEVEL)
    heroes: int = Field(4, ge=1, le=adventures.MOST_HEROES, description="How many are in the party.")
    length: Length = Field("short", description="About 5, 8 or 12 rooms.")


class Foe(BaseModel):
    """A survivor of an earlier fight, who may take a part."""

    id: str
    called: str
    monster: str


class Brief(Order):
    # For a sequel: what the whole table knows, who may come back, and the room that it is joined to.
    story: list[str] = []
    foes: dict[str, Foe] = {}
    room: str = ""

    @property
    def scope(self) -> Scope:
        return adventures.SCOPES[self.length]


class PlannedRoom(BaseModel):
    key: Key
    name: Title
    purpose: Remark
    reached_from: Handle
    way: Literal["level", "up", "down"]
    entry: Literal["open", "door", "locked", "hidden"]
    also_joins: Handle


class PlannedPerson(BaseModel):
    key: Key
    name: Title
    room: Key
    part: Sentence


class Outline(BaseModel):
    truth: Text
    title: Title
    premise: Text
    rooms: list[PlannedRoom]
    people: list[PlannedPerson]


class Place(BaseModel):
    key: Key
    biome: Biome
    size: Size
    floor: Floor
    light: Literal["bright", "dim"]
    acoustics: Acoustics
    description: Text
    secret: Passage


class Places(BaseModel):
    rooms: list[Place]


class Fact(BaseModel):
    key: Key
    text: Text
    known_by: list[Key]
    confidential: bool


class Feature(BaseModel):
    key: Key
    name: Title
    room: Key
    description: Text
    action: Short
    skill: Literal[
        "none", "athletics", "acrobatics", "sleight-of-hand", "arcana", "history", "investigation", "nature",
        "religion", "medicine", "perception", "survival", "animal-handling",
    ]  # fmt: skip
    hardness: Hardness
    outcome: Passage
    teaches: Handle


class Treasure(BaseModel):
    key: Key
    name: Title
    room: Key
    description: Remark


class Clues(BaseModel):
    facts: list[Fact]
    features: list[Feature]
    things: list[Treasure]


class Band(BaseModel):
    monster: Short
    count: int


class Fight(BaseModel):
    key: Key
    room: Key
    leader: Handle
    monsters: list[Band]
    opening: Text


class Fights(BaseModel):
    fights: list[Fight]


class Goal(BaseModel):
    until: Literal["reach", "talk", "learn", "use", "carry", "win"]
    target: Key
    text: Text


class Quest(BaseModel):
    name: Title
    summary: Text
    giver: Handle
    steps: list[Goal]
    ending: Text
    other_ending_if_known: Handle
    other_ending: Passage
    failure: Passage


class Quests(BaseModel):
    quests: list[Quest]


class Omen(BaseModel):
    hours: int
    note: Remark
    sign: Text


class Threat(BaseModel):
    name: Title
    goal: Text
    steps: list[Omen]


class Draft(BaseModel):
    """The pieces so far."""

    outline: Outline | None = None
    places: Places | None = None
    clues: Clues | None = None
    people: dict[str, Person] = {}
    fights: Fights | None = None
    quests: Quests | None = None
    threat: Threat | None = None

    @property
    def plan(self) -> Outline:
        assert self.outline
        return self.outline

    @property
    def found(self) -> Clues:
        return self.clues or Clues(facts=[], features=[], things=[])

    @property
    def battles(self) -> list[Fight]:
        return self.fights.fights if self.fights else []

    @property
    def unwritten(self) -> list[PlannedPerson]:
        return [each for each in self.plan.people if each.key not in self.people] if self.outline else []
