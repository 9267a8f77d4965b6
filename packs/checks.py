"""Whether a pack's parts fit together: unique names, and references that lead somewhere."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from difflib import get_close_matches
from math import prod

from characters import building
from characters.building.checks import NOT_ASKED
from characters.building.forms import UNKNOWN
from characters.compendium import source
from characters.compendium.library import Library
from characters.homebrew import shelved
from combat.manifest import MAX_COMBATANTS, PARTY
from packs.homebrew import in_packs
from packs.problems import Path, Problem, quoted, spelt
from packs.schema import EVERY_HERO, MAX_CELLS, MAX_HEROES, MAX_ITEMS, Pack, PackCharacter, PackEncounter, PackItem
from rules.abilities import SKILLS
from rules.builds import Build
from rules.errors import RuleError
from rules.grid import opposite


def problems(pack: Pack) -> Iterator[Problem]:
    library = shelved(in_packs.rows(pack))
    yield from _totals(pack)
    for kind, parts in (("rooms", pack.rooms), ("characters", pack.characters)):
        yield from _repeats((kind,), "key", (each.key for each in parts))
        yield from _repeats((kind,), "name", (each.name.casefold() for each in parts))
    yield from _repeats(("encounters",), "key", (each.key for each in pack.encounters))
    rooms, cast = {room.key for room in pack.rooms}, {each.key: each for each in pack.characters}
    yield from _exits(pack, rooms)
    for index, room in enumerate(pack.rooms):
        yield from _items(("rooms", index, "items"), room.items, library)
    for index, character in enumerate(pack.characters):
        yield from _character(("characters", index), character, rooms, cast, library)
    for index, encounter in enumerate(pack.encounters):
        yield from _reference(("encounters", index, "room"), "room", encounter.room, rooms)
        yield from _participants(("encounters", index, "participants"), encounter, pack, cast, library)
        yield from _relations(("encounters", index, "relations"), encounter)


def suggestion(text: str, among: Iterable[str]) -> str:
    spellings = {each.lower(): each for each in among}
    nearest = get_close_matches(text[:100].lower(), spellings, n=1)
    return f" Did you mean {quoted(spellings[nearest[0]])}?" if nearest else ""


def _totals(pack: Pack) -> Iterator[Problem]:
    if sum(each.is_hero for each in pack.characters) > MAX_HEROES:
        yield Problem(("characters",), f"A pack holds at most {MAX_HEROES} playable characters.")
    if sum(prod(room.sides) for room in pack.rooms) > MAX_CELLS:
        yield Problem(("rooms",), f"A pack's rooms have at most {MAX_CELLS:,} cells between them.")
    carried = sum(len(each.equipped) + len(each.items) for each in pack.characters)
    if carried + sum(len(room.items) for room in pack.rooms) > MAX_ITEMS:
        yield Problem((), f"A pack holds at most {MAX_ITEMS:,} items.")


def _repeats(path: Path, field: str, values: Iterable[str]) -> Iterator[Problem]:
    first: dict[str, int] = {}
    for index, value in enumerate(values):
        if first.setdefault(value, index) != index:
            yield Problem((*path, index, field), f"{spelt((*path, first[value]))} has the same {field}.")


def _reference(path: Path, kind: str, key: str, known: Collection[str]) -> Iterator[Problem]:
    if key not in known:
        yield Problem(path, f"There is no {kind} {quoted(key)}.{suggestion(key, sorted(known))}")


def _build(path: Path, build: Build, library: Library) -> Iterator[Problem]:
    """A pack's hero need not be legal, only understood."""
    for index, spell in enumerate(build.spells):
        yield from _found((*path, "spells", index), library.spell, spell)
    for index, skill in enumerate(build.skills):
        yield from _found((*path, "skills", index), lambda slug: source.known("skill", slug, SKILLS), skill)
    found = building.problems(build.but(spells=(), skills=()), library)
    # What is asked depends on the class and the species, so a slip in one of those is reported alone.
    unknown = [each for each in found if each.rule == UNKNOWN]
    for each in unknown or [each for each in found if each.rule == NOT_ASKED]:
        where = ("choices", each.where) if each.where in build.choices else each.where.split(".")
        yield Problem((*path, *where), each.detail)


def _found(path: Path, find: Callable[[str], object], slug: str) -> Iterator[Problem]:
    try:
        find(slug)
    except RuleError as error:
        yield Problem(path, error.detail)


def _items(path: Path, items: Sequence[PackItem], library: Library) -> Iterator[Problem]:
    for index, item in enumerate(items):
        yield from _found((*path, index), library.item, item.slug)


