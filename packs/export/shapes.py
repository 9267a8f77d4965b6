"""What each column of a `state` may hold. Its model says most of that, and the rest is here."""

from collections.abc import Iterator
from datetime import datetime
from functools import cache
from typing import Annotated, Any, Literal, NotRequired, Required, TypedDict

from django.contrib.postgres.fields import ArrayField
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StrictBool, StrictInt, TypeAdapter, with_config

from campaigns import declarations, steps
from campaigns.authoring.kinds import KINDS
from campaigns.authoring.wording import quoted
from campaigns.perception import How, Mask
from campaigns.proposals import Proposal
from campaigns.refusals import Refusal
from campaigns.steps import Answer, Pause, Step
from combat.actions.plans import Plan
from combat.casting import zones
from combat.encounters.hazards import Placed
from combat.encounters.objectives import Aim
from combat.manifest import Controller, Participant, Relation
from combat.orders.book import StandingOrders
from packs.export import tables
from rules.builds import Build
from rules.conditions import Condition
from rules.grid import MAX_SIDE
from rules.health import Life
from rules.powers import Active
from rules.sheet import Overrides
from rules.sight import Atmospheric
from rules.terrain import Ground
from rules.time import DAY
from world.harm import FATAL_EXHAUSTION
from world.script import Conditions
from world.senses.records import FixedLight, Flame, Trace

# Below any ordinal that a clock gives, so that what comes back is older than what follows.
MAX_ORDINAL = 10**12
LAST_SECOND = 10**12
LONGEST_WAIT = 366 * DAY

Id = Annotated[str, Field(pattern=r"^[0-9a-f]{16}$")]
Ordinal = Annotated[int, Field(ge=0, le=MAX_ORDINAL)]
Side = Annotated[int, Field(ge=1, le=MAX_SIDE)]
Coordinate = Annotated[StrictInt, Field(ge=0, lt=MAX_SIDE)]
Cells = Annotated[list[tuple[Coordinate, Coordinate]], Field(max_length=MAX_SIDE**2)]
Numbers = dict[str, StrictInt]


def _within(value: Any) -> Iterator[Any]:
    yield value
    parts = value.__dict__ if isinstance(value, BaseModel) else value
    for each in parts.values() if isinstance(parts, dict) else parts if isinstance(parts, list | tuple) else ():
        yield from _within(each)


def _check_parts(parsed: BaseModel) -> None:
    """Steps and commands can hold further steps and commands, unparsed."""
    for part in _within(parsed):
        if isinstance(part, Proposal):
            _command(part.body, from_seat=False)
        elif isinstance(part, dict) and isinstance(part.get("step"), str):
            _step(part)


def _command(body: dict[str, Any], *, from_seat: bool = True) -> dict[str, Any]:
    """One that lasts is about the table and its log. Of those, only a note can wait within a game."""
    declared = declarations.COMMANDS.get(str(body.get("type")))
    if not declared or (declared.lasting and declared.name != "note") or (from_seat and declared.sender == "server"):
        raise ValueError(f"No command {quoted(body.get('type'))} can wait here")
    try:
        _check_parts(declarations.parse(declared, body))
    except Refusal as refusal:
        raise ValueError(f"The waiting command {quoted(declared.name)} is broken. {refusal.detail}") from None
    return body


def _step(stored: dict[str, Any]) -> Step:
    kind = steps.STEPS.get(str(stored.get("step")))
    if kind is None or (kind.answered is Pause.answered if issubclass(kind, Pause) else kind.run is Step.run):
        raise ValueError(f"There is no step {quoted(stored.get('step'))}")
    _check_parts(step := kind.model_validate(stored))
    return step


def _waits(stack: list[Any]) -> list[Any]:
    if not (stack and isinstance(stack[-1], Pause)):
        raise ValueError("The last step should be one that waits for a decision")
    return stack


class Queued(TypedDict):
    command: Annotated[dict[str, Any], AfterValidator(_command)]
    label: str


class Deed(TypedDict):
    kind: str
    doer: str
    victim: str
    act: str
    at: StrictInt
    day: StrictInt
    claimed: StrictBool
    guise: NotRequired[str]


class Milestone(TypedDict):
    kind: str
    at: StrictInt
    cause: str
    known: StrictBool


