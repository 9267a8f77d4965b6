"""Conditions about people, places and the time, and the happenings that can change them."""

from collections.abc import Iterable

from pydantic import Field

from campaigns.authoring.parts import CharacterKey, ItemKey, RoomKey
from campaigns.events import PassingTime
from campaigns.happenings import reacts
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import creatures
from characters.creatures import Creature, HandedOver
from characters.models import Item
from rules.time import DAY, HOUR
from rules.trade import COPPER_PER_GOLD
from world import stage
from world.events import Altered, Arrived, Departed
from world.harm import DeathSaved, Harmed, Healed
from world.script import Condition, Occasion, condition
from world.story import cues, rows

MOVEMENT = "movement"


def held(holder: Creature | None, item: str) -> Item | None:
    """The thing with this key, or else one of this kind."""
    found = [each for each in holder.items if item in (each.key, each.slug)] if holder else []
    return min(found, key=lambda each: (each.key != item, bool(each.key), each.equipped), default=None)


def _subject(viewer: Viewer, key: str | None, occasion: Occasion) -> Creature | None:
    return rows.character(viewer, key) if key else occasion.who(viewer)


@condition("carries")
class Carries(Condition, frozen=True):
    """The actor, or a named character, has an item."""

    item: ItemKey
    character: CharacterKey | None = None

    def holds(self, viewer: Viewer, occasion: Occasion) -> bool:
        return held(_subject(viewer, self.character, occasion), self.item) is not None

    def cues(self) -> Iterable[str]:
        return [f"item:{self.item}"]


@condition("has_gp")
class HasGold(Condition, frozen=True):
    """The actor has at least so much gold."""

    gp: int = Field(ge=1, le=1_000_000)

    def holds(self, viewer: Viewer, occasion: Occasion) -> bool:
        actor = occasion.who(viewer)
        return actor is not None and actor.row.purse_cp >= self.gp * COPPER_PER_GOLD


@condition("in_room")
class InRoom(Condition, frozen=True):
    """The actor, or a named character, is in a room."""

    room: RoomKey
    character: CharacterKey | None = None

    def holds(self, viewer: Viewer, occasion: Occasion) -> bool:
        found = rows.on_stage(viewer, self.character) if self.character else occasion.who(viewer)
        return found is not None and found.scene.room.key == self.room

    def cues(self) -> Iterable[str]:
        return [f"room:{self.room}"]


class OfSomeone(Condition, frozen=True):
    character: CharacterKey

    def cues(self) -> Iterable[str]:
        return [f"life:{self.character}"]


@condition("alive")
class Alive(OfSomeone, frozen=True):
    """A character has not died."""

    def holds(self, viewer: Viewer, occasion: Occasion) -> bool:
        found = rows.character(viewer, self.character)
        return found is not None and not found.dead


@condition("dead")
class Dead(OfSomeone, frozen=True):
    """A character has died."""

    def holds(self, viewer: Viewer, occasion: Occasion) -> bool:
        found = rows.character(viewer, self.character)
        return found is not None and found.dead


@condition("present")
class Present(OfSomeone, frozen=True):
    """A character is alive and in the same room."""

    def holds(self, viewer: Viewer, occasion: Occasion) -> bool:
        return any(each.row.key == self.character for each in occasion.people(viewer, "room"))

    def cues(self) -> Iterable[str]:
        return [MOVEMENT, *super().cues()]


@condition("talking_to")
class TalkingTo(OfSomeone, frozen=True):
    """The actor has just spoken to a character, who heard every word."""

    def holds(self, viewer: Viewer, occasion: Occasion) -> bool:
        npc = stage.occupant(viewer, occasion.npc)
        return npc is not None and npc.row.key == self.character

    def cues(self) -> Iterable[str]:
        return [f"talk:{self.character}"]


@condition("hour")
class Hour(Condition, frozen=True):
    """The time of day is from one hour up to another. From 22 until 6 is the night."""

    start: int = Field(alias="from", ge=0, le=23)
    until: int = Field(24, ge=0, le=24)

    def holds(self, viewer: Viewer, occasion: Occasion) -> bool:
        hour = occasion.now(viewer) % DAY // HOUR
        return self.start <= hour < self.until if self.start < self.until else not self.until <= hour < self.start

    def cues(self) -> Iterable[str]:
        return [cues.TIME]


@condition("day")
class Day(Condition, frozen=True):
    """This day of the campaign has come."""

    day: int = Field(ge=1, le=100_000)

    def holds(self, viewer: Viewer, occasion: Occasion) -> bool:
        return occasion.now(viewer) // DAY + 1 >= self.day

    def cues(self) -> Iterable[str]:
        return [cues.TIME]


@reacts(HandedOver)
def an_item_moved(turn: Turn, moved: HandedOver) -> None:
    cues.stir(turn, f"item:{moved.key}", f"item:{moved.slug}")


@reacts(Arrived, Departed)
def someone_moved(turn: Turn, moved: Arrived | Departed) -> None:
    if scene := stage.scene(turn, moved.room):
        cues.stir(turn, MOVEMENT, f"room:{scene.room.key}")


@reacts(Harmed, DeathSaved, Healed)
def a_life_changed(turn: Turn, change: Harmed | DeathSaved | Healed) -> None:
    if (isinstance(change, Healed) or change.life == "dead") and (who := creatures.lookup(turn, change.target.id)):
        cues.stir(turn, f"life:{who.row.key}")


@reacts(PassingTime)
def time_passed(turn: Turn, passing: PassingTime) -> None:
    cues.stir(turn, cues.TIME)


@reacts(Altered)
def the_dm_changed_someone(turn: Turn, notice: Altered) -> None:
    if turn.clock.cues:
        cues.after_an_edit(turn)
