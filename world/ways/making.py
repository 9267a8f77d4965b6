"""Making the room that an exit leads to, once."""

from random import Random
from typing import cast

from django.utils.text import slugify

from campaigns.fields import MAX_NAME
from campaigns.happenings import reacts
from campaigns.turn import Turn
from characters.compendium.library import SRD
from characters.models import Item
from rules import generation, terrain
from rules.generation import Setting, Sketch
from rules.grid import opposite
from rules.terrain import Biome
from world import stage
from world.doors import Door
from world.events import Entered, PassedBy
from world.models import Exit, LooseItem, Room
from world.scene import Scene
from world.ways.events import NextDoor


def setting_of(scene: Scene, door: Door) -> Setting:
    room = scene.room
    dark = "DARKNESS" in room.atmospherics
    return Setting(cast(Biome, room.biome), dark, door.direction, door.row.hint, door.row.depth)


def from_tables(turn: Turn, scene: Scene, door: Door) -> Scene:
    """The exit's id decides what is made, so that a rewind is no way to get a better room."""
    return install(turn, door.row, generation.sketch(setting_of(scene, door), _names(turn), Random(door.row.id)))


def install(turn: Turn, way: Exit, sketch: Sketch) -> Scene:
    """Put a described room behind an exit. If one is there already, that one stays."""
    if way.to_id is None:
        room = turn.save(_room(turn, way, sketch))
        back = opposite(Door.of(way, way.room_id).direction)
        way.to_id, way.arrive = room.id, list(room.grid.edge(back))
        turn.save(way)
        _furnish(turn, room, sketch)
        onward = {each.direction: each for each in sketch.onward if each.direction != back and way.depth}
        for each in onward.values():
            state, at = Exit.State.CLOSED if each.shut else Exit.State.OPEN, list(room.grid.edge(each.direction))
            turn.save(
                Exit(room=room, direction=each.direction, at=at, state=state, hint=each.hint, depth=way.depth - 1)
            )
        turn.refresh([], "room", "map")
        turn.flush()
    return stage.any_room(turn, way.to_id or "")


def _names(turn: Turn) -> set[str]:
    return {name.lower() for name in Room.objects.filter(campaign=turn.campaign).values_list("name", flat=True)}


def _room(turn: Turn, way: Exit, sketch: Sketch) -> Room:
    name = generation.unique(sketch.name[: MAX_NAME - 10], _names(turn))
    return Room(
        key=f"{slugify(name)[: MAX_NAME // 2]}-{way.id[:6]}",
        name=name,
        description=sketch.description,
        biome=sketch.biome,
        width=len(sketch.plan[0]),
        height=len(sketch.plan),
        walls=terrain.marked(sketch.plan, terrain.WALL),
        terrain=terrain.read(sketch.plan),
        acoustics=sketch.acoustics,
        atmospherics=["DARKNESS"] if sketch.dark else [],
    )


def _furnish(turn: Turn, room: Room, sketch: Sketch) -> None:
    x, y = room.grid.edge("up")
    for info in map(SRD.item, sketch.items):
        item = turn.save(Item(slug=info.slug, name=info.name))
        turn.save(LooseItem(item=item, room=room, x=x, y=y))


@reacts(Entered, PassedBy)
def look_ahead(turn: Turn, entered: Entered) -> None:
    hero = stage.occupant(turn, entered.mover.id)
    for door in hero.scene.doors if hero else ():
        if not door.beyond and not door.row.awaited:
            door.row.awaited = True
            turn.save(door.row)
            turn.notify(NextDoor(exit=door.row.id))
