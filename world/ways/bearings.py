"""What a hero knows of the country behind them: the ways as they last saw them, and where they left their friends."""

import heapq
from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Q

from campaigns import clock
from campaigns.happenings import reacts
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import creatures
from world import knowledge, stage
from world.doors import Door
from world.events import Arrived, Departed
from world.knowledge import Kind
from world.models import Exit, Room
from world.models.following import Parting
from world.scene import Scene


@dataclass(frozen=True)
class Way:
    """An exit from one side, in the state that someone believes it to be in."""

    room: str
    door: Door
    state: str


@dataclass(frozen=True)
class Trip:
    minutes: int
    # The way by which it arrives.
    last: Way


class Chart:
    """The rooms that a character has explored and the ways that they know. With no character, all there are."""

    def __init__(self, viewer: Viewer, character_id: str | None) -> None:
        own = stage.occupant(viewer, character_id)
        self.here = own.scene.id if own else ""
        rooms, exits = Room.objects.all(), Exit.objects.all()
        if character_id is not None:
            visited = [self.here, *knowledge.subjects(viewer, character_id, Kind.EXPLORED)]
            rooms, exits = rooms.filter(id__in=visited), exits.filter(Q(room__in=visited) | Q(to__in=visited))
        self.rooms = {each.id: each for each in viewer.fetch(rooms)}
        self.ways: dict[str, list[Way]] = {room: [] for room in self.rooms}
        rows = viewer.fetch(exits)
        knowledge.preload(viewer, (row.id for row in rows if row.hidden and character_id))
        for row in rows:
            live = character_id is None or self.here in (row.room_id, row.to_id)
            state = row.state if live else row.remembered.get(character_id)
            if state and (character_id is None or Door.of(row, row.room_id).known_to(viewer, character_id)):
                for room in self.rooms.keys() & {row.room_id, row.to_id or ""}:
                    self.ways[room].append(Way(room, Door.of(row, room), state))

    def trips(self) -> dict[str, Trip]:
        """The quickest way to each room that has no lock between, and of those the one with the fewest exits."""
        best, trips = {self.here: (0, 0)}, {}
        frontier = [((0, 0), self.here)] if self.here else []
        while frontier:
            cost, room = heapq.heappop(frontier)
            for way in self.ways[room] if cost == best[room] else ():
                beyond, onward = way.door.beyond, (cost[0] + way.door.row.minutes, cost[1] + 1)
                if (
                    way.state != Exit.State.LOCKED
                    and beyond in self.rooms
                    and (beyond not in best or onward < best[beyond])
                ):
                    best[beyond], trips[beyond] = onward, Trip(onward[0], way)
                    heapq.heappush(frontier, (onward, beyond))
        return trips

    def route(self, to: str) -> Sequence[Way]:
        """Empty when there is none."""
        trips, ways = self.trips(), []
        while to in trips:
            ways.append(trips[to].last)
            to = trips[to].last.room
        return ways[::-1]


def partings(viewer: Viewer) -> dict[tuple[str, str], Parting]:
    """Load it with `viewer.once`."""
    return {(each.hero_id, each.other_id): each for each in viewer.fetch(Parting.objects.all())}


@reacts(Departed)
def look_back(turn: Turn, departed: Departed) -> None:
    scene, hero = stage.scene(turn, departed.room), departed.mover.id
    mover = creatures.lookup(turn, hero)
    if scene is None or mover is None or not mover.row.playable:
        return
    for door in scene.doors:
        if door.known_to(turn, hero) and door.row.remembered.get(hero) != door.row.state:
            door.row.remembered = door.row.remembered | {hero: door.row.state}
            turn.save(door.row)
    used = next((door for door in scene.doors if door.direction == departed.direction), None)
    for other in (each for each in scene.occupants if each.row.playable):
        watched = used and used.known_to(turn, other.id) and other.sees_cell(used.at)
        _part(turn, hero, other.id, scene, "")
        _part(turn, other.id, hero, scene, used.direction if used and watched else "")
    turn.refresh([each.id for each in scene.occupants if each.row.playable], "map")


def _part(turn: Turn, hero: str, other: str, scene: Scene, direction: str) -> None:
    parting = turn.once(partings).setdefault((hero, other), Parting(hero_id=hero, other_id=other))
    parting.room_id, parting.direction = scene.id, direction
    turn.save(parting)


@reacts(Arrived)
def meet_up(turn: Turn, arrived: Arrived) -> None:
    mover = stage.occupant(turn, arrived.mover.id)
    if mover and mover.row.playable:
        others = [each.id for each in mover.scene.occupants if each.row.playable and each != mover]
        clock.meet(turn, mover.id, others)
        turn.refresh(others, "map")
