"""What a seed stands for: a room, a party made by the builder, and one to three sides of SRD monsters."""

from functools import cache
from itertools import combinations
from random import Random

from characters import compendium
from characters.building import choosing
from characters.building.equipment import starting_gear
from rules import difficulty
from rules.formulas import CLASSES
from rules.progression import XP_BY_CHALLENGE

WIDTH, HEIGHT = 16, 12
HIGHEST_LEVEL = 10
MOST_OF_A_SIDE = 6
# Each side's corner of the room, as its columns and rows.
CAMPS = {
    "party": (range(1, 4), range(4, 8)),
    "red": (range(10, 14), range(4, 8)),
    "blue": (range(5, 10), range(2)),
    "green": (range(5, 10), range(10, 12)),
}
SCENERY = "###::~ooO"


@cache
def _xp():
    return {slug: XP_BY_CHALLENGE[compendium.stat_block(slug).cr] for slug in sorted(compendium.monster_slugs())}


def _hero(random, number, level, at):
    build = choosing.choose_for_me(choosing.fresh(random.choice(CLASSES), level), None, random)
    equipped, items, _ = starting_gear(build)
    written = build.model_dump(mode="json", exclude_defaults=True)
    hero = {"key": f"hero-{number}", "name": f"Hero {number}", "playable": True, "at": at}
    return hero | {"build": written, "equipped": equipped, "items": items}


def _band_of(random, budget):
    """One or two kinds of monster, which come as near to the budget as they can."""
    slugs, kinds = [], random.choice((1, 1, 2))
    for share in range(kinds, 0, -1):
        purse = budget // share
        room = (MOST_OF_A_SIDE - len(slugs)) // share
        fit = [slug for slug, xp in _xp().items() if xp and purse // (room + 1) < xp <= purse]
        if fit:
            slug = random.choice(fit)
            count = purse // _xp()[slug]
            slugs, budget = [*slugs, *[slug] * count], budget - count * _xp()[slug]
    return slugs or ["rat"]


def _plan(random):
    camps = {(x, y) for xs, ys in CAMPS.values() for x in xs for y in ys}
    inner = [(x, y) for x in range(1, WIDTH - 1) for y in range(1, HEIGHT - 1) if (x, y) not in camps]
    marks = {cell: random.choice(SCENERY) for cell in random.sample(inner, random.choice((0, 8, 16)))}
    return ["".join(marks.get((x, y), ".") for x in range(WIDTH)) for y in range(HEIGHT)]


def cast(seed):
    """A pack, the `start_encounter` to send, and the party's levels."""
    random = Random(seed)
    levels = [random.randint(1, HIGHEST_LEVEL)] * random.randint(2, 4)
    sides = list(CAMPS)[: random.choice((2, 2, 2, 3, 4))]
    cells = {side: random.sample([[x, y] for x in xs for y in ys], MOST_OF_A_SIDE) for side, (xs, ys) in CAMPS.items()}
    heroes = [_hero(random, number, level, cells["party"][number]) for number, level in enumerate(levels)]
    budgets = {band: difficulty.budget(levels, band) for band in ("low", "moderate", "high")}
    budget = random.choice([*budgets.values(), 2 * budgets["high"]])
    participants = [{"character": each["key"], "side": "party", "controller": "player"} for each in heroes]
    for side in sides[1:]:
        slugs = _band_of(random, budget if side == "red" else budgets["low"] // 2)
        participants += [
            {"monster": slug, "side": side, "at": at} for slug, at in zip(slugs, cells[side], strict=False)
        ]
    stances = ("hostile", "hostile", "neutral", "ally")
    relations = [
        [*pair, "hostile" if pair == ("party", "red") else random.choice(stances)] for pair in combinations(sides, 2)
    ]
    exits = [{"direction": "east", "to": "beyond"}] * random.randint(0, 1)
    rooms = [
        {"key": "field", "name": "Field", "map": _plan(random), "exits": exits},
        {"key": "beyond", "name": "Beyond"},
    ]
    start = {"type": "start_encounter", "participants": participants, "relations": relations}
    return {"format": 1, "rooms": rooms, "characters": heroes}, start, levels
