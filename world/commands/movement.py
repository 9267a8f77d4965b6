from typing import ClassVar

from pydantic import Field

from campaigns import refusals
from campaigns.declarations import Choices, Command, command
from campaigns.gates import DEED
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from rules import conditions
from rules.grid import CELL_FEET, Cell
from world import stage, walking
from world.doors import Door
from world.models import Exit
from world.scene import Occupant


@command("move", costs=DEED)
class Move(Command):
    """Walk to a cell of this room."""

    to: Cell

    def run(self, turn: Turn) -> None:
        walker = stage.actor(turn)
        if not walker.scene.grid.holds(self.to):
            raise Refusal("no_way", "That is a wall, or outside the room.")
        if self.to == walker.at:
            raise Refusal("no_way", "You are there already.")
        if self.to in walker.sees_taken():
            raise Refusal("occupied", "Someone is standing there.")
        walking.set_off(turn, walker, [self.to])

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        return {} if conditions.can_move(stage.actor(viewer).conditions) else None


def _known_doors(actor: Occupant) -> list[Door]:
    return [door for door in actor.scene.doors if door.known_to(actor.viewer, actor.id)]


class AtAnExit(Command):
    # The states in which an exit is offered for this command.
    offered: ClassVar[tuple[str, ...]]

    exit: str = Field(description="An exit's id, or its direction.")

    def walk_to_it(self, turn: Turn) -> tuple[Occupant, Door]:
        actor = stage.actor(turn)
        door = next((door for door in _known_doors(actor) if self.exit in (door.row.id, door.direction)), None)
        if door is None:
            raise refusals.not_found("exit")
        if door.row.state == Exit.State.LOCKED:
            raise Refusal("locked", "It is locked.")
        walking.set_off(turn, actor, actor.scene.grid.within(door.at, CELL_FEET), to_an_exit=True)
        return actor, door

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        doors = [door for door in _known_doors(stage.actor(viewer)) if door.row.state in cls.offered]
        return {"exit": {door.row.id: door.direction.capitalize() for door in doors}} if doors else None


@command("go", costs=DEED)
class Go(AtAnExit):
    """Leave by an exit, opening it if it is shut."""

    offered = (Exit.State.OPEN, Exit.State.CLOSED)

    def run(self, turn: Turn) -> None:
        actor, door = self.walk_to_it(turn)
        walking.check_mobile(actor)
        turn.push(
            walking.Swing(character=actor.id, exit=door.row.id, opened=True),
            walking.PassThrough(character=actor.id, room=actor.scene.id, exit=door.row.id),
        )


class SwingAnExit(AtAnExit):
    def run(self, turn: Turn) -> None:
        actor, door = self.walk_to_it(turn)
        if door.row.state not in self.offered:
            raise Refusal("no_change", f"It is {door.row.state} already.")
        turn.push(walking.Swing(character=actor.id, exit=door.row.id, opened=door.row.state == Exit.State.CLOSED))


@command("open", costs=DEED)
class Open(SwingAnExit):
    """Open an exit without going through it."""

    offered = (Exit.State.CLOSED,)


@command("close", costs=DEED)
class Close(SwingAnExit):
    """Shut an exit."""

    offered = (Exit.State.OPEN,)
