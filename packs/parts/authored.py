"""The lists of a pack that `campaigns.authoring` declares: features, quests, shops and the like."""

from collections.abc import Iterator, Mapping

from campaigns.authoring.kinds import KINDS, Spec
from campaigns.authoring.parts import references
from campaigns.models import GameRow
from characters.compendium.library import Library
from packs.problems import Problem
from packs.references import found, reference, repeats
from packs.schema import Pack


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
    slugs = {"item": library.item, "item slug": library.item, "spell": library.spell, "monster": library.monster}
    loose: list[Problem] = []
    for path, noun, key in references(pack):
        if key not in keys.get(noun, ()):
            loose += found(path, slugs[noun], key) if noun in slugs else reference(path, noun, key, keys[noun])
    yield from loose
    for noun, listed in specs.items():
        plural = KINDS[noun].plural
        yield from repeats((plural,), "key", (each.key for each in listed))
        for index, spec in enumerate([] if loose else listed):
            faults = spec.faults(lambda other, key: by_key[other].get(key))
            yield from (Problem((plural, index, *path), detail) for path, detail in faults)


def rows(pack: Pack, others: Mapping[str, Mapping[str, GameRow]]) -> Iterator[GameRow]:
    """`others` holds the pack's other rows, by noun and key."""
    specs = _specs(pack)
    made = {noun: {each.key: KINDS[noun].model() for each in listed} for noun, listed in specs.items()}
    every = {**others, **made}
    for noun, listed in specs.items():
        for spec in listed:
            KINDS[noun].fill(made[noun][spec.key], spec, lambda other, key: every[other][key].id)
            yield made[noun][spec.key]
