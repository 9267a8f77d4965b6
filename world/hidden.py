"""Everything in a room that must be noticed before it is known, whatever kind of thing it is."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from campaigns.viewers import Viewer
from rules.grid import Cell
from world import doors, knowledge
from world.knowledge import Kind
from world.scene import Scene


@dataclass(frozen=True)
class Hidden:
    id: str
    at: Cell
    dc: int
    # To follow "You notice", such as "a tripwire".
    name: str
    kind: Kind = Kind.FOUND

    def known_to(self, viewer: Viewer, character_id: str) -> bool:
        return knowledge.knows(viewer, character_id, self.kind, self.id)


def _exits(scene: Scene) -> list[Hidden]:
    ways = (door for door in scene.doors if door.row.hidden)
    return [Hidden(e.row.id, e.at, e.row.dc, f"a hidden way {doors.way(e.direction)}", Kind.EXIT) for e in ways]


def _items(scene: Scene) -> list[Hidden]:
    return [Hidden(e.item_id, e.at, e.dc, f"a hidden {e.item.name}") for e in scene.loose_items() if e.hidden]


# Each lists one kind of hidden thing in a room, found or not.
HIDING: list[Callable[[Scene], Iterable[Hidden]]] = [_exits, _items]


def things_in(scene: Scene) -> list[Hidden]:
    things = [thing for listing in HIDING for thing in listing(scene)]
    knowledge.preload(scene.viewer, (thing.id for thing in things))
    return things
