from dataclasses import replace

from campaigns import clock
from campaigns.declarations import Choices, Command, command
from campaigns.events import roll_data
from campaigns.gates import Cost
from campaigns.happenings import Event, Line
from campaigns.models.game import MINUTE
from campaigns.perception import Eye, Who
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import rolls
from rules.dice import Roll
from world import effects, knowledge, stage
from world.events import ExitNoticed
from world.knowledge import Kind
from world.scene import Occupant

SEARCHING = Cost(character=True, turn=True, minutes=10)


class Searched(Event, frozen=True):
    entry_type = "roll"
    stale = ("room",)
    by: Who
    roll: Roll

    def tell(self, eye: Eye) -> Line:
        text = f"{eye.does(self.by, 'search')} the room: {self.roll.arithmetic}."
        return Line(text, roll_data(self.roll, eye.label(self.by), you=eye.character == self.by.id))


class FoundNothing(Event, frozen=True):
    by: Who

    def tell(self, eye: Eye) -> Line:
        return Line(f"{eye.does(self.by, 'find')} nothing new.")


def _today(searcher: Occupant) -> str:
    return f"{searcher.scene.id}:{searcher.viewer.clock.day}"


@command("search", costs=SEARCHING)
class Search(Command):
    """Spend ten minutes looking for what is hidden here. Each character gets one try a day in each room."""

    def run(self, turn: Turn) -> None:
        searcher = stage.actor(turn)
        scene = searcher.scene
        if not knowledge.learn(turn, searcher.id, Kind.SEARCHED, _today(searcher)):
            raise Refusal("searched_already", "You have been over this room today. Someone else might see more.")
        test = rolls.check(searcher, "perception")
        groping = not searcher.sees_cell(searcher.at)
        roll = replace(test, label="Search", disadvantage=test.disadvantage or groping).roll(turn.dice)
        effects.lapse(turn, searcher, "check", test.counted)
        scene.emit(turn, Searched(by=searcher.who, roll=roll), scene.witnesses(searcher))
        found = [door for door in scene.doors if not door.known_to(turn, searcher.id) and roll.total >= door.row.dc]
        for door in found:
            knowledge.learn(turn, searcher.id, Kind.EXIT, door.row.id)
            scene.emit(turn, ExitNoticed(finder=searcher.who, direction=door.direction), [searcher])
        if not found:
            scene.emit(turn, FoundNothing(by=searcher.who), [searcher])
        clock.advance(turn, SEARCHING.minutes * MINUTE)

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        searcher = stage.actor(viewer)
        return None if knowledge.knows(viewer, searcher.id, Kind.SEARCHED, _today(searcher)) else {}
