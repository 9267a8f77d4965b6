"""The lists of a pack that `campaigns.authoring` declares: features, quests, shops and the like."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache, partial
from typing import Any

from campaigns.authoring.kinds import KINDS, Spec
from campaigns.authoring.walking import cells, references
from campaigns.models import GameRow
from characters.compendium.library import Library
from packs.parts.characters import MIND
from packs.parts.rooms import outside
from packs.problems import Path, Problem, quoted, spelt
from packs.references import found, reference
from packs.schema import Pack
from social.talk.specs import A_HEROS_MIND, Mindful, qualified

# The nouns that a slug of the compendium can stand for, and its kind.
SLUGS = {"item": "item", "item slug": "item", "spell": "spell", "monster": "monster"}


def _placed(pack: Pack) -> dict[str, dict[Path, Spec]]:
    """Each kind's specs by where they stand, with those written inside characters.

    There a key need only be the character's own. One that another has taken is given theirs in front.
    """
    placed: dict[str, dict[Path, Spec]] = {
        noun: {(kind.plural, index): each for index, each in enumerate(getattr(pack, kind.plural))}
        for noun, kind in KINDS.items()
    }
    owners = {(noun, each.key): getattr(each, "npc", "") for noun in placed for each in placed[noun].values()}
    for place, who in enumerate(pack.characters):
        for field, (noun, implied) in MIND.items():
            for index, each in enumerate(getattr(who, field)):
                own = owners.setdefault((noun, each.key), who.key) == who.key
                lifted: dict[str, Any] = {
                    "npc": who.key,
                    "key": each.key if own else qualified(who.key, each.key),
                    **implied,
                }
                placed[noun]["characters", place, field, index] = KINDS[noun].spec.model_construct(
                    **dict(each) | lifted
                )
    return placed


def _specs(pack: Pack) -> dict[str, list[Spec]]:
    return {noun: list(each.values()) for noun, each in _placed(pack).items()}


def _repeats(placed: Mapping[Path, Spec], field: str, told_by: Callable[[Spec], str]) -> Iterator[Problem]:
    first: dict[str, Path] = {}
    for path, spec in placed.items():
        if (other := first.setdefault(told_by(spec), path)) != path:
            yield Problem((*path, field), f"{spelt(other)} has the same {field}.")


def problems(pack: Pack, library: Library) -> Iterator[Problem]:
    specs = _specs(pack)
    by_key = {noun: {each.key: each for each in listed} for noun, listed in specs.items()}
    items = [*(item for room in pack.rooms for item in room.items)]
    held = [item for each in pack.characters for item in (*each.equipped, *each.items)]
    keys = {noun: set(each) for noun, each in by_key.items()} | {
        "room": {each.key for each in pack.rooms},
        "character": {each.key for each in pack.characters},
        "item": {each.key for each in (*items, *held) if each.key},
    }
    loose = False
    for path, noun, key in references(pack):
        if key not in keys.get(noun, ()):
            find = partial(library.find, SLUGS.get(noun, ""))
            for problem in found(path, find, key) if noun in SLUGS else reference(path, noun, key, keys[noun]):
                loose = True
                yield problem
    heroes = {each.key for each in pack.characters if each.is_hero}
    for placed in _placed(pack).values():
        yield from _repeats(placed, "key", lambda each: each.key)
        yield from _repeats({at: each for at, each in placed.items() if getattr(each, "name", "")}, "name", _called)
        for at, spec in () if loose else placed.items():
            faults = spec.all_faults(lambda other, key: by_key[other].get(key))
            yield from (Problem((*at, *path), detail) for path, detail in faults)
            if isinstance(spec, Mindful) and spec.npc in heroes and at[0] != "characters":
                yield Problem((*at, "npc"), A_HEROS_MIND)


def _called(spec: Spec) -> str:
    """Two things may share a name if they are in different rooms."""
    name = getattr(spec, "name", "")
    return f"{getattr(spec, 'room', '')}:{name.casefold()}" if name else spec.key


def misplaced(pack: Pack) -> Iterator[Problem]:
    """For a pack whose references all lead somewhere."""
    rooms = {room.key: room for room in pack.rooms}
    grid_of = cache(lambda key: rooms[key].grid)
    for placed in _placed(pack).values():
        for at, spec in placed.items():
            for path, key, cell in cells(spec, at):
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