# Every JSON column but an authored row's `spec`, and the plain ones that hold less than their type allows.
SHAPES: dict[str, Any] = {
    "chapter.through": Ordinal,
    "character.build": Build | None,
    "character.conditions": list[Condition],
    "character.effects": list[Active],
    "character.exhaustion": Annotated[int, Field(le=FATAL_EXHAUSTION)],
    "character.guises": list[Mask],
    "character.life": Life,
    "character.overrides": Overrides,
    "character.spent": Numbers,
    "character.standing_orders": StandingOrders | None,
    "character.switches": dict[str, str],
    "clock.seconds": Annotated[int, Field(ge=0, le=LAST_SECOND)],
    "combatant.controller": Controller,
    "combatant.home_controller": Controller | Literal[""],
    "combatant.queued": Queued | None,
    "combatant.readied": Plan | None,
    "decision.answer": Answer | None,
    "decision.dice": list[Annotated[int, Field(ge=1)]],
    "decision.options": list[tuple[str, str]],
    "decision.seconds": Annotated[int, Field(ge=1, le=LONGEST_WAIT)],
    "emotion.until": Conditions,
    "encounter.hazards": list[Placed],
    "encounter.objectives": list[Aim],
    "encounter.relations": list[Relation],
    "encounter.started": Ordinal,
    "exit.remembered": dict[str, str],
    "fact.deed": Deed | Annotated[dict[str, Any], Field(max_length=0)],
    "feature.attempts": list[tuple[str, str, StrictBool]],
    "homebrew.data": dict[str, Any],
    "overlap.ahead": dict[str, tuple[StrictInt, StrictInt]],
    "perception.how": How,
    "prepared_encounter.survivors": list[Participant],
    "relationship.lately": Numbers,
    "relationship.milestones": list[Milestone],
    "request.heard_as": dict[str, str],
    "request.refused": Numbers,
    "resolution.stack": Annotated[list[Annotated[dict[str, Any], AfterValidator(_step)]], AfterValidator(_waits)],
    "room.atmospherics": list[Atmospheric],
    "room.flames": list[Flame],
    "room.height": Side,
    "room.lights": list[FixedLight],
    "room.terrain": dict[Ground, Cells],
    "room.traces": list[Trace],
    "room.walls": Cells,
    "room.width": Side,
    "room.zones": list[zones.Field],
    "schedule.held": Numbers,
}
# These are also read without their shape, so they are stored as it writes them, with every default filled in.
WRITTEN_OUT = {"character.guises", "encounter.hazards", "room.flames", "room.lights", "room.traces", "room.zones"}


@cache
def narrower(table: str) -> dict[str, TypeAdapter[Any]]:
    shapes = {name: SHAPES.get(f"{table}.{name}") for name in tables.columns(table)}
    shapes["spec"] = next((kind.spec for kind in KINDS.values() if tables.name_of(kind.model) == table), None)
    return {name: TypeAdapter(shape) for name, shape in shapes.items() if shape is not None}


@cache
def rows(table: str) -> TypeAdapter[list[tables.Row]]:
    fields = {
        name: (Required if tables.is_required(column) else NotRequired)[
            _type(column) | None if column.null else _type(column)
        ]
        for name, column in tables.columns(table).items()
    }
    row = with_config(ConfigDict(extra="forbid", strict=True))(TypedDict(table, fields))  # type: ignore[operator]
    return TypeAdapter(Annotated[list[row], Field(fail_fast=True)])  # type: ignore[arg-type, valid-type]


def _moment(text: str) -> str:
    datetime.fromisoformat(text)
    return text


def _type(column: "models.Field[Any, Any]") -> Any:
    if column.primary_key or column.is_relation:
        return Id
    if column.choices:
        return Literal[*(value for value, _ in column.flatchoices), *[""] * column.blank]
    match column:
        case ArrayField():
            sized = Field(min_length=column.size, max_length=column.size)
            return Annotated[list[_type(column.base_field)], sized]  # type: ignore[misc]
        case models.IntegerField():
            return Ordinal if column.name == "ordinal" else Annotated[int, _bounds(column)]
        case models.CharField() | models.TextField():
            return Annotated[str, Field(max_length=column.max_length)]
        case models.DateTimeField():
            return Annotated[str, AfterValidator(_moment)]
        case models.JSONField():
            # One that is not in `SHAPES` is at least the same kind of thing as its default.
            return column.default if column.default in (dict, list) else Any
    return {models.BooleanField: bool, models.FloatField: float}[type(column)]


def _bounds(column: "models.Field[Any, Any]") -> Any:
    least = max(each.limit_value for each in column.validators if isinstance(each, MinValueValidator))
    return Field(
        ge=least, le=min(each.limit_value for each in column.validators if isinstance(each, MaxValueValidator))
    )
