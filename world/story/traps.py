"""Traps: unknown until noticed or sprung."""

from collections.abc import Callable, Iterator
from typing import Self

from pydantic import Field

from campaigns.authoring.kinds import Lookup, Spec, authored
from campaigns.authoring.parts import MAX_LISTED, Cell, Dc, ItemKey, Path, RoomKey
from campaigns.fields import Name, Prose
from campaigns.happenings import Event, Line, reacts
from campaigns.perception import Eye, Who
from campaigns.steps import Step
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from rules.grid import Direction
from rules.time import MINUTE
from world import hidden, knowledge, script, stage, walking
from world.events import Stepped, UsingExit
from world.hidden import Hidden
from world.knowledge import Kind
from world.models import Feature, Trap
from world.scene import Occupant, Scene
from world.script import Consequence, Consequences, Occasion, consequence
from world.senses import noticing
from world.story import cues, features, rows
from world.story.calls import Tested
from world.story.rows import FeatureKey, TrapKey


@authored(Trap, icon="triangle-alert", group="Places")
class TrapSpec(Spec, frozen=True):
    """A hidden danger, set off by stepping on a cell, using an exit or meddling with a feature."""

    name: Name = Field(description="To follow “You notice”, such as “a tripwire”.")
    room: RoomKey
    cells: tuple[Cell, ...] = Field((), max_length=MAX_LISTED, description="Stepping on one sets it off.")
    exit: Direction | None = Field(None, description="Opening or using this room's exit in that direction sets it off.")
    feature: FeatureKey | None = Field(None, description="Any interaction with it sets it off.")
    secret: Prose = Field("", description="For the DM alone.")
    dc: Dc = Field(15, title="DC to notice")
    skill: Tested = Field("sleight-of-hand", title="Skill to disarm")
    disarm_dc: Dc = Field(15, title="DC to disarm", description="A failure sets it off.")
    tool: ItemKey | None = Field(None, description="What disarming it takes, such as thieves' tools.")
    text: Prose = Field("", description="What onlookers read as it goes off.")
    then: Consequences = Field(min_length=1, description="The actor is whoever set it off.")
    resets: int | None = Field(None, ge=0, le=100_000, description="Minutes until it is ready again. By default never.")
    anyone: bool = Field(False, description="NPCs and monsters set it off too.")

    def faults(self, lookup: Lookup) -> Iterator[tuple[Path, str]]:
        if sum(map(bool, [self.cells, self.exit, self.feature])) != 1:
            yield ("cells",), "A trap has one trigger: cells, an exit or a feature."
        if self.feature and (feature := lookup("feature", self.feature)) and feature.room != self.room:
            yield ("feature",), "That feature is in another room."

    def objections(self, turn: Turn, row: Trap, before: Self | None) -> Iterator[tuple[Path, str, str]]:
        if self.exit and all(door.direction != self.exit for door in stage.any_room(turn, self.room).doors):
            yield ("exit",), "no_way", f"That room has no exit {self.exit}."

    def saved(self, turn: Turn, row: Trap, before: Self | None) -> None:
        self.deleting(turn, row)

    def deleting(self, turn: Turn, row: Trap) -> None:
        _refresh(turn, row)
        cues.after_an_edit(turn)

    def notes(self, viewer: Viewer, row: Trap) -> dict[str, list[str]]:
        scene = stage.scene(viewer, row.room_id)
        gone = ["Its trigger is gone, so nothing can set it off."] if scene and not cells_of(row, scene) else []
        return {"Status": [state_of(viewer, row).capitalize(), *gone]}


class TrapSprung(Event, frozen=True):
    entry_type = "trap"
    stale = ("room",)
    importance = 7
    by: Who
    name: str
    text: str

    def tell(self, eye: Eye) -> Line:
        return Line(f"{eye.does(self.by, 'set')} off {self.name}. {self.text}".strip(), {"id": eye.id(self.by)})


def spec_of(trap: Trap) -> TrapSpec:
    return rows.written(TrapSpec, trap)


def state_of(viewer: Viewer, trap: Trap) -> str:
    if trap.disarmed:
        return "disarmed"
    resets = spec_of(trap).resets
    ready = trap.sprung_at is None or (resets is not None and viewer.clock.seconds >= trap.sprung_at + resets * MINUTE)
    return "armed" if ready else "sprung"


def _load(viewer: Viewer, room_id: str) -> list[Trap]:
    return viewer.fetch(Trap.objects.filter(room=room_id))


def traps_in(scene: Scene) -> list[Trap]:
    return scene.viewer.once(_load, scene.id) if cues.awaited(scene.viewer, f"trap:{scene.id}") else []


def _waiting_for(viewer: Viewer) -> Iterator[str]:
    return (f"trap:{each.room_id}" for each in viewer.fetch(Trap.objects.all()))


