from campaigns import clock, refusals
from campaigns.declarations import Choices, Command, command
from campaigns.events import roll_data
from campaigns.fields import Ref
from campaigns.gates import DEED, Cost
from campaigns.happenings import Event, Line
from campaigns.perception import Eye, Who
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from rules.dice import Roll
from rules.grid import CELL_FEET
from rules.time import MINUTE
from rules.wording import sentence
from world import effects, hidden, knowledge, stage
from world.hidden import Hidden
from world.knowledge import Kind
from world.scene import Occupant
from world.senses import noticing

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


class Pointed(Event, frozen=True):
    by: Who

    def tell(self, eye: Eye) -> Line:
        return Line(f"{eye.does(self.by, 'point')} it out.")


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
        test = noticing.search_test(searcher)
        roll = test.roll(turn.dice)
        effects.lapse(turn, searcher, "check", test.counted)
        scene.emit(turn, Searched(by=searcher.who, roll=roll), scene.witnesses(searcher))
        found = [noticing.reveal(turn, searcher, each) for each in hidden.things_in(scene) if roll.total >= each.dc]
        if not noticing.flush_out(turn, searcher, roll.total) and not any(found):
            scene.emit(turn, FoundNothing(by=searcher.who), [searcher])
        clock.spend(turn, [searcher.id], SEARCHING.minutes * MINUTE)

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        searcher = stage.actor(viewer)
        return None if knowledge.knows(viewer, searcher.id, Kind.SEARCHED, _today(searcher)) else {}


def _to_show(shower: Occupant) -> dict[str, Hidden | Occupant]:
    """What someone has found here. Whether the others know of it too is not theirs to tell."""
    things = (each for each in hidden.things_in(shower.scene) if each.known_to(shower.viewer, shower.id))
    hiders = (each for each in shower.scene.occupants if each.placement.stealth is not None and shower.sees(each))
    found: list[Hidden | Occupant] = [*things, *(each for each in hiders if each != shower)]
    return {each.id: each for each in found}


def _audience(shower: Occupant, to: Occupant | None) -> list[Occupant]:
    """Those who can see a gesture, or feel a hand on their arm."""
    others = [to] if to else [each for each in shower.scene.occupants if each != shower and each.row.playable]
    near = (each for each in others if each.sees(shower) or each.feet_to(shower) <= CELL_FEET)
    return [each for each in near if each.aware]


@command("show", label="Point out", costs=DEED)
class Show(Command):
    """Point out something hidden that you have found, to one person or to every hero who can see you."""

    thing: Ref
    to: Ref | None = None

    def run(self, turn: Turn) -> None:
        shower = stage.actor(turn)
        scene, thing = shower.scene, _to_show(shower).get(self.thing)
        if thing is None:
            raise refusals.not_found("hidden thing here")
        to = scene.named(self.to, filter(shower.sees, scene.occupants)) if self.to else None
        if to == shower:
            raise Refusal("self_target", "You know of it already.")
        scene.emit(turn, Pointed(by=shower.who), [shower])
        for each in _audience(shower, to):
            if isinstance(thing, Hidden):
                noticing.reveal(turn, each, thing, shown_by=shower)
            elif thing.hidden_from(each):
                noticing.spot(turn, each, thing)

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        shower = stage.actor(viewer)
        scene = shower.scene
        others = scene.labels(each for each in scene.occupants if each != shower and each.up and shower.sees(each))
        found = _to_show(shower).values() if others else ()
        things = {each.id: sentence(each.name) for each in found if isinstance(each, Hidden)}
        things |= scene.labels(e for e in found if isinstance(e, Occupant) and e.row.playable != shower.row.playable)
        return {"thing": things, "to": others} if things else None
