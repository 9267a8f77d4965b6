"""All that chance decides about one dungeon before a word of its pack is written."""

from collections import defaultdict
from dataclasses import dataclass, field
from random import Random
from string import Template

from packs.dungeons import tables
from packs.dungeons.tables import Job, Place, Theme
from rules import adventures, dungeons, floor_plans, terrain
from rules.adventures import Hardness
from rules.dice import Dice
from rules.dungeons import CACHE, CAMP, ENTRY, VAULT
from rules.grid import DIRECTIONS, Cell, Direction, Grid, feet, opposite

SEED_DICE = 8
# Nothing is put this near to a doorway, where there is any choice.
DOORWAY_FEET = 5


@dataclass(frozen=True)
class Order:
    """Whom a dungeon is for."""

    level: int
    size: int
    # The name of the room from which the way leads.
    origin: str = "here"
    # The slugs of the plain weapons that the heroes favour.
    weapons: tuple[str, ...] = ()
    # The names that the campaign's rooms, people and quests have already.
    taken: frozenset[str] = field(default_factory=frozenset)


def in_a_sentence(name: str) -> str:
    return f"the {name.removeprefix('The ')}" if name.startswith("The ") else name


class Site:
    def __init__(self, order: Order, dice: Dice) -> None:
        self.order, self.level, self.size = order, order.level, order.size
        self.chance = chance = Random(str([dice.face(100) for _ in range(SEED_DICE)]))
        self.theme, self.job = theme, job = self._freshest()
        self.layout = layout = dungeons.lay_out(chance)
        drawn = chance.sample(theme.rooms, len(layout.halls) - 1)
        self.places: dict[str, Place] = {CAMP: theme.camp, ENTRY: theme.entry}
        self.places |= dict(zip(layout.halls[1:], drawn, strict=True)) | {VAULT: theme.vault, CACHE: theme.cache}
        # The resident keeps to a room with no fight, and the key lies in the first that has one.
        inner = sorted(chance.sample(layout.halls[1:], len(drawn)), key=lambda each: each == layout.locked.room)
        self.refuge = inner.pop(1)
        self.lairs = inner[: dungeons.fights_on_the_way(self.level, self.size)]
        self.plans = {key: self._plan(key) for key in self.places}
        self._free = {key: self._spots(key) for key in self.places}
        names = tables.common()
        given, family = chance.sample(names.given_names, 20), chance.sample(names.family_names, 20)
        people = sorted(map(" ".join, zip(given, family, strict=True)), key=order.taken.__contains__)
        self.words = dict(zip(("patron", "person", "resident", "pedlar", "volunteer"), people, strict=False))
        self.words |= {"site": in_a_sentence(job.site), "origin": in_a_sentence(order.origin)}

    def _freshest(self) -> tuple[Theme, Job]:
        """No job comes twice while another is unused, and the least used theme comes first."""
        jobs = [(theme, job) for theme in tables.themes() for job in theme.jobs]
        self.chance.shuffle(jobs)
        return min(jobs, key=lambda each: (self._uses(each[1]), sum(map(self._uses, each[0].jobs))))

    def _uses(self, job: Job) -> int:
        return sum(each.startswith(job.quest) for each in self.order.taken)

    def in_turn[T](self, entries: list[T]) -> T:
        """The next of a short table, so that two dungeons running never share one."""
        return entries[sum(self._uses(job) for theme in tables.themes() for job in theme.jobs) % len(entries)]

    def _sides(self) -> dict[str, list[Direction]]:
        """A hidden way has no doorway cut for it, which would give it away."""
        sides = defaultdict(list)
        for link in (*self.layout.open_ways, self.layout.locked):
            sides[link.room].append(link.direction)
            sides[link.to].append(opposite(link.direction))
        return sides

    def _plan(self, key: str) -> list[str]:
        large = key == VAULT or (key in self.lairs and self.size > 4)
        return floor_plans.draw(self.places[key].shape, self._sides()[key], self.chance, large=large)

    def grid(self, key: str) -> Grid:
        plan = self.plans[key]
        return Grid(len(plan[0]), len(plan), frozenset((x, y) for x, y in terrain.marked(plan, terrain.WALL)))

    def _spots(self, key: str) -> list[Cell]:
        """The best last: those that are out of the doorways, and in view from most of them."""
        grid = self.grid(key)
        cells = [(x, y) for x, y in terrain.marked(self.plans[key], terrain.FLOOR)]
        doorways = [grid.edge(each) for each in (DIRECTIONS if key == CAMP else self._sides()[key])]
        self.chance.shuffle(cells)
        views = [grid.in_view(each) for each in doorways if grid.walls]

        def merit(cell: Cell) -> tuple[bool, int]:
            return all(feet(cell, each) > DOORWAY_FEET for each in doorways), sum(cell in each for each in views)

        return sorted(cells, key=merit)

    def spot(self, key: str, near: Cell | None = None) -> Cell:
        """A cell of plain floor that nothing else has been given."""
        free = self._free[key]
        cell = min(free, key=lambda each: feet(each, near)) if near else free[-1]
        free.remove(cell)
        return cell

    def name(self, key: str) -> str:
        """On a second visit to a theme, its rooms are told apart by their site."""
        name = self.places[key].name
        return f"{name}, {self.job.site}" if name in self.order.taken else name

    def within(self, key: str) -> str:
        return in_a_sentence(self.places[key].name)

    def dc(self, hardness: Hardness) -> int:
        return adventures.dc(hardness, self.level)

    def gold(self, part: float) -> int:
        return dungeons.gold(self.level, self.size, part)

    def fill(self, text: str, /, **more: str) -> str:
        return Template(text).substitute(self.words, **more)
