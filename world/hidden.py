"""Everything in a room that must be noticed before it is known, whatever kind of thing it is."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from campaigns.viewers import Viewer
from rules.grid import Cell
from world import knowledge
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


# Each lists one kind of hidden thing in a room, found or not.
HIDING: list[Callable[[Scene], Iterable[Hidden]]] = []


def things_in(scene: Scene) -> list[Hidden]:
    return [thing for listing in HIDING for thing in listing(scene)]
