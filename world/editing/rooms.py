from collections.abc import Collection
from typing import Annotated

from pydantic import Field

from campaigns.desk.editors import Editor, Fields, Values, copy, fault
from campaigns.fields import Key, Name, Prose
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from characters.models import Item
from rules.grid import MAX_SIDE, Cell
from rules.hearing import Acoustics
from rules.sight import Atmospheric
from world import stage
from world.editing import checks
from world.models import DEFAULT_SIDE, Knowledge, Room
from world.scene import Scene

PLAIN = {"name", "description", "secret", "acoustics"}

Side = Annotated[int, Field(ge=1, le=MAX_SIDE)]


class RoomFields(Fields):
    name: Name = Field(default_factory=str)
    description: Prose = ""
    secret: Prose = ""
    size: tuple[Side, Side] = Field((DEFAULT_SIDE, DEFAULT_SIDE), description="Across and down, in cells of 5 ft.")
    walls: list[checks.Spot] = Field(default_factory=list, max_length=MAX_SIDE**2)
    acoustics: Acoustics = "ordinary"
    atmospherics: list[Atmospheric] = Field(default_factory=list)


class NewRoom(RoomFields):
    name: Name
    key: Key | None = Field(None, description="Made from the name by default. It never changes.")


class RoomRow(RoomFields):
    id: str
    key: str


class Rooms(Editor[Room, RoomFields]):
    noun = "room"
    model = Room
    fields = RoomFields
    new_fields = NewRoom
    shape = RoomRow

    def read(self, row: Room) -> Values:
        names = ("id", "key", *sorted(PLAIN), "walls", "atmospherics")
        return {name: getattr(row, name) for name in names} | {"size": [row.width, row.height]}

    def blank(self, turn: Turn, new: NewRoom) -> Room:
        return Room(key=self.free_key(turn, new.key, new.name))

    def write(self, turn: Turn, row: Room, values: RoomFields, given: Collection[str]) -> None:
        if "name" in given:
            self.check_name(row, values.name, Room.objects.all())
        copy(values, row, PLAIN.intersection(given))
        if "atmospherics" in given:
            row.atmospherics = list(dict.fromkeys(values.atmospherics))
        if "size" in given or "walls" in given:
            checks.not_waiting(turn, row)
            _reshape(row, values, given)
            _clear_the_walls(turn, stage.any_room(turn, row.id), "walls" if "walls" in given else "size")
        turn.save(row)

    def delete(self, turn: Turn, row: Room) -> None:
        scene = stage.any_room(turn, row.id)
        if scene.occupants:
            others = len(scene.occupants) - 1
            who = scene.occupants[0].row.name + (f" and {others} more are" if others else " is")
            raise Refusal("occupied", f"{who} in {row.name}. Move or delete them first.")
        if not Room.objects.filter(campaign=turn.campaign).exclude(id=row.id).exists():
            raise Refusal("last_room", "A campaign needs at least one room.")
        Knowledge.objects.filter(subject__in=[row.id, *(door.row.id for door in scene.doors)]).delete()
        Item.objects.filter(id__in=[loose.item_id for loose in scene.loose_items()]).delete()
        turn.delete(row)


def _reshape(row: Room, values: RoomFields, given: Collection[str]) -> None:
    """Old walls that fall outside a smaller room go. New ones outside it are a mistake."""
    if "size" in given:
        row.width, row.height = values.size
    walls = {(x, y) for x, y in (values.walls if "walls" in given else row.walls)}
    outside = {(x, y) for x, y in walls if x >= row.width or y >= row.height}
    if outside and "walls" in given:
        raise fault("walls", "invalid", f"The wall at {list(min(outside))} is outside the room.", 400)
    row.walls = [list(cell) for cell in sorted(walls - outside)]


def _clear_the_walls(turn: Turn, scene: Scene, field: str) -> None:
    """Move whoever and whatever is now in a wall, or outside the room, to the nearest floor."""
    room = scene.room
    grid = scene.grid = room.grid

    def floor(cell: Cell, taken: Collection[Cell] = ()) -> Cell:
        found = cell if grid.holds(cell) else grid.nearest_free(cell, taken)
        if found is None:
            raise fault(field, "no_room", "That leaves too little floor for the room and everyone in it.")
        return found

    floor((0, 0))
    for body in scene.occupants:
        body.stand_on(turn, floor(body.at, () if body.dead else scene.taken(but=body)))
    for loose in scene.loose_items():
        loose.x, loose.y = floor(loose.at)
        turn.save(loose)
    for door in scene.doors:
        setattr(door.row, "at" if door.row.room_id == room.id else "arrive", list(floor(door.at)))
        turn.save(door.row)
    if room.entrance:
        room.entrance = list(floor((room.entrance[0], room.entrance[1])))
