"""When a hero may gain a level, and telling their player so."""

from bisect import bisect_right
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median_low

from campaigns.happenings import Event, Line
from campaigns.models import Campaign
from campaigns.perception import Eye, Who
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import creatures
from characters.creatures import Creature
from rules.builds import MAX_LEVEL
from rules.progression import XP_FOR_LEVEL


class LevelReady(Event, frozen=True):
    entry_type = "level"
    stale = ("sheet",)
    hero: Who
    level: int

    def tell(self, eye: Eye) -> Line:
        return Line(f"{eye.does(self.hero, 'are')} ready for level {self.level}.", {"hero": self.hero.id})


def by_xp(viewer: Viewer) -> bool:
    return viewer.campaign.levelling == Campaign.Levelling.XP


def earned(viewer: Viewer, hero: Creature, xp: int | None = None) -> int:
    """The level that their XP comes to, where XP counts, and never less than the one that they have."""
    reached = bisect_right(sorted(XP_FOR_LEVEL.values()), hero.row.xp if xp is None else xp) if by_xp(viewer) else 1
    return max(hero.sheet.level, reached)


def due(viewer: Viewer, hero: Creature, xp: int | None = None) -> int:
    """The level that they may rise to."""
    return min(MAX_LEVEL, earned(viewer, hero, xp) + hero.row.levels_granted) if hero.row.build else 0


def ready(viewer: Viewer, hero: Creature) -> bool:
    return due(viewer, hero) > hero.sheet.level


def next_xp(viewer: Viewer, hero: Creature) -> int | None:
    level = hero.sheet.level
    return XP_FOR_LEVEL[level + 1] if hero.row.build and by_xp(viewer) and level < MAX_LEVEL else None


def tell_if_risen(turn: Turn, hero: Creature, was_due: int) -> None:
    if (level := due(turn, hero)) > max(was_due, hero.sheet.level):
        turn.announce(LevelReady(hero=hero.who, level=level), seats_of(turn, hero))


@contextmanager
def watching(turn: Turn, hero: Creature) -> Iterator[None]:
    """Tell their player if what happens here brings a level within reach."""
    was_due = due(turn, hero)
    yield
    tell_if_risen(turn, hero, was_due)


def seats_of(viewer: Viewer, hero: Creature) -> list[str]:
    return [seat.id for seat in viewer.seats if hero.id in seat.characters]


def party_level(viewer: Viewer) -> int:
    """The middle level of the heroes in play, so that one exception does not move it; else of those on offer."""
    heroes = [hero for hero in creatures.heroes(viewer) if hero.row.build]
    seated = [hero for hero in heroes if viewer.seat_of(hero.id)]
    party = [hero for hero in seated if not hero.dead] or seated or heroes
    return median_low(hero.sheet.level for hero in party) if party else 1
