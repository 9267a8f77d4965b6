"""Making up a room from tables. It has a source of chance of its own, so that it never uses up the game's dice."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import product
from random import Random

from rules import terrain
from rules.grid import DIRECTIONS, HEADINGS, Cell, Direction, Grid, opposite
from rules.hearing import Acoustics
from rules.places import COUNTRIES, Mark, Place
from rules.terrain import Biome, Ground
from rules.wording import numbered

BORDER_CHANCE = 0.15
ITEM_CHANCE = 0.3
SHUT_CHANCE = 0.5
# How many further ways a room has, where the bound allows any.
BRANCHES = (0, 1, 1, 1, 2, 2)
CELLS_TO_A_PATCH = 10
# The four sides are likelier than corners and stairs.
HEADING_WEIGHTS = dict(zip(DIRECTIONS, (6, 1, 6, 1, 6, 1, 6, 1, 1, 1), strict=True))


@dataclass(frozen=True)
class Setting:
    """What is known of a room before it is made."""

    # Of its neighbour.
    biome: Biome
    dark: bool
    # The way in which one goes to get there.
    direction: Direction
    hint: str
    depth: int


@dataclass(frozen=True)
class Onward:
    direction: Direction
    shut: bool = False
    hint: str = ""


@dataclass(frozen=True)
class Sketch:
    """A room described, whether from tables or by a writer."""

    name: str
    description: str
    biome: Biome
    # Drawn as a pack's `map` is.
    plan: Sequence[str]
    acoustics: Acoustics = "ordinary"
    dark: bool = False
    items: Sequence[str] = ()
    onward: Sequence[Onward] = ()


def sketch(setting: Setting, taken: Collection[str], chance: Random) -> Sketch:
    """`taken` holds the names that rooms have already, in lower case."""
    biome = _biome(setting, chance)
    country = COUNTRIES[biome]
    place, mark = _freshest(list(product(country.places, country.marks)), taken, chance)
    free = [each for each in DIRECTIONS if each != opposite(setting.direction) and _leads_somewhere(biome, each)]
    wanted = chance.choice(BRANCHES) if setting.depth else 0
    onward = dict.fromkeys(chance.choices(free, [HEADING_WEIGHTS[each] for each in free], k=wanted))
    return Sketch(
        name=unique(_name(place, mark), taken),
        description=" ".join(filter(None, [setting.hint, place.text, mark.text])),
        biome=biome,
        plan=floor_plan(place.sides, (place.ground, mark.ground), [opposite(setting.direction), *onward], chance),
        acoustics=place.acoustics,
        # Where the neighbour is of the same kind, it is lit or not as the author made that one.
        dark=setting.dark and country.dark if biome == setting.biome else country.dark,
        items=[place.item] if chance.random() < ITEM_CHANCE else [],
        onward=[Onward(each, shut=country.doors and chance.random() < SHUT_CHANCE) for each in onward],
    )


def unique(name: str, taken: Collection[str]) -> str:
    return next(each for each in numbered(name, " ") if each.lower() not in taken)


def _name(place: Place, mark: Mark) -> str:
    return f"{mark.word} {place.noun}"


def _freshest(pairs: list[tuple[Place, Mark]], taken: Collection[str], chance: Random) -> tuple[Place, Mark]:
    """No place or mark comes again while there is one that has not been used."""
    used = [(place, mark) for place, mark in pairs if _name(place, mark).lower() in taken]

    def staleness(pair: tuple[Place, Mark]) -> tuple[bool, bool, int]:
        place, mark = pair
        two_owners = "'" in place.noun and "'" in mark.word
        return pair in used, two_owners, sum((place == one) + (mark == other) for one, other in used)

    chance.shuffle(pairs)
    return min(pairs, key=staleness)


def _biome(setting: Setting, chance: Random) -> Biome:
    """An author who gave a hint had the neighbour's kind of place in mind."""
    country = COUNTRIES[setting.biome]
    if setting.direction not in HEADINGS:
        return (country.above if setting.direction == "up" else country.below) or setting.biome
    strays = country.borders and not setting.hint and chance.random() < BORDER_CHANCE
    return chance.choice(country.borders) if strays else setting.biome


def _leads_somewhere(biome: Biome, direction: Direction) -> bool:
    country = COUNTRIES[biome]
    return direction in HEADINGS or country.doors or bool(country.above if direction == "up" else country.below)


def floor_plan(
    sides: tuple[int, int], patches: Sequence[Ground | None], exits: Sequence[Direction], chance: Random
) -> list[str]:
    """It has no walls, so every exit can be reached, and nothing lies in a doorway. Later patches are smaller."""
    grid = Grid(chance.randint(*sides), chance.randint(*sides))
    doorways = {grid.edge(each) for each in exits}
    free = [(x, y) for x in range(grid.width) for y in range(grid.height) if (x, y) not in doorways]
    size = max(2, len(free) // CELLS_TO_A_PATCH)
    grounds: dict[str, list[Cell]] = {}
    for number, ground in enumerate(patches, 1):
        if ground:
            patch = _patch(ground, free, size // number, chance)
            grounds.setdefault(ground, []).extend(patch)
            free = [cell for cell in free if cell not in patch]
    return terrain.draw(grid.width, grid.height, (), grounds)


def _patch(ground: Ground, free: Sequence[Cell], cells: int, chance: Random) -> list[Cell]:
    """Obstacles are scattered, while water and bad going lie together."""
    if ground.endswith("cover"):
        return chance.sample(free, cells)
    x, y = chance.choice(free)
    return sorted(free, key=lambda cell: abs(cell[0] - x) + abs(cell[1] - y) + chance.random())[: cells * 2]
