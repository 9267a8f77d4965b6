from collections.abc import Iterator, Mapping, Sequence

from pydantic import Field

from campaigns.authoring.parts import Cell, Dc, ItemKey, Part
from campaigns.fields import Key, Name, Prose
from packs.problems import Path, Problem, quoted, spelt
from packs.references import reference
from rules import ways
from rules.grid import Direction, opposite
from world.models import Exit, Room


class PackExit(Part, frozen=True):
    direction: Direction
    to: Key | None = None
    at: Cell | None = None
    arrive: Cell | None = None
    state: Exit.State = Exit.State.OPEN
    hidden: bool = False
    dc: Dc = 15
    name: Name | None = None
    minutes: int = Field(0, ge=0, le=ways.MAX_EXIT_MINUTES)
    lock_key: ItemKey | None = None
    pick_dc: Dc = ways.PICK_DC
    force_dc: Dc = ways.FORCE_DC
    hint: Prose = ""
    depth: int = Field(ways.DEPTH, ge=0, le=ways.MAX_DEPTH)


def problems(rooms: Mapping[str, Sequence[PackExit]]) -> Iterator[Problem]:
    # Each room's sides that have an exit, with where it is written and the rooms that it is written from and to.
    taken: dict[tuple[str, str], tuple[Path, str, str | None]] = {}
    for index, (room, exits) in enumerate(rooms.items()):
        for number, way in enumerate(exits):
            path: Path = ("rooms", index, "exits", number)
            sides = [(room, way.direction), *([(way.to, opposite(way.direction))] if way.to else [])]
            clash = next((side for side in sides if side in taken), None)
            if way.arrive and not way.to:
                yield Problem((*path, "arrive"), "A room that is not yet made has no cells. Give “to”, or no “arrive”.")
            elif way.to and way.to not in rooms:
                yield from reference((*path, "to"), "room", way.to, rooms)
            elif way.to == room:
                yield Problem((*path, "to"), "An exit cannot lead to its own room.")
            elif clash is None:
                taken |= dict.fromkeys(sides, (path, room, way.to))
            elif taken[clash][1:] == (way.to, room):
                other = spelt(taken[clash][0])
                yield Problem(path, f"This is the way back of {other}. Write an exit once: it exists from both sides.")
            else:
                detail = f"{quoted(clash[0])} would have two exits {clash[1]}: this and {spelt(taken[clash][0])}."
                yield Problem((*path, "direction"), f"{detail} An exit counts in both of its rooms.")


def row(way: PackExit, here: Room, rooms: Mapping[str, Room]) -> Exit:
    there = rooms[way.to] if way.to else None
    return Exit(
        **way.model_dump(exclude={"to", "at", "arrive"}, exclude_none=True),
        room_id=here.id,
        to_id=there.id if there else None,
        at=list(way.at or here.grid.edge(way.direction)),
        arrive=list(way.arrive or there.grid.edge(opposite(way.direction))) if there else None,
    )
