"""What an author can do with exits, and ask of them."""

from typing import ClassVar, Literal

from pydantic import Field

from campaigns.authoring.parts import Part, RoomKey
from campaigns.happenings import reacts
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from rules.grid import Direction
from world import stage
from world.doors import Door
from world.models import Exit
from world.scene import Scene
from world.script import Condition, Consequence, Occasion, condition, consequence
from world.story import cues
from world.ways import locks
from world.ways.events import DoorMoved


def _room(viewer: Viewer, key: str | None, occasion: Occasion) -> Scene | None:
    try:
        return stage.any_room(viewer, key) if key else occasion.where(viewer)
    except Refusal:
        return None


class OfAnExit(Part, frozen=True):
    direction: Direction
    room: RoomKey | None = Field(None, description="The room that it leads out of. By default, where this happens.")

    def find(self, viewer: Viewer, occasion: Occasion) -> tuple[Scene, Door] | None:
        scene = _room(viewer, self.room, occasion)
        return (
            next(((scene, door) for door in scene.doors if door.direction == self.direction), None) if scene else None
        )


class MoveADoor(OfAnExit, Consequence, frozen=True):
    # The states in which there is something to do.
    applies: ClassVar[tuple[str, ...]]

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        found = self.find(turn, occasion)
        if found and found[1].row.state in self.applies and not found[1].row.broken:
            locks.change(turn, *found, self.clause)


@consequence("open")
class OpenExit(MoveADoor, frozen=True):
    """An exit opens, even a locked one."""

    applies = (Exit.State.CLOSED, Exit.State.LOCKED)


@consequence("close")
class CloseExit(MoveADoor, frozen=True):
    """An open exit closes."""

    applies = (Exit.State.OPEN,)


@consequence("lock")
class LockExit(MoveADoor, frozen=True):
    """An exit shuts and locks."""

    applies = (Exit.State.OPEN, Exit.State.CLOSED)


@consequence("unlock")
class UnlockExit(MoveADoor, frozen=True):
    """A locked exit is unlocked, and stays shut."""

    applies = (Exit.State.LOCKED,)


@consequence("reveal_exit")
class RevealExit(OfAnExit, Consequence, frozen=True):
    """A hidden exit is plain to everyone from now on."""

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        if found := self.find(turn, occasion):
            locks.lay_bare(turn, *found)


@condition("exit_is")
class ExitIs(OfAnExit, Condition, frozen=True):
    """An exit is open, closed, locked or broken."""

    state: Literal["open", "closed", "locked", "broken"] = "open"

    def holds(self, viewer: Viewer, occasion: Occasion) -> bool:
        found = self.find(viewer, occasion)
        return found is not None and (
            found[1].row.broken if self.state == "broken" else found[1].row.state == self.state
        )


@reacts(DoorMoved)
def tell_the_story(turn: Turn, moved: DoorMoved) -> None:
    cues.stir(turn)
