"""The shapes of what a room's row keeps of light and of the past."""

from typing import Annotated

from pydantic import BaseModel, Field

from campaigns.authoring.parts import Cell, Part
from campaigns.fields import Name
from campaigns.turn import Turn
from rules.light import MAX_RADIUS
from world.models import Room

Radius = Annotated[int, Field(ge=0, le=MAX_RADIUS)]


class FixedLight(Part, frozen=True):
    """A light that is part of a room, such as a hearth."""

    name: Name = "Light"
    at: Cell
    bright: Radius = Field(20, description="The radius of its bright light, in feet.")
    dim: Radius = Field(20, description="How much farther its dim light goes.")


class Flame(BaseModel, frozen=True):
    """An item that is alight, in someone's hand or else on a cell."""

    item: str
    name: str
    bright: int
    dim: int
    bearer: str | None
    at: tuple[int, int]
    heading: tuple[int, int] | None = None
    # The second at which it goes out.
    until: int | None = None


class Trace(BaseModel, frozen=True):
    id: str
    text: str
    until: int


def flames(room: Room) -> list[Flame]:
    return [Flame.model_validate(each) for each in room.flames]


def traces(room: Room) -> list[Trace]:
    return [Trace.model_validate(each) for each in room.traces]


def store(turn: Turn, room: Room, *, flames: list[Flame] | None = None, traces: list[Trace] | None = None) -> None:
    if flames is not None:
        room.flames = [each.model_dump(mode="json") for each in flames]
    if traces is not None:
        room.traces = [each.model_dump(mode="json") for each in traces]
    room.fades_at = min((each["until"] for each in room.flames + room.traces if each["until"]), default=None)
    turn.save(room)
