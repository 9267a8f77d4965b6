import json
import os
from pathlib import Path

import pytest

from tests.cast import Table
from tests.imports.files import bring, problems, refusal
from world.doors import Door
from world.models import Exit, Placement, Room

pytestmark = pytest.mark.django_db
FOLDER = os.environ.get("WAYSIDE_WATABOU", "")


def dungeon(rects, doors, **more):
    cells = [(x, y, 1, 1) for x, y, *_ in doors]
    return json.dumps(
        {
            "title": "The Sump",
            "rects": [dict(zip(("x", "y", "w", "h", "rotunda"), each, strict=False)) for each in (*rects, *cells)],
            "doors": [{"x": x, "y": y, "dir": {"x": dx, "y": dy}, "type": kind} for x, y, dx, dy, kind in doors],
            **more,
        }
    )


# A hall with two doors in its east wall, a short bent corridor to a rotunda, and a long one that ends nowhere.
RECTS = [(-3, -7, 7, 7), (5, -8, 3, 3), (5, -3, 3, 3), (0, -10, 1, 2), (-6, -12, 5, 5, True)]
RECTS += [(-7, -1, 3, 1), (-9, -1, 1, 1)]
DOORS = [(0, 0, 0, -1, 3), (4, -7, 1, 0, 1), (4, -2, 1, 0, 6), (0, -8, 0, -1, 0), (-1, -10, -1, 0, 4), (8, -7, 1, 0, 8)]
DOORS += [(-4, -1, -1, 0, 2), (-8, -1, -1, 0, 0)]
SUMP = dungeon(
    RECTS,
    DOORS,
    story="It was a cistern.",
    notes=[{"text": "Rubble hides a key.", "ref": "1", "pos": {"x": 6.5, "y": -1.5}}],
    columns=[{"x": -2, "y": -5}, {"x": 3, "y": -5}],
    water=[{"x": 3, "y": -1}, {"x": 40, "y": 40}],
)


def walk(table, came_by=None, seen=None):
    """Take Wren through every exit of the dungeon, and back. Returns the rooms that she stood in."""
    here = Placement.objects.get(character=table.wren.id).room_id
    seen = {here} if seen is None else seen
    for row in [*Exit.objects.filter(room=here), *Exit.objects.filter(to=here)]:
        door = Door.of(row, here)
        if door.beyond and door.beyond not in seen and Room.objects.get(id=door.beyond).biome == "dungeon":
            if row.hidden or row.state == "locked":
                table.dm.send("edit_exit", id=row.id, hidden=False, state="closed")
            table.wren.send("go", exit=door.direction)
            seen.add(Placement.objects.get(character=table.wren.id).room_id)
            walk(table, door.far_side, seen)
    if came_by:
        table.wren.send("go", exit=came_by.direction)
    return seen


def test_a_dungeon_keeps_its_shape_and_a_hero_can_walk_all_of_it():
    table = Table()
    before = table.rows()

    haul = bring(table, "dungeon", SUMP, room="taproom")

    turn, rooms = table.dm.last["turn"], {each.name: Room.objects.get(id=each.id) for each in haul.created}
    assert (haul.problems, sorted(rooms)) == (
        [],
        ["East Room", "Entrance to The Sump", "Passage", "Rotunda", "Southeast Room"],
    )
    hall = rooms["Entrance to The Sump"]
    assert (hall.width, hall.height, hall.entrance, hall.secret) == (7, 7, [3, 6], "It was a cistern.")
    assert hall.terrain == {"water": [[6, 6]], "three_quarters_cover": [[0, 1], [6, 1]]}
    assert rooms["Rotunda"].walls == [[0, 0], [0, 4], [4, 0], [4, 4]]
    assert (rooms["Passage"].width, rooms["Passage"].height) == (10, 2)
    assert [each.secret for each in rooms.values() if "Rubble" in each.secret + each.description] == [
        "Note 1: Rubble hides a key."
    ]
    assert {
        each.direction: (each.at, each.arrive, each.state, each.hidden) for each in Exit.objects.filter(room=hall)
    } == {
        "southeast": ([6, 5], [0, 1], "closed", True),
        "east": ([6, 0], [0, 1], "closed", False),
        "northwest": ([3, 0], [4, 2], "locked", False),
        "west": ([0, 6], [9, 0], "open", False),
        "southwest": ([3, 6], [11, 0], "open", False),
    }
    assert Exit.objects.get(room__in=rooms.values(), direction="down").to is None
    assert table.wren.last["text"] == "A new way leads to the northeast."
    assert walk(table) >= {each.id for each in haul.created}

    again = bring(table, "dungeon", SUMP.replace(", ", ",\r\n").encode("utf-16"), dry_run=True)
    assert [(each.key, each.name) for each in again.created] == [
        (f"{each.key}-2", f"{each.name} 2") for each in haul.created
    ]
    table.dm.send("rewind", turn=turn)
    assert table.rows() == before


def test_what_does_not_fit_the_map_is_named():
    doors = [(0, 0, 0, -1, 3), (4, -7, 1, 0, 12), (30, 30, 1, 0, 1)]
    notes = [{"text": "Lost.", "pos": {"x": 50, "y": 50}}]

    haul = bring(Table(), "dungeon", dungeon([*RECTS[:2], (9, 9, 5, 5)], doors, notes=notes), dry_run=True)

    assert list(problems(haul)) == ["doors[1]", "doors[2]", "notes[0]", "Chamber"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("name\nAnn", "not a dungeon"),
        ('{"format": 1}', "not a dungeon"),
        (SUMP[:-20], "line 1: This is not valid JSON"),
        (dungeon([(0, 0, 61, 3)], []), "rects[0].w"),
        (dungeon([(0, 0, 3, 3), (2, 2, 3, 3)], []), "rects[1]: This overlaps"),
        (dungeon([(0, 0, 3, 3)], [(3, 1, 1, 1, 0)]), "doors[0].dir"),
        (SUMP.replace("6.5", "NaN"), "notes[0].pos.x"),
    ],
    ids=lambda each: each if len(each) < 30 else "",
)
def test_a_broken_dungeon_is_refused_with_its_cause(content, cause):
    assert cause in refusal("dungeon", content)


@pytest.mark.skipif(not FOLDER, reason="WAYSIDE_WATABOU does not name a folder of One Page Dungeon's exports")
def test_a_hero_can_walk_each_of_the_generators_own_dungeons():
    files = sorted(Path(FOLDER).glob("*.json"))
    assert files
    for file in files:
        table = Table()
        haul = bring(table, "dungeon", file.read_bytes(), room="taproom")
        secrets = "".join(Room.objects.filter(campaign=table.campaign).values_list("secret", flat=True))

        assert haul.problems == []
        assert all(note["text"] in secrets for note in json.loads(file.read_bytes())["notes"])
        assert walk(table) >= {each.id for each in haul.created}
