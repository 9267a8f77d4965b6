"""Which cells make a room, and which rooms are joined.

The generator cuts a corridor at every bend, so the pieces that open on to each other are made one passage. A short
passage between two rooms is no more than an exit.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from math import floor

from packs.imports.dungeons.export import Export, Point, Rect
from packs.imports.kinds import Upload
from rules.grid import HEADINGS, MAX_SIDE, Cell

OPEN, DOOR, NARROW, WAY_OUT, PORTCULLIS, DOUBLE, SECRET, BARRED, STAIRS_DOWN, STEPS = range(10)
# Of two doors that become one exit, the later here stands for both.
SHUTNESS = [OPEN, STEPS, NARROW, WAY_OUT, STAIRS_DOWN, DOOR, DOUBLE, PORTCULLIS, BARRED, SECRET]
SHORT_PASSAGE = 5
# With no more, each exit of a passage can have a direction that is near its true one.
MOST_WAYS = 5


@dataclass(eq=False)
class Space:
    cells: set[Cell]
    # None for a passage.
    rect: Rect | None
    links: list["Link"] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    columns: list[Point] = field(default_factory=list)


@dataclass(eq=False)
class Link:
    type: int
    # The cell on each side. The second is missing where it leads off the map.
    ends: dict[Space, Cell]
    # From the first end to the second.
    heading: Cell
    between: set[Cell]

    def beyond(self, space: Space) -> Space | None:
        return next((each for each in self.ends if each is not space), None)

    def heading_from(self, space: Space) -> Cell:
        return self.heading if next(iter(self.ends)) is space else (-self.heading[0], -self.heading[1])


class Plan:
    def __init__(self, export: Export, upload: Upload) -> None:
        self.problems: list[tuple[str, str]] = []
        self._owners: dict[Cell, Space] = {}
        self._lay_out(export, upload)
        self.entrance = self._hang_doors(export)
        self._join_neighbours()
        self._merge_passages()
        self._attach(export)
        self.spaces = [each for each in dict.fromkeys(self._owners.values()) if not self._became_an_exit(each)]

    def _lay_out(self, export: Export, upload: Upload) -> None:
        doors = {each.cell for each in export.doors}
        for number, rect in enumerate(export.rects):
            cells = rect.cells
            if len(cells) == 1 and cells <= doors:
                continue
            if not self._owners.keys().isdisjoint(cells):
                raise upload.broken("This overlaps an earlier one.", f"rects[{number}]")
            self._owners |= dict.fromkeys(sorted(cells), Space(cells, rect if min(rect.w, rect.h) > 1 else None))
        if not self._owners:
            raise upload.broken("It has doors, but no room.", "rects")

    def _hang_doors(self, export: Export) -> Link | None:
        """Returns the way in. The generator starts from it, at 0, 0."""
        ways_out = []
        for number, door in enumerate(export.doors):
            (x, y), (dx, dy), kind = door.cell, door.dir.cell, door.type
            sides = [cell for cell in ((x - dx, y - dy), (x + dx, y + dy)) if cell in self._owners]
            ends = {self._owners[cell]: cell for cell in sides}
            if not ends or len(ends) < len(sides):
                self.problems.append(
                    (f"doors[{number}]", f"The door at {x}, {y} joins no two places, and is left out.")
                )
                continue
            if kind not in SHUTNESS:
                self.problems.append((f"doors[{number}]", f"Type {kind} is unknown, so this is made a plain door."))
                kind = DOOR
            link = _hung(Link(kind, ends, (x - sides[0][0], y - sides[0][1]), {door.cell}))
            if kind == WAY_OUT and len(ends) == 1:
                ways_out.append(link)
        return min(ways_out, key=lambda each: each.between != {(0, 0)}, default=None)

    def _join_neighbours(self) -> None:
        """Floor that touches other floor has no wall between."""
        for (x, y), space in self._owners.items():
            for dx, dy in HEADINGS["east"], HEADINGS["south"]:
                other = self._owners.get((x + dx, y + dy), space)
                if other is not space and all(other not in each.ends for each in space.links):
                    _hung(Link(OPEN, {space: (x, y), other: (x + dx, y + dy)}, (dx, dy), set()))

    def _merge_passages(self) -> None:
        for link in dict.fromkeys(each for space in dict.fromkeys(self._owners.values()) for each in space.links):
            if len(link.ends) < 2 or any(each.rect for each in link.ends):
                continue
            kept, gone = link.ends
            shared = [each for each in kept.links if gone in each.ends]
            cells = kept.cells.union(gone.cells, *(each.between for each in shared))
            left = [each for each in kept.links + gone.links if each not in shared]
            fits = len(left) <= MOST_WAYS and all(max(each) - min(each) < MAX_SIDE for each in zip(*cells, strict=True))
            if fits and shared and all(each.type in (OPEN, STEPS) for each in shared):
                for each in gone.links:
                    each.ends = {kept if space is gone else space: cell for space, cell in each.ends.items()}
                kept.cells, kept.links = cells, left
                self._owners |= dict.fromkeys(sorted(cells), kept)

    def _attach(self, export: Export) -> None:
        for column in export.columns:
            if space := self._at(column):
                space.columns.append(column)
        for number, note in enumerate(export.notes):
            text = f"Note {note.ref}: {note.text}" if note.ref else note.text
            if space := self._at(note.pos):
                space.notes.append(text)
            else:
                self.problems.append((f"notes[{number}]", f"This is in no room, and is left out: {note.text}"))

    def _at(self, point: Point) -> Space | None:
        """On a wall or in a doorway, the room beside it."""
        cells = ((floor(point.x) + dx, floor(point.y) + dy) for dx, dy in ((0, 0), *HEADINGS.values()))
        return next((self._owners[each] for each in cells if each in self._owners), None)

    def _became_an_exit(self, space: Space) -> bool:
        others = [each.beyond(space) for each in space.links]
        if space.rect or space.notes or len(space.cells) > SHORT_PASSAGE or len(others) != 2:
            return False
        (near, far), (first, second) = others, space.links
        if near is None or far is None or near is far:
            return False
        (ax, ay), (bx, by) = first.heading_from(near), second.heading_from(space)
        heading = (max(-1, min(1, ax + bx)), max(-1, min(1, ay + by)))
        if heading == (0, 0):
            return False
        near.links.remove(first)
        far.links.remove(second)
        kind = max(first.type, second.type, key=SHUTNESS.index)
        _hung(Link(kind, {near: first.ends[near], far: second.ends[far]}, heading, set()))
        return True

    def walk(self) -> Iterator[tuple[Space, Link | None]]:
        """Each space from the way in onwards, with the link that first leads to it. One that is cut off has none."""
        seen: set[Space] = set()
        for start in (*(self.entrance.ends if self.entrance else ()), *self.spaces):
            queue: list[tuple[Space, Link | None]] = [] if start in seen else [(start, None)]
            seen.add(start)
            for space, _ in queue:
                for link in space.links:
                    if (other := link.beyond(space)) and other not in seen:
                        seen.add(other)
                        queue.append((other, link))
            yield from queue


def _hung(link: Link) -> Link:
    for space in link.ends:
        space.links.append(link)
    return link
