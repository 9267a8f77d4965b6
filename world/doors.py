"""Exits, as they are from one side."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import cast

from django.db.models import Q

from campaigns.viewers import Viewer
from characters.models import Item
from rules.grid import Cell, Direction, opposite
from world import knowledge
from world.models import Exit


@dataclass(frozen=True)
class Door:
    row: Exit
    direction: Direction
    at: Cell
    # Empty while that room is not yet made.
    beyond: str

    @classmethod
    def of(cls, row: Exit, room_id: str) -> "Door":
        direction = cast(Direction, row.direction)
        if row.room_id == room_id:
            return cls(row, direction, (row.at[0], row.at[1]), row.to_id or "")
        assert row.arrive
        return cls(row, opposite(direction), (row.arrive[0], row.arrive[1]), row.room_id)

    @property
    def far_side(self) -> "Door":
        return Door.of(self.row, self.beyond)

    @property
    def called(self) -> str:
        """Within a sentence."""
        return self.row.name or f"the way {way(self.direction)}"

    @property
    def label(self) -> str:
        """Among choices."""
        return f"{self.direction.capitalize()}: {self.row.name}" if self.row.name else self.direction.capitalize()

    def key_among(self, items: Iterable[Item]) -> Item | None:
        fits = (item for item in items if self.row.lock_key in (item.key, item.slug))
        return next(fits, None) if self.row.lock_key else None

    def known_to(self, viewer: Viewer, character_id: str) -> bool:
        return not self.row.hidden or knowledge.knows(viewer, character_id, knowledge.Kind.EXIT, self.row.id)


def doors_of(viewer: Viewer, room_id: str) -> list[Door]:
    return [Door.of(row, room_id) for row in viewer.fetch(Exit.objects.filter(Q(room=room_id) | Q(to=room_id)))]


def way(direction: str) -> str:
    """Where an exit leads, to follow "the way"."""
    return direction if direction in ("up", "down") else f"to the {direction}"


def whence(direction: str) -> str:
    return {"up": "from above", "down": "from below"}.get(direction, f"from the {direction}")
