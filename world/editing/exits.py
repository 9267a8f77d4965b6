from collections.abc import Collection
from typing import Any, cast

from django.db.models import CharField, QuerySet, Value
from django.db.models.functions import Concat
from pydantic import Field

from campaigns.desk.editors import Editor, Fields, Values, blaming, copy, fault
from campaigns.fields import Ref
from campaigns.turn import Turn
from rules.grid import Direction, opposite
from world import doors, stage
from world.editing import checks
from world.models import Exit, Knowledge, Room

MAX_DC = 40


class ExitFields(Fields):
    room: Ref = Field(default_factory=str)
    to: Ref = Field(default_factory=str)
    direction: Direction = Field("north", description="As seen from `room`.")
    at: checks.Spot | None = Field(None, description="Its cell in `room`. By default, the middle of that side.")
    arrive: checks.Spot | None = Field(None, description="Its cell in `to`.")
    state: Exit.State = Exit.State.OPEN
    hidden: bool = False
    dc: int = Field(15, ge=1, le=MAX_DC, description="To notice it while it is hidden.")


class NewExit(ExitFields):
    room: Ref
    to: Ref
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
        names = ("id", "key", "direction", "at", "arrive", "state", "hidden", "dc")
        return {name: getattr(row, name) for name in names} | {"room": row.room.key, "to": row.to.key}

    def title(self, row: Exit) -> str:
        return f"the way {row.direction} from {row.room.name} to {row.to.name}"

    def blank(self, turn: Turn, new: NewExit) -> Exit:
        near, far = _room(turn, "room", new.room), _room(turn, "to", new.to)
        at, arrive = near.grid.edge(new.direction), far.grid.edge(opposite(new.direction))
        return Exit(room_id=near.id, to_id=far.id, direction=new.direction, at=list(at), arrive=list(arrive))

    def write(self, turn: Turn, row: Exit, values: ExitFields, given: Collection[str]) -> None:
        near = _room(turn, "room", values.room if "room" in given else row.room_id)
        far = _room(turn, "to", values.to if "to" in given else row.to_id)
        if near.id == far.id:
            raise fault("to", "invalid", "An exit leads to another room.", 400)
        direction = values.direction if "direction" in given else cast(Direction, row.direction)
        sides = ("at", near, direction, row.room_id), ("arrive", far, opposite(direction), row.to_id)
        for field, room, facing, old_room in sides:
            if {"room", "to", "direction"}.intersection(given):
                _check_side_is_free(turn, row, room, facing)
            if field in given or room.id != old_room or direction != row.direction:
                cell = getattr(values, field) or room.grid.edge(facing)
                checks.on_the_floor(room, cell, field)
                setattr(row, field, list(cell))
        row.room_id, row.to_id, row.direction = near.id, far.id, direction
        copy(values, row, {"state", "hidden", "dc"}.intersection(given))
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
