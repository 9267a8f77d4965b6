"""Where everyone in town is, loaded at once, and moving many of them with no query for each."""

from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from functools import cached_property

from campaigns.turn import Turn
from characters.creatures import Creature
from rules import conditions
from rules.grid import Cell
from social import hearts
from social.hearts import emotions, meetings
from social.town import schedules
from social.town.schedules import Stop
from world import knowledge, presence, stage
from world.doors import Door
from world.events import Arrived, Departed, Departing
from world.models import Exit, Placement, Room
from world.scene import Occupant, Scene
from world.senses import flames, records


class WentOff(Departed, frozen=True):
    """It is told as any departure is, but sets off no reaction, since those would load the room that each went to."""


class Streets:
    def __init__(self, turn: Turn, room_keys: Iterable[str], played: Iterable[str]) -> None:
        self.turn = turn
        placements = turn.fetch(Placement.objects.select_related("character"))
        self.places = {each.character_id: each for each in placements}
        self.people = {each.character_id: Creature(turn, turn.adopt(each.character)) for each in placements}
        self.by_key = {each.row.key: each for each in self.people.values()}
        self.busy = {*played, *schedules.busy(turn)}
        # The keys of the rooms that anyone has entered or left.
        self.stirred: set[str] = set()
        self._wanted = set(room_keys)
        self._taken: defaultdict[str, set[Cell]] = defaultdict(set)
        self._seating: defaultdict[tuple[str, Cell | None], list[Cell]] = defaultdict(list)
        self._ways: dict[str, dict[str, str]] = {}
        for each in (each for each in placements if not self.people[each.character_id].dead):
            self._taken[each.room_id].add(each.at)
        watchers = (each for each in self.people.values() if each.row.playable or turn.seat_of(each.id))
        self.watchers = [each.id for each in watchers]
        # The rooms that a player looks into, and those that wait for a decision.
        self.watched = {self.places[each].room_id for each in self.watchers}
        self.held = {each.place for each in turn.resolutions}

    def room_of(self, who: Creature) -> str:
        return self.places[who.id].room_id

    def is_free(self, who: Creature) -> bool:
        return schedules.is_own_master(who) and who.id not in self.busy and self.room_of(who) not in self.held

    @cached_property
    def _rooms(self) -> dict[str, Room]:
        """By id and by key: those that anyone stands in or goes to."""
        occupied = Room.objects.filter(id__in={each.room_id for each in self.places.values()})
        found = self.turn.fetch(occupied | Room.objects.filter(key__in=self._wanted))
        return {each.key: each for each in found} | {each.id: each for each in found}

    def send(self, walkers: Sequence[tuple[Creature, Stop]], *, shown: bool) -> set[str]:
        """Everyone goes at once. Returns the ids of those who could not, and should try again."""
        going, late = [], set()
        for who, stop in walkers:
            room = self._rooms.get(stop.room)
            if room is None or who.dead or who.row.playable or room.id == self.room_of(who):
                continue
            if not self.is_free(who) or not conditions.can_move(who.conditions):
                late.add(who.id)
            elif cell := self._claim(room, stop.at):
                self._taken[self.room_of(who)].discard(self.places[who.id].at)
                going.append((who, self._rooms[self.room_of(who)], room, cell))
            else:
                late.add(who.id)
        if shown:
            self._shift_in_view(going)
        else:
            self._shift(going)
        self.stirred |= {room.key for _, old, new, _ in going for room in (old, new)}
        return late

    def _claim(self, room: Room, near: Cell | None) -> Cell | None:
        """The nearest free cell. The cells about a spot are put in order once, as far out as they are needed."""
        seats, taken = self._seating[room.id, near], self._taken[room.id]
        cell = next((each for each in seats if each not in taken), None)
        while cell is None and (further := room.grid.nearest_free(near or room.grid.edge("up"), seats)):
            seats.append(further)
            cell = None if further in taken else further
        if cell:
            taken.add(cell)
        return cell

    def recount(self, scene: Scene) -> None:
        """After someone has moved within a room."""
        self._taken[scene.id] = scene.taken()

    def _shift(self, going: Sequence[tuple[Creature, Room, Room, Cell]]) -> None:
        """A scene that is loaded is kept in step. So a light that someone bears, which needs scenes, goes along."""
        turn = self.turn
        lit = {who.id for who, old, _, _ in going if any(each.bearer == who.id for each in records.flames(old))}
        for room in {room.id for who, old, new, _ in going if who.id in lit for room in (old, new)}:
            stage.scene(turn, room)
        scenes = {each.id: each for each in stage.loaded(turn)}
        for who, old, new, cell in going:
            place, carried = self.places[who.id], []
            if old.id in scenes and (body := scenes[old.id].get(who.id)):
                carried = flames.take_along(turn, body) if who.id in lit else []
                body.scene.remove(body)
            place.room, (place.x, place.y), place.stealth, place.found_by = new, cell, None, []
            turn.save(place)
            if new.id in scenes:
                scenes[new.id].add(Occupant(scenes[new.id], place))
            if carried:
                flames.store(turn, scenes[new.id], [*records.flames(new), *carried])

    @cached_property
    def _scenes(self) -> dict[str, Scene]:
        """Those that are watched, with all that their reactions will ask of anyone who may pass through."""
        turn, everyone = self.turn, list(self.people)
        knowledge.preload(turn, everyone)
        hearts.preload(turn, everyone, self.watchers)
        emotions.preload(turn, everyone)
        return {room: scene for room in sorted(self.watched) if (scene := stage.scene(turn, room))}

    def _shift_in_view(self, going: Sequence[tuple[Creature, Room, Room, Cell]]) -> None:
        """Those who take one way at one time make one line."""
        turn = self.turn
        leaving, coming = defaultdict(list), defaultdict(list)
        for who, old, new, _ in going:
            if old.id in self.watched:
                leaving[old.id, self._way(old.id, new.id)].append(who)
            if new.id in self.watched:
                coming[new.id, self._way(new.id, old.id)].append(who)
        departures = []
        for (room, direction), party in leaving.items():
            scene, (first, *rest) = self._scenes[room], (each.who for each in party)
            presence.meet(turn, scene)
            for each in party:
                turn.notify(Departing(character=each.id))
            left = WentOff(mover=first, company=tuple(rest), room=room, direction=direction)
            departures.append((left, [each.eye(left) for each in _onlookers(scene, party)]))
        scenes = self._scenes if coming else {}
        self._shift(going)
        for left, eyes in departures:
            turn.emit(left, eyes, place=left.room)
            holding = {effect.source for each in self._scenes[left.room].occupants for effect in each.effects}
            for mover in (each for each in left.cast if each.id in holding):
                turn.notify(Departed(mover=mover, room=left.room, direction=left.direction))
        for (room, direction), party in coming.items():
            scene, (first, *rest) = scenes[room], (each.who for each in party)
            presence.meet(turn, scene)
            came = Arrived(mover=first, company=tuple(rest), room=room, direction=direction)
            scene.emit(turn, came, _onlookers(scene, party))
            for mover in rest:
                # Other reactions look at the whole room, and have done so.
                meetings.come_together(turn, Arrived(mover=mover, room=room, direction=direction))

    @cached_property
    def _doors(self) -> dict[str, list[Door]]:
        """Nobody is seen to take a hidden way."""
        doors = defaultdict(list)
        for each in self.turn.fetch(Exit.objects.filter(hidden=False, to__isnull=False)):
            for room in filter(None, (each.room_id, each.to_id)):
                doors[room].append(Door.of(each, room))
        return doors

    def _way(self, here: str, there: str) -> str | None:
        """The direction in which the shortest way from one room to another sets out."""
        if here not in self._ways:
            ways = self._ways[here] = {}
            queue = deque((door.beyond, door.direction) for door in self._doors[here])
            while queue:
                room, direction = queue.popleft()
                if room != here and room not in ways:
                    ways[room] = direction
                    queue.extend((door.beyond, direction) for door in self._doors[room])
        return self._ways[here].get(there)


def _onlookers(scene: Scene, party: Sequence[Creature]) -> list[Occupant]:
    bodies = [body for each in party if (body := scene.get(each.id))]
    return [each for each in scene.witnesses(*bodies) if each not in bodies]
