"""The keys that other parts of the game add to the `room` view."""

from collections.abc import Callable
from typing import Any

from campaigns.viewers import Viewer
from world.scene import Occupant, Scene

# The looker is None for a DM who sees everything.
type Reader = Callable[[Viewer, Scene, Occupant | None], Any]

ROOM_KEYS: dict[str, Reader] = {}


def room_key[R: Reader](name: str) -> Callable[[R], R]:
    def declare(reader: R) -> R:
        if ROOM_KEYS.setdefault(name, reader) is not reader:
            raise ValueError(f"The room's key {name!r} is declared twice.")
        return reader

    return declare
