"""Putting a dungeon into a campaign."""

from collections import Counter
from functools import partial
from operator import itemgetter
from typing import cast

from campaigns.desk.editors import blaming, fault
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from packs import install, reading, renaming
from packs.adding import WayOpened
from packs.imports.dungeons import export, writing
from packs.imports.dungeons.plan import Plan
from packs.imports.kinds import Fit, Haul, Upload, importer
from rules.grid import CELL_FEET, HEADINGS, Direction, opposite
from rules.wording import counted
from world import stage
from world.doors import Door
from world.models import Exit, Room
from world.scene import Scene


@importer(
    "dungeon",
    label="A dungeon",
    hint="The JSON export of Watabou’s One Page Dungeon, with its rooms, doors, notes, columns and water.",
    nouns=("room", "rooms"),
    placed="A dungeon’s way in starts there.",
)
def dungeon(upload: Upload) -> Fit:
    exported = export.read(upload)
    written = writing.Writer(exported, Plan(exported, upload))
    try:
        pack = reading.read(written.pack, upload.name)
    except Refusal as refusal:
        raise upload.broken(**refusal.extra["problems"][0]) from None

    def fit(viewer: Viewer) -> Haul:
        haul, rows = Haul(), list(install.rows_of(renaming.fitted(pack, viewer.campaign.id, {}), {}))
        rooms, exits = (
            [each for each in rows if isinstance(each, Room)],
            [each for each in rows if isinstance(each, Exit)],
        )
        haul.concerns[Room] = itemgetter("key", "name", "width", "height", "walls")
        if upload.room:
            with blaming("room"):
                near = stage.any_room(viewer, upload.room)
            haul.concerns[Exit] = lambda row: near.id in (row["room_id"], row["to_id"]) and row
            if not written.plan.entrance:
                exits.insert(0, Exit(room_id=rooms[0].id, direction="up"))
            _join(exits[0], rooms[0], exits[1:], near)
            haul.afterwards.append(partial(_show, Door.of(exits[0], near.id).direction, near.id))
        ways = Counter(room for each in exits for room in (each.room_id, each.to_id))
        for room in rooms:
            size = f"{room.width * CELL_FEET} × {room.height * CELL_FEET} ft"
            haul.add(room, room.key, room.name, f"{size}, {counted(ways[room.id], 'exit')}")
        haul.rows += exits
        for where, detail in written.problems:
            haul.problem(where, detail)
        return haul

    return fit


def _join(way: Exit, first: Room, others: list[Exit], near: Scene) -> None:
    """Have the dungeon's way out lead to one of the campaign's rooms."""
    taken = [Door.of(each, first.id).direction for each in others if first.id in (each.room_id, each.to_id)]
    wanted = writing.nearest_first(*HEADINGS.get(cast(Direction, way.direction), HEADINGS["south"]))
    direction = writing.free_side(wanted, taken, [door.direction for door in near.doors])
    if direction is None:
        raise fault("room", "exit_taken", f"{near.room.name} has no side free for the way in.")
    way.direction, way.to_id, way.hint, way.name = direction, near.id, "", "the dungeon’s entrance"
    way.at, way.arrive = way.at or list(first.grid.edge(direction)), list(near.grid.edge(opposite(direction)))


def _show(direction: str, room: str, turn: Turn) -> None:
    near = stage.any_room(turn, room)
    near.emit(turn, WayOpened(direction=direction), [each for each in near.occupants if each.sees_room])
