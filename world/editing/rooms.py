from collections.abc import Collection
from typing import Annotated

from pydantic import Field

from campaigns.authoring.parts import MAX_LISTED
from campaigns.desk.editors import Editor, Fields, Values, copy, fault
from campaigns.fields import Key, Name, Prose
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from characters.models import Item
from rules import terrain
from rules.grid import MAX_SIDE, Cell
from rules.hearing import Acoustics
from rules.sight import Atmospheric
from rules.terrain import DEFAULT_BIOME, GROUNDS, Biome
from world import belongings, stage
from world.editing import checks
from world.events import Altered
from world.models import DEFAULT_SIDE, Knowledge, Room
from world.scene import Scene
from world.senses import records, traces
from world.senses.records import FixedLight

PLAIN = {"name", "description", "secret", "acoustics", "biome"}

Side = Annotated[int, Field(ge=1, le=MAX_SIDE)]
Cells = Annotated[list[checks.Spot], Field(default_factory=list, max_length=MAX_SIDE**2)]
Traces = Annotated[list[traces.Text], Field(max_length=traces.MAX_TRACES)]


class Terrain(Fields):
    difficult: Cells
    water: Cells
    half_cover: Cells
    three_quarters_cover: Cells


class RoomFields(Fields):
    name: Name = Field(default_factory=str)
    description: Prose = ""
    secret: Prose = ""
    size: tuple[Side, Side] = Field((DEFAULT_SIDE, DEFAULT_SIDE), description="Across and down, in cells of 5 ft.")
    walls: list[checks.Spot] = Field(default_factory=list, max_length=MAX_SIDE**2)
    terrain: Terrain = Field(default_factory=lambda: Terrain.model_validate({}), description="Replaces all of it.")
    entrance: checks.Spot | None = Field(None, description="Where a new hero appears.")
    biome: Biome = DEFAULT_BIOME
    lights: list[FixedLight] = Field(default_factory=list, max_length=MAX_LISTED)
    traces: Traces = Field(default_factory=list, description="What has happened here. A new line shows for a day.")
    acoustics: Acoustics = "ordinary"
    atmospherics: list[Atmospheric] = Field(default_factory=list)


class NewRoom(RoomFields):
    name: Name
    key: Key | None = Field(None, description="Made from the name by default. It never changes.")


class RoomRow(RoomFields):
    id: str
    key: str
    frozen: bool


class Rooms(Editor[Room, RoomFields]):
    noun = "room"
    model = Room
    fields = RoomFields
    new_fields = NewRoom
    shape = RoomRow
    removing = frozenset({"size", "walls"})

    def read(self, row: Room) -> Values:
        names = ("id", "key", *sorted(PLAIN), "walls", "atmospherics", "entrance", "lights", "frozen")
        return {name: getattr(row, name) for name in names} | {
            "size": [row.width, row.height],
            "terrain": {each: row.terrain.get(each, []) for each in GROUNDS},
            "traces": [each.text for each in records.traces(row)],
        }

    def blank(self, turn: Turn, new: NewRoom) -> Room:
        return Room(key=self.free_key(turn, new.key, new.name))

    def write(self, turn: Turn, row: Room, values: RoomFields, given: Collection[str]) -> None:
        if "name" in given:
            self.check_name(row, values.name, Room.objects.all())
        if "description" in given and row.frozen and turn.seat is None:
            raise fault("description", "frozen", "A player has seen this room, so only the DM may describe it anew.")
        # Loaded before the change, so that those in it are told what a change of light shows.
        scene = None if row._state.adding else stage.scene(turn, row.id)
        copy(values, row, PLAIN.intersection(given))
        if "atmospherics" in given:
            row.atmospherics = list(dict.fromkeys(values.atmospherics))
            for each in list(stage.any_room(turn, turn.save(row).id).occupants):
                turn.notify(Altered(character=each.id))
        if "traces" in given:
            traces.rewrite(turn, row, values.traces)
        if not {"size", "walls", "terrain"}.isdisjoint(given):
            checks.not_waiting(turn, row)
            _reshape(row, values, given)
            _clear_the_walls(turn, stage.any_room(turn, row.id), "walls" if "walls" in given else "size")
        if "entrance" in given:
            if values.entrance:
                checks.on_the_floor(row, values.entrance, "entrance")
            row.entrance = list(values.entrance) if values.entrance else None
        if "lights" in given:
            for light in values.lights:
                checks.on_the_floor(row, light.at, "lights")
            row.lights = [each.model_dump(mode="json") for each in values.lights]
        turn.save(row)
        if scene:
            scene.relight()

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
    floor, drawn = row.grid, values.terrain.model_dump() if "terrain" in given else row.terrain
    cells = [cell for each in GROUNDS for cell in terrain.cells(drawn, each)]
    if "terrain" in given and (len(set(cells)) < len(cells) or not all(map(floor.holds, cells))):
        raise fault("terrain", "invalid", "Terrain lies on the room's floor, with one kind to a cell.", 400)
    row.terrain = terrain.read(terrain.draw(row.width, row.height, row.walls, drawn))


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
    for loose in (*scene.loose_items(), *belongings.coins_in(scene, None)):
        loose.x, loose.y = floor(loose.at)
        turn.save(loose)
    for door in scene.doors:
        setattr(door.row, "at" if door.row.room_id == room.id else "arrive", list(floor(door.at)))
        turn.save(door.row)
    room.lights = [each | {"at": list(floor((each["at"][0], each["at"][1])))} for each in room.lights]
    records.store(turn, room, flames=[each.model_copy(update={"at": floor(each.at)}) for each in records.flames(room)])
    if room.entrance:
        room.entrance = list(floor((room.entrance[0], room.entrance[1])))
