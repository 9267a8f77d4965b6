"""Ready-made heroes of any level, from the builder's own choices."""

from collections import Counter
from random import Random
from typing import Any

from characters import building
from characters.drafts import names
from rules import adventures

# The first four make a sound party.
CLASSES = ("fighter", "cleric", "rogue", "wizard", "ranger", "barbarian", "bard", "paladin")


def heroes(level: int, size: int, taken: set[str], seed: str) -> list[dict[str, Any]]:
    """As a pack's characters. `taken` holds the names of its other people, case-folded."""
    random, made, taken = Random(seed), [], set(taken)
    for class_ in CLASSES[: max(size + adventures.SPARE_HEROES, 4)]:
        build = building.choose_for_me(building.fresh(class_, level), None, random)
        equipped, carried, gp = building.starting_gear(build)
        name = names.invent(random, taken)
        taken.add(name.casefold())
        items = [{"slug": slug, "count": count} for slug, count in Counter([*carried, "potion-of-healing"]).items()]
        hero = {"key": f"hero_{class_}", "name": name, "reserve": True, "build": build.stored()}
        made.append(hero | {"equipped": equipped, "items": items, "gp": gp})
    return made
