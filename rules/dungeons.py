"""The shape and the numbers of a dungeon that is made from tables."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from random import Random

from rules import difficulty
from rules.builds import MAX_LEVEL
from rules.difficulty import Budget
from rules.grid import HEADINGS, Cell, Direction
from rules.progression import XP_BY_CHALLENGE, XP_FOR_LEVEL

CAMP, ENTRY, VAULT, CACHE = "camp", "entry", "vault", "cache"
# Rooms besides the camp, the vault and the cache.
FEWEST_HALLS, MOST_HALLS = 4, 7
LOOPS: tuple[tuple[Cell, ...], ...] = (
    ((0, 0), (1, 0), (1, 1)),
    ((0, 0), (1, 0), (1, 1), (0, 1)),
    ((0, 0), (1, 0), (2, 0), (1, 1), (0, 1)),
    ((0, 0), (1, 0), (2, 0), (2, 1), (1, 1), (0, 1)),
)
DIRECTION_OF = {step: direction for direction, step in HEADINGS.items()}
SIDEWAYS = [step for step in DIRECTION_OF if 0 in step]
MOST_FOES = 8
# A high budget often beats a fresh party, and the last fight finds it worn.
ON_THE_WAY: Budget = "low"
LAST: Budget = "moderate"
# A fight spends at least this much of its budget, and no follower is worth less than this much of its leader.
LEAST_SPENT, LEAST_FOLLOWER = 0.65, 1 / 12
# Each by the least level for it.
POTIONS = {1: "potion-of-healing", 5: "greater-potion-of-healing", 11: "superior-potion-of-healing"}
WEAPON_BONUS = {1: 0, 3: 1, 11: 2, 17: 3}
# The parts of a dungeon's gold.
FEE, HOARD, FIND = 0.4, 0.25, 0.05


@dataclass(frozen=True)
class Link:
    room: str
    to: str
    direction: Direction


@dataclass(frozen=True)
class Layout:
    # The entry first.
    halls: list[str]
    open_ways: list[Link]
    locked: Link
    # The first leads into the cache. A second, if any, leads from there past the lock.
    hidden: list[Link]


def lay_out(chance: Random) -> Layout:
    """A loop with the camp on one side and the vault on the far one, dead ends off it, and a cache behind a wall."""
    count = chance.randint(FEWEST_HALLS, MOST_HALLS)
    across, down, turned = chance.choice((1, -1)), chance.choice((1, -1)), chance.choice((1, -1))
    drawn = [(x * across, y * down)[::turned] for x, y in chance.choice([e for e in LOOPS if len(e) <= count])]
    start = chance.randrange(len(drawn))
    loop = [ENTRY, *(f"hall-{number}" for number in range(1, len(drawn)))]
    at = {name: (x, y) for name, (x, y) in zip(loop, drawn[start:] + drawn[:start], strict=True)}

    def link(room: str, to: str) -> Link:
        return Link(room, to, DIRECTION_OF[at[to][0] - at[room][0], at[to][1] - at[room][1]])

    def free(room: str, steps: Sequence[Cell]) -> list[Cell]:
        return [cell for dx, dy in steps if (cell := (at[room][0] + dx, at[room][1] + dy)) not in at.values()]

    def add(name: str, beside: Sequence[str]) -> Link:
        spots = [(room, cell) for room in beside for cell in free(room, SIDEWAYS)]
        room, at[name] = chance.choice(spots or [(e, cell) for e in beside for cell in free(e, list(DIRECTION_OF))])
        return link(room, name)

    ways = [*map(link, loop, [*loop[1:], ENTRY]), add(CAMP, [ENTRY])]
    locked, halls = add(VAULT, [loop[len(loop) // 2]]), list(loop)
    for number in range(len(loop), count):
        ways.append(add(f"hall-{number}", halls))
        halls.append(ways[-1].to)
    behind = [(room, cell) for room in halls for cell in free(room, SIDEWAYS) if cell in free(VAULT, SIDEWAYS)]
    if not behind:
        return Layout(halls, ways, locked, [add(CACHE, halls[1:])])
    room, at[CACHE] = chance.choice(behind)
    return Layout(halls, ways, locked, [link(room, CACHE), link(CACHE, VAULT)])


def by_level[T](table: Mapping[int, T], level: int) -> T:
    return table[max(each for each in table if each <= level)]


def fights_on_the_way(level: int, size: int) -> int:
    """Few or new heroes have no slack for bad luck."""
    return 2 if size < 3 or level < 3 else 3


def line_ups(xp: Mapping[str, int], level: int, size: int, of: Budget) -> Iterator[dict[str, int]]:
    """Each way to spend a budget on one or two kinds of these creatures, as counts, the leader's first."""
    budget, most = difficulty.budget([level] * size, of), min(MOST_FOES, size + 1 + size // 2)
    strongest = XP_BY_CHALLENGE[level + (2 if size > 2 and level > 2 else 0)]
    for leader, worth in ((slug, worth) for slug, worth in xp.items() if worth <= strongest):
        lesser = [slug for slug in xp if worth * LEAST_FOLLOWER <= xp[slug] < worth]
        counts = [{leader: number} for number in range(1, most + 1)]
        counts += [{leader: 1, slug: number} for slug, number in product(lesser, range(1, most))]
        yield from (e for e in counts if budget * LEAST_SPENT <= sum(xp[slug] * e[slug] for slug in e) <= budget)


def quest_xp(level: int, earned: int) -> int:
    """For each hero: enough for the next level, with what the job itself has earned them."""
    step = min(level, MAX_LEVEL - 1)
    wanted = max(XP_FOR_LEVEL[step + 1] - XP_FOR_LEVEL[step] - earned, difficulty.budget([level], "low"))
    return -(-wanted // 5) * 5


def gold(level: int, size: int, part: float) -> int:
    return max(1, round((25 * level**2 + 25) * size * part))


def harm(level: int, *, trap: bool) -> str:
    """A trap stings, and a fumble less. Neither drops a hero who is whole."""
    return f"{max(1, level * 2 // 3)}d6" if trap else f"{max(1, level // 2)}d4"


def vigour(level: int) -> int:
    """Temporary HP."""
    return 3 + 2 * level
