"""The tables, read from `common.yaml` and one file for each theme."""

from functools import cache
from pathlib import Path
from typing import Literal

import yaml
from pydantic import BaseModel, Field

from rules.damage import DamageType
from rules.floor_plans import Shape
from rules.terrain import Biome

FOLDER = Path(__file__).parent


class Entry(BaseModel, extra="forbid", frozen=True, defer_build=True):
    pass


class Thing(Entry, frozen=True):
    """Something to look at, and perhaps to try."""

    name: str
    text: str
    label: str = ""
    skill: str = ""
    won: str = ""
    lost: str = ""
    gives: Literal["coin", "potion", "vigour", "way", "secret"] | None = None
    hurts: DamageType | None = None


class Lure(Thing, frozen=True):
    """It draws off the last fight, for those who have learnt the fact."""

    fact: str


class Place(Entry, frozen=True):
    name: str
    text: str
    shape: Shape = "open"
    biome: Biome | None = None
    dark: bool = False
    thing: Thing | None = None
    box: str = ""


class Snare(Entry, frozen=True):
    name: str
    text: str
    save: str
    hurts: DamageType


class WayHome(Entry, frozen=True):
    direction: Literal["up", "down"]
    name: str
    text: str


class Person(Entry, frozen=True):
    seen_as: str
    says: str
    want: str = ""
    argument: str = ""


class Job(Entry, frozen=True):
    kind: Literal["fetch", "rescue", "stop", "slay", "parley"]
    site: str
    quest: str
    hook: str
    patron: str
    ask: str
    task: str
    after: str = "It is settled. Tell $patron how."
    ending: str
    # Those that its quarry may be of.
    bands: list[str] = []
    goal: Thing | None = None
    person: Person | None = None
    # For a parley: what they say for themself, what is asked, what would undo them, and the two ways it can go.
    stance: str = ""
    demand: str = ""
    secret: str = ""
    fear: str = ""
    agreed: str = ""
    bloody: str = ""


class Theme(Entry, frozen=True):
    biome: Biome
    road: str
    bands: list[str]
    camp: Place
    entry: Place
    rooms: list[Place]
    vault: Place
    cache: Place
    door: str
    key: Thing
    hidden: str
    home: WayHome
    traps: list[Snare]
    box_trap: Snare
    lure: Lure
    residents: list[Person]
    jobs: list[Job]


class Band(Entry, frozen=True):
    called: str
    openings: list[str]
    members: list[str]


class Hireling(Entry, frozen=True):
    class_: str = Field(alias="class")
    equipped: list[str]
    pitch: str


class Common(Entry, frozen=True):
    given_names: list[str]
    family_names: list[str]
    doubted: str
    given_up: str
    failure: str
    pedlars: list[Person]
    wares: list[str]
    volunteers: list[Hireling]
    bands: dict[str, Band]
    masters: list[str]
    prizes: dict[int, list[str]]


@cache
def common() -> Common:
    return Common.model_validate(yaml.safe_load((FOLDER / "common.yaml").read_bytes()))


@cache
def themes() -> list[Theme]:
    return [Theme.model_validate(yaml.safe_load(path.read_bytes())) for path in sorted(FOLDER.glob("themes/*.yaml"))]
