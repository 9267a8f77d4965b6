"""The lists of a pack that `campaigns.authoring` declares: features, quests, shops and the like."""

from collections.abc import Iterator, Mapping
from functools import cache, partial

from campaigns.authoring.kinds import KINDS, Spec
from campaigns.authoring.walking import cells, references
from campaigns.models import GameRow
from characters.compendium.library import Library
from packs.parts.rooms import outside
from packs.problems import Problem, quoted
from packs.references import found, reference, repeats
from packs.schema import Pack

# The nouns that a slug of the compendium can stand for, and its kind.
SLUGS = {"item": "item", "item slug": "item", "spell": "spell", "monster": "monster"}


def _specs(pack: Pack) -> dict[str, list[Spec]]:
    return {noun: getattr(pack, kind.plural) for noun, kind in KINDS.items()}


def problems(pack: Pack, library: Library) -> Iterator[Problem]:
    specs = _specs(pack)
    by_key = {noun: {each.key: each for each in listed} for noun, listed in specs.items()}
    items = [*(item for room in pack.rooms for item in room.items)]
    held = [item for each in pack.characters for item in (*each.equipped, *each.items)]
    keys = {noun: set(each) for noun, each in by_key.items()} | {
        "room": {each.key for each in pack.rooms},
        "character": {each.key for each in pack.characters},
        "encounter": {each.key for each in pack.encounters},
        "item": {each.key for each in (*items, *held) if each.key},
    }
    loose = False
    for path, noun, key in references(pack):
        if key not in keys.get(noun, ()):
            find = partial(library.find, SLUGS.get(noun, ""))
            for problem in found(path, find, key) if noun in SLUGS else reference(path, noun, key, keys[noun]):
                loose = True
                yield problem
    for noun, listed in specs.items():
        plural = KINDS[noun].plural
        yield from repeats((plural,), "key", (each.key for each in listed))
        yield from repeats((plural,), "name", map(_called, listed))
        for index, spec in enumerate([] if loose else listed):
            faults = spec.all_faults(lambda other, key: by_key[other].get(key))
            yield from (Problem((plural, index, *path), detail) for path, detail in faults)


def _called(spec: Spec) -> str:
    """Two things may share a name if they are in different rooms."""
    name = getattr(spec, "name", "")
    return f"{getattr(spec, 'room', '')}:{name.casefold()}" if name else spec.key


def misplaced(pack: Pack) -> Iterator[Problem]:
    """For a pack whose references all lead somewhere."""
    rooms = {room.key: room for room in pack.rooms}
    grid_of = cache(lambda key: rooms[key].grid)
    for noun, listed in _specs(pack).items():
        for index, spec in enumerate(listed):
            for path, key, cell in cells(spec, (KINDS[noun].plural, index)):
                if cell in grid_of(key).walls:
                    yield Problem(path, f"That cell is a wall in {quoted(key)}.")
                elif not grid_of(key).holds(cell):
                    yield Problem(path, outside(key, grid_of(key)))


def rows(pack: Pack, others: Mapping[str, Mapping[str, GameRow]]) -> Iterator[GameRow]:
    """`others` holds the pack's other rows, by noun and key."""
    specs = _specs(pack)
    made = {noun: {each.key: KINDS[noun].model() for each in listed} for noun, listed in specs.items()}
    every = {**others, **made}
    for noun, listed in specs.items():
        for spec in listed:
            KINDS[noun].fill(made[noun][spec.key], spec, lambda other, key: every[other][key].id)
            yield made[noun][spec.key]