cues.WAITING.append(_waiting_for)


def _armed(scene: Scene) -> list[Trap]:
    return [each for each in traps_in(scene) if state_of(scene.viewer, each) == "armed"]


def cells_of(trap: Trap, scene: Scene) -> list[Cell]:
    """None, if its exit or feature is gone."""
    spec = spec_of(trap)
    if spec.feature:
        return [features.spec_of(each).at for each in features.features_in(scene) if each.key == spec.feature]
    return [door.at for door in scene.doors if door.direction == spec.exit] if spec.exit else list(spec.cells)


def _hidden_in(scene: Scene) -> Iterator[Hidden]:
    for trap in _armed(scene):
        yield from (Hidden(trap.id, at, spec_of(trap).dc, spec_of(trap).name) for at in cells_of(trap, scene))


hidden.HIDING.append(_hidden_in)


def known_to(looker: Occupant) -> list[Trap]:
    here = traps_in(looker.scene)
    knowledge.preload(looker.viewer, (each.id for each in here))
    return [each for each in here if knowledge.knows(looker.viewer, looker.id, Kind.FOUND, each.id)]


def _known_dangers(walker: Occupant) -> list[Cell]:
    armed = (each for each in known_to(walker) if state_of(walker.viewer, each) == "armed")
    return [cell for each in armed for cell in spec_of(each).cells]


walking.AVOIDED.append(_known_dangers)


def _refresh(turn: Turn, trap: Trap) -> None:
    scene = stage.scene(turn, trap.room_id)
    here = scene.occupants if scene else []
    turn.refresh([each.id for each in here if knowledge.knows(turn, each.id, Kind.FOUND, trap.id)], "room")


def disarm(turn: Turn, trap: Trap) -> None:
    trap.disarmed = True
    turn.save(trap)
    _refresh(turn, trap)


class Spring(Step, frozen=True):
    trap: str
    victim: str

    def run(self, turn: Turn) -> None:
        victim = stage.occupant(turn, self.victim)
        trap = next((each for each in _armed(victim.scene) if each.id == self.trap), None) if victim else None
        if not victim or not trap:
            return
        spec, witnesses = spec_of(trap), victim.scene.witnesses(victim)
        trap.sprung_at = turn.clock.seconds
        turn.save(trap)
        for each in witnesses:
            knowledge.learn(turn, each.id, Kind.FOUND, trap.id)
        _refresh(turn, trap)
        victim.scene.emit(turn, TrapSprung(by=victim.who, name=spec.name, text=spec.text), witnesses)
        script.play(turn, spec.then, Occasion(cause=spec.name).about(victim))


class PullUp(Step, frozen=True):
    """Ends the walk of someone who has just noticed a trap, since their way was chosen without it."""

    def run(self, turn: Turn) -> None:
        """Being pushed is what stops a walk."""


def _set_off(turn: Turn, character_id: str, triggered: Callable[[TrapSpec, Occupant], bool]) -> bool:
    victim = stage.occupant(turn, character_id)
    if victim is None:
        return False
    wary = (each for each in _armed(victim.scene) if victim.row.playable or spec_of(each).anyone)
    sprung = [Spring(trap=each.id, victim=victim.id) for each in wary if triggered(spec_of(each), victim)]
    turn.push(*sprung)
    return bool(sprung)


@reacts(Stepped)
def tread(turn: Turn, stepped: Stepped) -> None:
    def underfoot(spec: TrapSpec, victim: Occupant) -> bool:
        return stepped.at in spec.cells and not victim.sheet.flies

    walker = stage.occupant(turn, stepped.character)
    if not _set_off(turn, stepped.character, underfoot) and walker and walker.row.playable and _armed(walker.scene):
        dangers = _known_dangers(walker)
        noticing.glance(turn, walker, _hidden_in(walker.scene))
        if _known_dangers(walker) != dangers:
            turn.push(PullUp())


@reacts(UsingExit)
def try_the_door(turn: Turn, using: UsingExit) -> None:
    def guards_it(spec: TrapSpec, victim: Occupant) -> bool:
        return any(door.row.id == using.exit and door.direction == spec.exit for door in victim.scene.doors)

    _set_off(turn, using.character, guards_it)


def meddle(turn: Turn, actor: Occupant, feature: Feature) -> bool:
    """Returns whether a trap on the feature goes off."""
    return _set_off(turn, actor.id, lambda spec, _: spec.feature == feature.key)


@consequence("disarm")
class DisarmTrap(Consequence, frozen=True):
    """Make a trap safe for good, as a hidden lever would."""

    trap: TrapKey

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        if trap := rows.by_key(turn, Trap, self.trap):
            disarm(turn, trap)
