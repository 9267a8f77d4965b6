"""What edits of different kinds all have to respect."""

from typing import Annotated

from pydantic import Field

from campaigns.desk.editors import fault
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from rules.grid import MAX_SIDE, Cell
from world.models import Room

Coordinate = Annotated[int, Field(ge=0, lt=MAX_SIDE)]
Spot = tuple[Coordinate, Coordinate]


def on_the_floor(room: Room, cell: Cell, field: str) -> None:
    if not room.grid.holds(cell):
        detail = f"{list(cell)} is a wall, or outside {room.name}, which is {room.width} by {room.height} cells."
        raise fault(field, "no_way", detail)


def not_waiting(turn: Turn, room: Room) -> None:
    """A paused walk or blow counts on the floor and the people on it staying as they are."""
    if turn.is_held(room.id):
        raise Refusal("waiting", f"Play in {room.name} is waiting for a decision. Answer it at the table first.")
