"""Finding what is hidden: at a glance, by searching, or by being shown."""

from collections.abc import Iterable
from dataclasses import replace

from campaigns.happenings import Event, Line
from campaigns.perception import Eye, Who
from campaigns.turn import Turn
from characters import rolls
from rules import sight
from rules.d20 import Test
from rules.light import Level
from world import hidden, knowledge
from world.events import SIGHT
from world.hidden import Hidden
from world.scene import Occupant


class Noticed(Event, frozen=True):
    stale = ("room", "map")
    importance = 5
    finder: Who
    thing: str
    name: str
    shown_by: Who | None = None

    def tell(self, eye: Eye) -> Line:
        if self.shown_by:
            return Line(f"{eye.does(self.shown_by, 'show')} {eye.name(self.finder)} {self.name}.", {"id": self.thing})
        return Line(f"{eye.does(self.finder, 'notice')} {self.name}.", {"id": self.thing})


class Spotted(Event, frozen=True):
    """The one who hides is not told."""

    stale = SIGHT
    importance = 5
    finder: Who
    hider: Who

    def tell(self, eye: Eye) -> Line:
        return Line(f"{eye.does(self.finder, 'spot')} {eye.name(self.hider)}, hiding.", {"id": eye.id(self.hider)})


def reveal(turn: Turn, finder: Occupant, thing: Hidden, shown_by: Occupant | None = None) -> bool:
    """Returns whether it was news."""
    if not knowledge.learn(turn, finder.id, thing.kind, thing.id):
        return False
    event = Noticed(finder=finder.who, thing=thing.id, name=thing.name, shown_by=shown_by.who if shown_by else None)
    finder.scene.emit(turn, event, [finder])
    return True


def spot(turn: Turn, finder: Occupant, hider: Occupant) -> None:
    hider.placement.found_by = [*hider.placement.found_by, finder.id]
    turn.save(hider.placement)
    finder.scene.emit(turn, Spotted(finder=finder.who, hider=hider.who), [finder])


def passive(looker: Occupant, seen: Level) -> int:
    test = rolls.check(looker, "perception")
    score = looker.sheet.passive_perception
    return sight.passive(score, seen, advantage=test.advantage, disadvantage=test.disadvantage)


def glance(turn: Turn, looker: Occupant, things: Iterable[Hidden]) -> None:
    """Passive Perception, of those of these things that are in sight."""
    for thing in things:
        seen = Level.DARK if thing.known_to(turn, looker.id) else looker.makes_out(thing.at)
        if seen and passive(looker, seen) >= thing.dc:
            reveal(turn, looker, thing)


def senses_hider(looker: Occupant, hider: Occupant) -> bool:
    seen = looker.would_see(hider)
    return looker.feels(hider) or (bool(seen) and passive(looker, seen) >= (hider.placement.stealth or 0))


def watch_for(turn: Turn, looker: Occupant, hiders: Iterable[Occupant]) -> None:
    """Passive Perception, of those who hide."""
    for hider in hiders:
        if hider.hidden_from(looker) and senses_hider(looker, hider):
            spot(turn, looker, hider)


def look_about(turn: Turn, hero: Occupant) -> None:
    glance(turn, hero, hidden.things_in(hero.scene))
    watch_for(turn, hero, hero.scene.occupants)


def search_test(searcher: Occupant) -> Test:
    """Perception, with disadvantage where the searcher stands in poor light."""
    test = rolls.check(searcher, "perception")
    poor = searcher.makes_out(searcher.at) < Level.BRIGHT
    return replace(test, label="Search", disadvantage=test.disadvantage or poor)


def flush_out(turn: Turn, searcher: Occupant, total: int) -> bool:
    """Find everyone who hides from a search of this total, and say whether there was anyone."""
    hiders = [each for each in searcher.scene.occupants if each.hidden_from(searcher) and not each.under("absent")]
    found = [each for each in hiders if total >= (each.placement.stealth or 0)]
    for hider in found:
        spot(turn, searcher, hider)
    return bool(found)
