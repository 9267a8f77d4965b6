"""Short lines that say what has happened in a room, for as long as it shows."""

from typing import Annotated

from pydantic import Field, StringConstraints

from campaigns.authoring.parts import RoomKey
from campaigns.fields import Phrase
from campaigns.happenings import Event, Line
from campaigns.ids import new_id
from campaigns.perception import Eye
from campaigns.turn import Turn
from rules.time import MINUTE
from world import stage
from world.models import Room
from world.scene import Occupant, Scene
from world.script import Consequence, Occasion, consequence
from world.senses import records
from world.senses.records import Trace

MINUTES = 24 * 60
MAX_MINUTES = 365 * MINUTES
# The oldest make way for more.
MAX_TRACES = 10

Text = Annotated[Phrase, StringConstraints(min_length=1)]


class TracesSeen(Event, frozen=True):
    entry_type = "trace"
    importance = 3
    texts: tuple[str, ...]

    def tell(self, eye: Eye) -> Line:
        return Line(" ".join(self.texts), {"traces": list(self.texts)})


def add(turn: Turn, scene: Scene, text: str, minutes: int = MINUTES) -> None:
    """Anyone who can see the room will read it, so it names nobody. The same line again only lasts longer."""
    until, old = turn.clock.seconds + minutes * MINUTE, records.traces(scene.room)
    new = Trace(id=new_id(), text=text, until=max([until, *(each.until for each in old if each.text == text)]))
    records.store(turn, scene.room, traces=[*(each for each in old if each.text != text), new][-MAX_TRACES:])
    turn.refresh([each.id for each in scene.occupants if each.sees_room], "room")


def rewrite(turn: Turn, room: Room, texts: list[str]) -> None:
    """The DM's edit. A line that stays keeps its time, and a new one has a day."""
    old, until = {each.text: each for each in records.traces(room)}, turn.clock.seconds + MINUTES * MINUTE
    kept = [old.get(text) or Trace(id=new_id(), text=text, until=until) for text in dict.fromkeys(texts)]
    records.store(turn, room, traces=kept)


def show(turn: Turn, scene: Scene, lookers: list[Occupant]) -> None:
    if scene.room.traces and (seeing := [each for each in lookers if each.sees_room]):
        scene.emit(turn, TracesSeen(texts=tuple(each.text for each in records.traces(scene.room))), seeing)


@consequence("trace")
class LeaveTrace(Consequence, frozen=True):
    """Add a line to a room's description, for a while."""

    text: Text
    minutes: int = Field(MINUTES, ge=1, le=MAX_MINUTES, description="How long it shows.")
    room: RoomKey | None = Field(None, description="By default, where this happens.")

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        named = turn.fetch(Room.objects.filter(key=self.room)) if self.room else []
        scene = stage.scene(turn, named[0].id) if named else None if self.room else occasion.where(turn)
        if scene:
            add(turn, scene, self.text, self.minutes)
