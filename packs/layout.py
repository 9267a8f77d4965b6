"""Where everything stands: the cells that a pack gives are checked, and the rest are chosen."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator

from packs.parts import rooms
from packs.parts.characters import PackCharacter
from packs.problems import Path, Problem, quoted
from packs.schema import MAX_IN_A_ROOM, Pack
from rules.grid import CELL_FEET, Cell, Grid


def problems(pack: Pack) -> Iterator[Problem]:
    """For a pack whose references all lead somewhere."""
    misdrawn = [each for index, room in enumerate(pack.rooms) for each in rooms.misdrawn(("rooms", index), room)]
    if misdrawn:
        yield from misdrawn
        return
    grids = {room.key: room.grid for room in pack.rooms}
    for path, key, cell in _given_cells(pack):
        grid = grids[key]
        if cell in grid.walls:
            yield Problem(path, f"That cell is a wall in {quoted(key)}.")
        elif not grid.holds(cell):
            yield Problem(path, rooms.outside(key, grid))
    yield from _clashes(pack)
    yield from _crowding(pack, grids)


def starting_cells(pack: Pack) -> dict[str, Cell]:
    """Each onstage character's cell, by key. Those without one gather round the entrance, or whoever has one."""
    by_room: dict[str | None, list[PackCharacter]] = defaultdict(list)
    for character in pack.characters:
        by_room[pack.room_of(character)].append(character)
    cells: dict[str, Cell] = {}
    for room in pack.rooms:
        given = {each.key: each.at for each in by_room[room.key] if each.at}
        waiting = [each.key for each in by_room[room.key] if not each.at]
        cells |= given
        if waiting:
            grid = room.grid
            centre = room.entrance or next(iter(given.values()), None) or grid.edge("up")
            cells |= zip(waiting, _free_cells(grid, centre, set(given.values()), len(waiting)), strict=False)
    return cells


def _free_cells(grid: Grid, centre: Cell, taken: Collection[Cell], wanted: int) -> list[Cell]:
    """Nearest on foot first, so that nobody is put behind a wall while there is space on this side."""
    near = grid.reachable(centre, CELL_FEET * (len(taken) + wanted))
    if len(near) < len(taken) + wanted:
        near += grid.within(centre, CELL_FEET * max(grid.width, grid.height))
    return [cell for cell in dict.fromkeys(near) if cell not in taken]


def _given_cells(pack: Pack) -> Iterator[tuple[Path, str, Cell]]:
    given: list[tuple[Path, str | None, Cell | None]] = []
    for index, room in enumerate(pack.rooms):
        given.append((("rooms", index, "entrance"), room.key, room.entrance))
        given += [(("rooms", index, "lights", n, "at"), room.key, each.at) for n, each in enumerate(room.lights)]
        given += [(("rooms", index, "items", n, "at"), room.key, item.at) for n, item in enumerate(room.items)]
        given += [(("rooms", index, "exits", n, "at"), room.key, way.at) for n, way in enumerate(room.exits)]
        given += [(("rooms", index, "exits", n, "arrive"), way.to, way.arrive) for n, way in enumerate(room.exits)]
    given += [(("characters", index, "at"), pack.room_of(each), each.at) for index, each in enumerate(pack.characters)]
    return ((path, key, cell) for path, key, cell in given if key and cell)


def _clashes(pack: Pack) -> Iterator[Problem]:
    standing: dict[tuple[str | None, Cell], str] = {}
    for index, each in enumerate(pack.characters):
        if each.at and (first := standing.setdefault((pack.room_of(each), each.at), each.key)) != each.key:
            yield Problem(("characters", index, "at"), f"{quoted(first)} stands on that cell already.")


def _crowding(pack: Pack, grids: dict[str, Grid]) -> Iterator[Problem]:
    """A fight that had no space to start in would keep every hero out of its room."""
    space = {key: grid.width * grid.height - len(grid.walls) for key, grid in grids.items()}
    people = Counter(map(pack.room_of, pack.characters))
    for index, room in enumerate(pack.rooms):
        if people[room.key] > MAX_IN_A_ROOM:
            yield Problem(("rooms", index), f"At most {MAX_IN_A_ROOM} characters can start in one room.")
        elif people[room.key] > space[room.key]:
            detail = f"{people[room.key]} characters start here, on {space[room.key]} cells. Give it a larger size."
            yield Problem(("rooms", index), detail)
    for index, fight in enumerate(pack.encounters):
        arriving = sum(each.count for each in fight.participants if each.monster)
        if people[fight.room] + arriving >= space[fight.room]:
            yield Problem(("encounters", index), f"{quoted(fight.room)} is too small for this fight and a hero.")