def _exits(pack: Pack, rooms: Collection[str]) -> Iterator[Problem]:
    # Each room's sides that have an exit, with where it is written and the rooms that it is written from and to.
    taken: dict[tuple[str, str], tuple[Path, str, str]] = {}
    for index, room in enumerate(pack.rooms):
        for number, way in enumerate(room.exits):
            path: Path = ("rooms", index, "exits", number)
            sides = [(room.key, way.direction), (way.to, opposite(way.direction))]
            clash = next((side for side in sides if side in taken), None)
            if way.to not in rooms:
                yield from _reference((*path, "to"), "room", way.to, rooms)
            elif way.to == room.key:
                yield Problem((*path, "to"), "An exit cannot lead to its own room.")
            elif clash is None:
                taken |= dict.fromkeys(sides, (path, room.key, way.to))
            elif taken[clash][1:] == (way.to, room.key):
                other = spelt(taken[clash][0])
                yield Problem(path, f"This is the way back of {other}. Write an exit once: it exists from both sides.")
            else:
                detail = f"{quoted(clash[0])} would have two exits {clash[1]}: this and {spelt(taken[clash][0])}."
                yield Problem((*path, "direction"), f"{detail} An exit counts in both of its rooms.")


def _character(
    path: Path, who: PackCharacter, rooms: Collection[str], cast: Collection[str], library: Library
) -> Iterator[Problem]:
    if who.reserve and (who.room or who.at):
        yield Problem((*path, "reserve"), "A reserve hero starts in no room, so leave out “room” and “at”.")
    elif who.room:
        yield from _reference((*path, "room"), "room", who.room, rooms)
    elif who.at and not rooms:
        yield Problem((*path, "at"), "The pack has no room to stand in.")
    if who.reserve and not who.playable and "playable" in who.model_fields_set:
        yield Problem((*path, "reserve"), "Only a playable character can be in reserve.")
    if who.monster:
        yield from _found((*path, "monster"), library.monster, who.monster)
    if who.build:
        yield from _build((*path, "build"), who.build, library)
    yield from _items((*path, "equipped"), who.equipped, library)
    yield from _items((*path, "items"), who.items, library)
    yield from _repeats((*path, "requests"), "key", (each.key for each in who.requests))
    if who.is_hero and (who.regard or who.requests):
        field = "regard" if who.regard else "requests"
        yield Problem((*path, field), "Only an NPC has this. A hero's mind is their player's.")
    for key in who.regard:
        if key == who.key:
            yield Problem((*path, "regard", key), "Regard is for somebody else.")
        elif key != EVERY_HERO:
            yield from _reference((*path, "regard", key), "character", key, cast)


def _participants(
    path: Path, fight: PackEncounter, pack: Pack, cast: dict[str, PackCharacter], library: Library
) -> Iterator[Problem]:
    most = MAX_COMBATANTS - sum(each.is_hero for each in pack.characters)
    if sum(each.count for each in fight.participants) > most:
        yield Problem(path, f"With the heroes, a fight has space for at most {max(most, 0)} others.")
    listed = set()
    for index, participant in enumerate(fight.participants):
        if participant.controller == "player":
            yield Problem((*path, index, "controller"), "Players control only heroes. Use “gm” or “dm”.")
        key, where = participant.character, (*path, index, "character")
        if key is None:
            yield from _found((*path, index, "monster"), library.monster, participant.monster or "")
        elif key not in cast:
            yield from _reference(where, "character", key, cast)
        elif cast[key].is_hero:
            yield Problem(where, f"Heroes are not listed: those who walk in are on the side {quoted(PARTY)}.")
        elif pack.room_of(cast[key]) != fight.room:
            yield Problem(where, f"{quoted(key)} is not in the room {quoted(fight.room)}.")
        elif key in listed:
            yield Problem(where, f"{quoted(key)} is listed twice.")
        listed.add(key)


def _relations(path: Path, fight: PackEncounter) -> Iterator[Problem]:
    sides = {PARTY, *(each.side for each in fight.participants)}
    pairs = [{one, other} for one, other, _ in fight.relations]
    for index, (one, other, _) in enumerate(fight.relations):
        yield from _reference((*path, index, 0), "side", one, sides)
        yield from _reference((*path, index, 1), "side", other, sides)
        if one == other:
            yield Problem((*path, index), "A relation is between two different sides.")
        elif pairs.index({one, other}) != index:
            yield Problem((*path, index), "These two sides have a relation already.")
    if all(stance != "hostile" for _, _, stance in fight.relations):
        example = f"[{PARTY}, {fight.participants[0].side}, hostile]"
        yield Problem(path, f"Nobody would fight, since sides are neutral unless told. Add one such as {example}.")
