"""A plan as a pack."""

from collections import Counter
from collections.abc import Collection, Iterator
from math import atan2, pi
from typing import Any

from packs.imports.dungeons import plan
from packs.imports.dungeons.drawing import Drawing
from packs.imports.dungeons.export import Export
from packs.imports.dungeons.plan import Link, Plan, Space
from packs.imports.naming import key_for
from packs.schema import FORMAT
from rules.grid import HEADINGS, Direction, opposite

DOORS: dict[int, dict[str, Any]] = {
    plan.DOOR: {"state": "closed", "name": "the door"},
    plan.NARROW: {"name": "the narrow arch"},
    plan.WAY_OUT: {"name": "the way out"},
    plan.PORTCULLIS: {"state": "locked", "name": "the portcullis"},
    plan.DOUBLE: {"state": "closed", "name": "the double door"},
    plan.SECRET: {"state": "closed", "name": "the secret door", "hidden": True},
    plan.BARRED: {"state": "locked", "name": "the barred door"},
    plan.STAIRS_DOWN: {"name": "the stairs"},
    plan.STEPS: {"name": "the steps"},
}
# The first words about what lies off the map.
HINTS = {plan.WAY_OUT: "The open air, just outside {}.", plan.STAIRS_DOWN: "The foot of the stairs, deep below {}."}
_COMPASS = list(HEADINGS)


def nearest_first(dx: float, dy: float) -> list[Direction]:
    def turn(direction: Direction) -> float:
        x, y = HEADINGS[direction]
        return abs((atan2(y, x) - atan2(dy, dx) + pi) % (2 * pi) - pi)

    return [*sorted(_COMPASS, key=turn), "up", "down"]


def free_side(wanted: list[Direction], near: Collection[str], far: Collection[str]) -> Direction | None:
    return next((each for each in wanted if each not in near and opposite(each) not in far), None)


class Writer:
    def __init__(self, export: Export, laid: Plan) -> None:
        self.export, self.plan, self.problems = export, laid, list(laid.problems)
        self.title = " ".join((export.title or "").split())[:100]
        self.reached = dict(laid.walk())
        water = {each.cell for each in export.water}
        self.drawings = {space: Drawing(space, water) for space in self.reached}
        stem, names = key_for(self.title, "dungeon"), zip(self.reached, self._names(), strict=True)
        self.rooms = {space: self._room(space, f"{stem}-{n}", name) for n, (space, name) in enumerate(names, 1)}
        self._sides: dict[Space | None, set[str]] = {space: set() for space in (None, *self.reached)}
        # The links that reach a room first choose their directions first, so a loop never cuts a room off.
        every = (link for space in self.reached for link in space.links)
        for link in dict.fromkeys(filter(None, (laid.entrance, *self.reached.values(), *every))):
            self._add_exit(link)
        for space in [space for space, link in self.reached.items() if link is None][1:]:
            self.problems.append((self.rooms[space]["name"], "No door leads here from the way in. Add an exit."))

    @property
    def pack(self) -> dict[str, Any]:
        return {"format": FORMAT, "rooms": list(self.rooms.values())}

    def _names(self) -> Iterator[str]:
        """Rooms that are alike are told apart by where they lie, and then by number."""
        _, *rest = self.drawings.values()
        yield f"Entrance to {self.title}"[:100].strip() if self.title else "Entrance"
        xs, ys = zip(*(each.centre for each in self.drawings.values()), strict=True)
        across, down = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        alike, used = Counter(each.name for each in rest), Counter[str]()
        for each in rest:
            side = nearest_first(each.centre[0] - across, each.centre[1] - down)[0]
            name = f"{side.title()} {each.name}" if alike[each.name] > 1 else each.name
            used[name] += 1
            yield f"{name} {used[name]}" if used[name] > 1 else name

    def _room(self, space: Space, key: str, name: str) -> dict[str, Any]:
        """The map's notes give away what is hidden, so all of them are the DM's."""
        drawing, is_first = self.drawings[space], space is next(iter(self.reached))
        last = "This is the dungeon's last room." if space.rect and space.rect.ending else ""
        secret = "\n".join(filter(None, [self.export.story if is_first else "", *space.notes, last]))
        room = {"key": key, "name": name, "description": drawing.description, "secret": secret, "biome": "dungeon"}
        way = self.plan.entrance if is_first else None
        return room | {"map": drawing.map, "exits": [], "entrance": way and self._cell(way, space)}

    def _cell(self, link: Link, space: Space) -> list[int]:
        return self.drawings[space].local(link.ends[space], link.heading_from(space))

    def _add_exit(self, link: Link) -> None:
        """A room has one exit in each direction, so a second door in one wall takes the nearer corner's."""
        near = next(iter(link.ends))
        far, (dx, dy), (x, y) = link.beyond(near), link.heading, link.ends[near]
        across, down = self.drawings[near].centre
        wanted = nearest_first(dx + (x + 0.5 - across) / 1000, dy + (y + 0.5 - down) / 1000)
        if link.type == plan.STAIRS_DOWN:
            wanted.insert(0, "down")
        direction = free_side(wanted, self._sides[near], self._sides[far] if far else ())
        if direction is None:
            beyond = f" to {self.rooms[far]['name']}" if far else ""
            self.problems.append((self.rooms[near]["name"], f"It has too many doors, so one{beyond} is left out."))
            return
        self._sides[near].add(direction)
        self._sides[far].add(opposite(direction))
        way = {"direction": direction, "at": self._cell(link, near), **DOORS.get(link.type, {})}
        if far:
            way |= {"to": self.rooms[far]["key"], "arrive": self._cell(link, far)}
        else:
            way |= {
                "depth": 0,
                "hint": HINTS.get(link.type, "A forgotten part of {}.").format(self.title or "the dungeon"),
            }
        self.rooms[near]["exits"].append(way)
