from collections.abc import Collection
from typing import Any, Literal, cast

from django.db.models import CharField, QuerySet, Value
from django.db.models.functions import Concat
from pydantic import Field

from campaigns.desk.editors import Editor, Fields, Values, blaming, copy, fault
from campaigns.fields import Key, Name, Prose, Ref
from campaigns.turn import Turn
from characters.homebrew import library_of
from characters.models import Item
from rules import ways
from rules.grid import Direction, opposite
from world import doors, stage
from world.editing import checks
from world.models import Exit, Knowledge, Room

MAX_DC = 40
UNMADE = "a room not yet made"
PLAIN = ("state", "hidden", "dc", "name", "minutes", "lock_key", "pick_dc", "force_dc", "broken", "hint", "depth")


class ExitFields(Fields):
    room: Ref = Field(default_factory=str)
    to: Ref | None = Field(None, description="With none, a room is made when someone steps through.")
    direction: Direction = Field("north", description="As seen from `room`.")
    at: checks.Spot | None = Field(None, description="Its cell in `room`. By default, the middle of that side.")
    arrive: checks.Spot | None = Field(None, description="Its cell in `to`.")
    state: Exit.State = Exit.State.OPEN
    hidden: bool = False
    dc: int = Field(15, ge=1, le=MAX_DC, description="To notice it while it is hidden.")
    name: Name | Literal[""] = Field("", description="Within a sentence, such as “the iron gate”.")
    minutes: int = Field(0, ge=0, le=ways.MAX_EXIT_MINUTES, description="How long it takes to go this way.")
    lock_key: Key | Literal[""] = Field("", description="The key of the item that fits its lock, or an item's slug.")
    pick_dc: int = Field(ways.PICK_DC, ge=1, le=MAX_DC, description="Changing it clears a jammed lock.")
    force_dc: int = Field(ways.FORCE_DC, ge=1, le=MAX_DC)
    broken: bool = Field(False, description="A broken exit stands open. Shutting it here mends it.")
    hint: Prose = Field("", description="The first words about the room that is yet to be made.")
    depth: int = Field(ways.DEPTH, ge=0, le=ways.MAX_DEPTH, description="How many rooms may lie behind that one.")


class NewExit(ExitFields):
    room: Ref
    direction: Direction


class ExitRow(ExitFields):
    id: str
    key: str = Field(description="Its room's key and its direction, such as `taproom:north`.")


class Exits(Editor[Exit, ExitFields]):
    noun = "exit"
    model = Exit
    fields = ExitFields
    new_fields = NewExit
    shape = ExitRow

    def rows(self) -> QuerySet[Exit]:
        key = Concat("room__key", Value(":"), "direction", output_field=CharField())
        return Exit.objects.select_related("room", "to").annotate(key=key)

    def read(self, row: Any) -> Values:
        names = ("id", "key", "direction", "at", "arrive", *PLAIN)
        return {name: getattr(row, name) for name in names} | {
            "room": row.room.key,
            "to": row.to.key if row.to else None,
        }

    def title(self, row: Exit) -> str:
        return f"the way {row.direction} from {row.room.name} to {row.to.name if row.to else UNMADE}"

    def blank(self, turn: Turn, new: NewExit) -> Exit:
        near = _room(turn, "room", new.room)
        return Exit(room_id=near.id, direction=new.direction, at=list(near.grid.edge(new.direction)))

    def write(self, turn: Turn, row: Exit, values: ExitFields, given: Collection[str]) -> None:
        _place(turn, row, values, given)
        if "lock_key" in given and values.lock_key:
            _check_key(turn, values.lock_key)
        copy(values, row, set(PLAIN).intersection(given))
        if "state" in given:
            row.sealed_by, row.broken = "", row.broken and row.state == Exit.State.OPEN
        if row.broken:
            row.state, row.sealed_by = Exit.State.OPEN, ""
        if "pick_dc" in given:
            row.jams = 0
        turn.save(row)

    def delete(self, turn: Turn, row: Exit) -> None:
        turn.delete(row)
        Knowledge.objects.filter(subject=row.id).delete()


def _room(turn: Turn, field: str, ref: str) -> Room:
    with blaming(field):
        return stage.any_room(turn, ref).room


def _check_side_is_free(turn: Turn, row: Exit, room: Room, facing: Direction) -> None:
    """A player may name an exit by its direction alone."""
    if any(door.direction == facing and door.row.id != row.id for door in doors.doors_of(turn, room.id)):
        raise fault("direction", "exit_taken", f"{room.name} has a way {facing} already.")


def _place(turn: Turn, row: Exit, values: ExitFields, given: Collection[str]) -> None:
    near = _room(turn, "room", values.room if "room" in given else row.room_id)
    to = values.to if "to" in given else row.to_id
    far = _room(turn, "to", to) if to else None
    if far and near.id == far.id:
        raise fault("to", "invalid", "An exit leads to another room.", 400)
    if not far and values.arrive:
        raise fault("arrive", "invalid", "A room that is not yet made has no cells.", 400)
    direction = values.direction if "direction" in given else cast(Direction, row.direction)
    for field, room, facing, old_room in (
        ("at", near, direction, row.room_id),
        ("arrive", far, opposite(direction), row.to_id),
    ):
        if room is None:
            row.arrive = None
            continue
        if {"room", "to", "direction"}.intersection(given):
            _check_side_is_free(turn, row, room, facing)
        if field in given or room.id != old_room or direction != row.direction:
            cell = getattr(values, field) or room.grid.edge(facing)
            checks.on_the_floor(room, cell, field)
            setattr(row, field, list(cell))
    if row.to_id and (row.room_id, row.to_id) != (near.id, far.id if far else None):
        row.remembered = {}
    row.room_id, row.to_id, row.direction = near.id, far.id if far else None, direction


def _check_key(turn: Turn, key: str) -> None:
    if not Item.objects.filter(campaign=turn.campaign, key=key).exists():
        with blaming("lock_key"):
            library_of(turn).item(key)
