"""Whether a pack's parts fit together: unique names, and references that lead somewhere."""

from collections.abc import Iterator
from math import prod

from characters.homebrew import shelved
from packs.homebrew import in_packs
from packs.parts import authored, characters, encounters, exits, items
from packs.problems import Problem
from packs.references import repeats
from packs.schema import MAX_CELLS, MAX_HEROES, MAX_ITEMS, Pack


def problems(pack: Pack) -> Iterator[Problem]:
    library = shelved(in_packs.rows(pack))
    yield from _totals(pack)
    for kind, parts in (("rooms", pack.rooms), ("characters", pack.characters)):
        yield from repeats((kind,), "key", (each.key for each in parts))
        yield from repeats((kind,), "name", (each.name.casefold() for each in parts))
    rooms, cast = {room.key for room in pack.rooms}, {each.key: each for each in pack.characters}
    yield from exits.problems({room.key: room.exits for room in pack.rooms})
    yield from items.repeated_keys(pack.rooms, pack.characters)
    for index, room in enumerate(pack.rooms):
        yield from items.problems(("rooms", index, "items"), room.items, library)
    for index, character in enumerate(pack.characters):
        yield from characters.problems(("characters", index), character, rooms, cast, library)
    starts = {each.key: pack.room_of(each) for each in pack.characters}
    for index, encounter in enumerate(pack.encounters):
        yield from encounters.problems(("encounters", index), encounter, cast, starts)
    yield from authored.problems(pack, library)


def _totals(pack: Pack) -> Iterator[Problem]:
    if sum(each.is_hero for each in pack.characters) > MAX_HEROES:
        yield Problem(("characters",), f"A pack holds at most {MAX_HEROES} playable characters.")
    if sum(prod(room.sides) for room in pack.rooms) > MAX_CELLS:
        yield Problem(("rooms",), f"A pack's rooms have at most {MAX_CELLS:,} cells between them.")
    carried = sum(item.count for each in pack.characters for item in (*each.equipped, *each.items))
    if carried + sum(item.count for room in pack.rooms for item in room.items) > MAX_ITEMS:
        yield Problem((), f"A pack holds at most {MAX_ITEMS:,} items.")
