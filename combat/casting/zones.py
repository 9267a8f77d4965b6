"""Areas that stay in a room, and what they do to those who come and go."""

from collections.abc import Callable

from pydantic import BaseModel

from campaigns.happenings import reacts
from campaigns.ids import new_id
from campaigns.steps import Step
from campaigns.turn import Turn
from characters import rolls
from combat import economy
from combat.casting import outcomes, targets
from combat.casting.events import ZoneChanged
from combat.casting.use import Use, branch, performs
from rules import areas
from rules.activities import Effect, Plain, Zone
from rules.grid import Cell
from world import effects, stage
from world.effects import CastingEnded
from world.events import Arrived, Departed, Leaving, Moved
from world.models import Room
from world.scene import Occupant, Scene
from world.walking import AVOIDED, Walk


class Field(BaseModel):
    """A zone as a room stores it. `name`, `cells` and `difficult` are read by the room's view and by walkers."""

    id: str
    name: str
    cells: list[Cell]
    centre: Cell
    # Where its user stood when it was last placed.
    origin: Cell = (0, 0)
    difficult: bool
    zone: Zone
    use: Use
    expires: int | None
    # Where each of those inside last stood, and the turn in which it last did something to them.
    inside: dict[str, Cell] = {}
    struck: dict[str, str] = {}


def fields(scene: Scene) -> list[Field]:
    return [Field.model_validate(each) for each in scene.room.zones]


def _store(turn: Turn, scene: Scene, kept: list[Field]) -> None:
    scene.room.zones = [each.model_dump(mode="json") for each in kept]
    turn.save(scene.room)


def _tell(turn: Turn, scene: Scene, field: Field, change: str) -> None:
    scene.refresh(turn, "room")
    seeing = [each for each in scene.occupants if each.id == field.use.user or any(map(each.sees_cell, field.cells))]
    scene.emit(turn, ZoneChanged(name=field.name, change=change), seeing)


@performs("zone")
def lay(turn: Turn, use: Use, user: Occupant, zone: Zone, caught: list[Occupant]) -> None:
    if use.casting and not effects.bearers(turn, use.casting):
        return
    field = Field(
        id=new_id(),
        name=zone.name or use.name,
        cells=list(use.cells or [use.at or user.at]),
        centre=use.at or user.at,
        origin=user.at,
        difficult=zone.difficult,
        zone=zone,
        use=use,
        expires=outcomes.expiry(use, user, zone.seconds),
        # Those on whom it falls as it appears have had their once for this turn.
        struck={each.id: economy.moment(each) or turn.key for each in caught if use.cells and each != user},
    )
    _store(turn, user.scene, [*fields(user.scene), field])
    _tell(turn, user.scene, field, "takes hold")
    turn.push(Settle(room=user.scene.id, fresh=field.id))


@performs("move_zone")
def carry(turn: Turn, use: Use, user: Occupant, outcome: Plain, _: list[Occupant]) -> None:
    for field in fields(user.scene):
        if (field.use.power, field.use.source) == (use.power, use.source):
            if use.cells:
                field.use, field.origin = field.use.model_copy(update={"at": use.at, "cells": use.cells}), user.at
            _move(turn, user.scene, field, use.at or user.at)


def drift(turn: Turn, user: Occupant) -> None:
    for field in (each for each in fields(user.scene) if each.zone.drift and each.use.user == user.id):
        _move(turn, user.scene, field, areas.shoved(user.scene.grid, user.at, field.centre, field.zone.drift, set()))


def _place(scene: Scene, field: Field, to: Cell) -> None:
    x, y = field.use.at or field.centre
    moved = ((to[0] + cell[0] - x, to[1] + cell[1] - y) for cell in field.use.cells or [(x, y)])
    field.cells, field.centre = list(filter(scene.grid.holds, moved)), to


def _move(turn: Turn, scene: Scene, field: Field, to: Cell) -> None:
    """The area keeps the shape that it was laid with."""
    _place(scene, field, to)
    _store(turn, scene, [field if each.id == field.id else each for each in fields(scene)])
    _tell(turn, scene, field, "moves")
    turn.push(Settle(room=scene.id))


def _strike(turn: Turn, field: Field, who: Occupant, moment: str) -> None:
    now = economy.moment(who) or turn.key
    quelled = "magic" in field.use.tags and "ANTIMAGIC" in who.scene.room.atmospherics
    if moment in field.zone.at and not quelled and (moment == "step" or field.struck.get(who.id) != now):
        field.struck[who.id] = now
        branch(turn, field.use.model_copy(update={"lingering": True}), field.zone.do, [who.id])


def visit(turn: Turn, who: Occupant, moment: str) -> None:
    """The start or end of someone's turn, for each zone that they are in."""
    all_fields = fields(who.scene)
    for field in (each for each in all_fields if who.id in each.inside):
        _strike(turn, field, who, moment)
        _store(turn, who.scene, all_fields)


