"""Where an outline's rooms lie, and the ways between them."""

from dataclasses import dataclass

from llm.asking import Misfit
from llm.author.adventure.shapes import Outline, PlannedRoom
from rules.grid import HEADINGS, Direction, opposite

type Spot = tuple[int, int, int]

STEPS: dict[Direction, Spot] = {
    name: (x, y, 0) for name, (x, y) in sorted(HEADINGS.items(), key=lambda each: all(each[1]))
}
STAIRS: dict[Direction, Spot] = {"up": (0, 0, 1), "down": (0, 0, -1)}


@dataclass(frozen=True)
class Way:
    room: str
    direction: Direction
    to: str
    entry: str


def ways(outline: Outline) -> list[Way]:
    """For an outline in which each room is reached from an earlier one. A loop is kept if there is a side for it."""
    spots: dict[str, Spot] = {outline.rooms[0].key: (0, 0, 0)}
    found: list[Way] = []
    for room in outline.rooms[1:]:
        near, wish = spots[room.reached_from], spots.get(room.also_joins)
        free = [each for each in _headings(room) if each not in sides(found, room.reached_from)]
        if not free:
            raise Misfit(f"Too many rooms are reached from '{room.reached_from}'.")
        beyond = {each: _beyond(near, each) for each in free}
        direction = min(
            free,
            key=lambda each: (
                room.way != "level" and each != room.way,
                beyond[each] in spots.values(),
                bool(wish) and all(_beyond(beyond[each], step) != wish for step in STEPS),
            ),
        )
        spots[room.key] = beyond[direction]
        found.append(Way(room.reached_from, direction, room.key, room.entry))
    for room in outline.rooms:
        if room.also_joins and (loop := _loop(room, spots, found)):
            found.append(loop)
    return found


def _headings(room: PlannedRoom) -> list[Direction]:
    return [*(each for each in STAIRS if each == room.way), *STEPS]


def _beyond(spot: Spot, direction: Direction) -> Spot:
    x, y, z = (STEPS | STAIRS)[direction]
    return spot[0] + x, spot[1] + y, spot[2] + z


def _loop(room: PlannedRoom, spots: dict[str, Spot], found: list[Way]) -> Way | None:
    here, there = spots[room.key], spots[room.also_joins]
    if here == there or any({way.room, way.to} == {room.key, room.also_joins} for way in found):
        return None
    taken = {*sides(found, room.key), *map(opposite, sides(found, room.also_joins))}

    def distance(spot: Spot) -> int:
        return sum((one - other) ** 2 for one, other in zip(spot, there, strict=True))

    nearer = [each for each in STEPS | STAIRS if each not in taken and distance(_beyond(here, each)) < distance(here)]
    best = min(nearer, key=lambda each: distance(_beyond(here, each)), default=None)
    return Way(room.key, best, room.also_joins, "door") if best else None


def sides(found: list[Way], room: str) -> dict[Direction, tuple[str, str]]:
    """A room's exits, each with the room beyond and how it is entered."""
    outward = {way.direction: (way.to, way.entry) for way in found if way.room == room}
    return outward | {opposite(way.direction): (way.room, way.entry) for way in found if way.to == room}


def evident(outline: Outline) -> list[str]:
    """The rooms that can be reached without finding a hidden way, in order."""
    keys = [outline.rooms[0].key]
    for room in outline.rooms[1:]:
        if room.entry != "hidden" and room.reached_from in keys:
            keys.append(room.key)
    return keys
