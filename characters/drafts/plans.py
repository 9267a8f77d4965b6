"""What a draft holds, and what a change to it may say."""

from typing import Annotated, Any

from pydantic import BaseModel, Field

from campaigns.fields import MAX_NAME, Phrase, Prose
from characters import building
from characters.compendium.library import Library
from characters.sheets import hero_sheet
from rules.abilities import Ability
from rules.builds import MAX_LEVEL, Build, Slugs, Written
from rules.errors import RuleError
from rules.sheet import Overrides, Score

Answers = Annotated[dict[Annotated[str, Field(max_length=200)], Slugs], Field(max_length=200)]


class Particulars(BaseModel, extra="forbid"):
    name: Annotated[Phrase, Field(max_length=MAX_NAME)] = ""
    description: Prose = Field("", description="What anyone who looks can tell.")
    backstory: Prose = Field("", description="Known to the player and the DM.")
    goal: Prose = Field("", description="Known to the player and the DM.")
    build: Build | None = Field(None, description="A whole build, as for a hero who is entered as written.")
    overrides: Overrides = Field(default_factory=Overrides)
    equipped: Slugs = Field((), description="As written, besides any starting gear.")
    items: Slugs = Field((), description="As written, besides any starting gear.")
    gp: int = Field(0, ge=0, le=1_000_000, description="As written, besides any starting gold.")
    xp: int = Field(0, ge=0, le=1_000_000, description="As written. By default, the least for their level.")


class Belonging(BaseModel):
    """All of an item that is its own, and no part of one campaign's story."""

    slug: str
    name: str
    description: str = ""
    worth_cp: int | None = None
    equipped: bool = False
    attuned: bool = False


class Entry(BaseModel):
    kind: str
    slug: str
    data: dict[str, Any]


class Brought(BaseModel):
    """What a copy of another campaign's hero has, in place of starting gear."""

    items: list[Belonging]
    purse_cp: int
    xp: int
    homebrew: list[Entry]


class Plan(Particulars):
    """It has no build until a class is chosen."""

    brought: Brought | None = None

    def stored(self) -> dict[str, Any]:
        build = {"build": self.build.stored()} if self.build else {}
        return self.model_dump(mode="json", exclude_defaults=True) | build

    @property
    def guided(self) -> bool:
        return self.build is None or self.build.method != "final"

    @property
    def as_written(self) -> bool:
        """Whether any of it was stated, where the builder would have asked."""
        stated = self.equipped or self.items or self.gp or self.xp
        return bool(stated or not self.guided or (self.build and self.build.written != Written()))


class DraftChanges(Particulars):
    """A field that is left out stays as it is."""

    level: int = Field(1, ge=1, le=MAX_LEVEL)
    multiclass: Slugs = Field((), description="The class of each of their last levels, in order.")
    abilities: dict[Ability, Score] = Field({}, description="All the scores, before any increase.")
    answers: Answers = Field({}, description="By the id of a question, beginning with `class`. Each replaces the last.")


def changed(plan: Plan, changes: DraftChanges, level: int, library: Library) -> Plan:
    """A first class starts at `level`. What is illegal is kept, to be explained; what names nothing is refused."""
    given = changes.model_fields_set
    values: dict[str, Any] = {name: getattr(changes, name) for name in given.intersection(Plan.model_fields)}
    for name in given & {"equipped", "items"}:
        values[name] = tuple(library.item(slug).slug for slug in values[name])
    plan, answers = plan.model_copy(update=values), dict(changes.answers)
    build = plan.build
    if build is None and answers.get("class"):
        build = building.fresh(answers["class"][0], level)
    if build is None:
        if answers or given & {"level", "multiclass", "abilities"}:
            raise RuleError("no_class", "Choose a class first.")
        return plan
    if given & {"level", "multiclass"}:
        build = _levelled(build, changes, library)
    if "abilities" in given:
        build = build.but(abilities=changes.abilities)
    while answers:
        # One answer may bring the question of another.
        asked = (question.id for question in building.questions(build, library) if question.id in answers)
        question = next(asked, next(iter(answers)))
        build = building.answer(build, question, answers.pop(question), library)
    hero_sheet(build, plan.equipped, plan.overrides, library)
    return plan.model_copy(update={"build": build})


def _levelled(build: Build, changes: DraftChanges, library: Library) -> Build:
    level = changes.level if "level" in changes.model_fields_set else build.level
    multiclass = changes.multiclass if "multiclass" in changes.model_fields_set else build.multiclass_at(level)
    if len(multiclass) >= level:
        raise RuleError("invalid", "“multiclass” lists levels after the first, so it is shorter than “level”.")
    return building.tidy(build.but(level=level, multiclass=multiclass), library)