class Settle(Step, frozen=True):
    """Work out afresh who is in each zone. Those caught by a `fresh` one have not entered it."""

    room: str
    fresh: str = ""

    def run(self, turn: Turn) -> None:
        scene = stage.scene(turn, self.room)
        if scene is None:
            return
        all_fields, changes = fields(scene), []
        for field in all_fields:
            changes += self._settle(turn, scene, field)
        _store(turn, scene, all_fields)
        for field, character, entered in changes:
            _affect(turn, field, character, entered=entered)

    def _settle(self, turn: Turn, scene: Scene, field: Field) -> list[tuple[Field, str, bool]]:
        user = stage.occupant(turn, field.use.user)
        if field.use.around:
            here = user if user and user.scene is scene else None
            cells = sorted(areas.cells(scene.grid, "emanation", field.use.around, here.at, here.at)) if here else []
            if cells != field.cells:
                field.cells = cells
                scene.refresh(turn, "room")
        elif field.zone.follows and user and user.scene is scene and user.at != field.origin:
            (x, y), (dx, dy) = field.centre, (user.at[0] - field.origin[0], user.at[1] - field.origin[1])
            _place(scene, field, (x + dx, y + dy))
            field.origin = user.at
            scene.refresh(turn, "room")
        before = field.inside
        inside = [each for each in scene.occupants if each.at in field.cells and not each.dead]
        inside = [each for each in inside if not user or targets.counts(field.zone.who, user, each)]
        inside = [each for each in inside if not (field.zone.ground and each.sheet.flies)]
        field.inside = {each.id: each.at for each in inside}
        for each in inside if field.id != self.fresh else ():
            if each.id not in before:
                _strike(turn, field, each, "enter")
            if before.get(each.id) != each.at:
                _strike(turn, field, each, "step")
        return [(field, each, each in field.inside) for each in sorted(before.keys() ^ field.inside.keys())]


def _affect(turn: Turn, field: Field, character: str, *, entered: bool) -> None:
    who, zone = stage.occupant(turn, character), field.zone
    if who and not entered:
        effects.end(turn, who, lambda each: each.zone == field.id)
    elif who and (zone.conditions or zone.traits):
        felt = outcomes.susceptible(field.use, stage.occupant(turn, field.use.user) or who, who, zone.conditions)
        effect = Effect(kind="effect", name=field.name, conditions=felt, traits=zone.traits)
        inside = outcomes.active(field.use, who, effect)
        effects.give(turn, who, inside.model_copy(update={"zone": field.id, "expires": field.expires}))


def clear(turn: Turn, scene: Scene, ends: Callable[[Field], bool]) -> None:
    for field in filter(ends, fields(scene)):
        _store(turn, scene, [each for each in fields(scene) if each.id != field.id])
        for character in field.inside:
            _affect(turn, field, character, entered=False)
        _tell(turn, scene, field, "fades")


def with_zones(turn: Turn) -> list[Scene]:
    rooms = turn.fetch(Room.objects.exclude(zones=[]))
    return [scene for room in rooms if (scene := stage.scene(turn, room.id))]


@reacts(CastingEnded)
def clear_the_spell(turn: Turn, ended: CastingEnded) -> None:
    for scene in with_zones(turn):
        clear(turn, scene, lambda field: field.use.casting == ended.casting)


@reacts(Leaving)
def break_the_walk(turn: Turn, leaving: Leaving) -> None:
    """A walk stops for a moment on each cell where a zone has something to say, so that none is crossed for free."""
    walker = stage.occupant(turn, leaving.character)
    for field in fields(walker.scene) if walker else ():
        assert walker
        arrived = walker.at in field.cells and field.inside.get(walker.id) != walker.at and not field.use.around
        if arrived and ("step" in field.zone.at or walker.id not in field.inside):
            turn.push(Settle(room=walker.scene.id))
            return


@reacts(Leaving)
def bar_the_way(turn: Turn, leaving: Leaving) -> None:
    walker = stage.occupant(turn, leaving.character)
    for field in fields(walker.scene) if walker else ():
        assert walker
        if field.zone.bars and leaving.to in field.cells and walker.at not in field.cells:
            tags = rolls.tags_of(walker, walker)
            if any(each.holds(tags) for each in field.zone.bars):
                turn.push(Barred(character=walker.id, by=field.name))


def _barriers(walker: Occupant) -> list[Cell]:
    """A walk goes round what would stop it, if it can."""
    barring = [each for each in fields(walker.scene) if each.zone.bars and walker.at not in each.cells]
    tags = rolls.tags_of(walker, walker) if barring else frozenset()
    return [cell for field in barring if any(each.holds(tags) for each in field.zone.bars) for cell in field.cells]


AVOIDED.append(_barriers)


class Barred(Step, frozen=True):
    """The rest of a walk is given up."""

    character: str
    by: str

    def run(self, turn: Turn) -> None:
        turn.stack[:] = [
            each for each in turn.stack if not (isinstance(each, Walk) and each.character == self.character)
        ]
        if walker := stage.occupant(turn, self.character):
            outcomes.tell(turn, walker, "are", f"held back by {self.by}")


@reacts(Moved, Arrived, Departed)
def follow(turn: Turn, event: Moved | Arrived | Departed) -> None:
    mover = stage.occupant(turn, event.mover.id)
    scene = stage.scene(turn, event.room) if not isinstance(event, Moved) else mover.scene if mover else None
    if scene and scene.room.zones:
        turn.push(Settle(room=scene.id))
    if mover and isinstance(event, Arrived):
        _bring_along(turn, mover)


def _bring_along(turn: Turn, mover: Occupant) -> None:
    """An emanation goes from room to room with whoever it surrounds."""
    for scene in (each for each in with_zones(turn) if each is not mover.scene):
        own = [each for each in fields(scene) if each.use.around and each.use.user == mover.id]
        if own:
            _store(turn, scene, [each for each in fields(scene) if each not in own])
            for field in own:
                field.use = field.use.model_copy(update={"room": mover.scene.id})
            _store(turn, mover.scene, [*fields(mover.scene), *own])
            scene.refresh(turn, "room")
            turn.push(Settle(room=mover.scene.id))
