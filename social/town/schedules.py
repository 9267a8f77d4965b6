"""An NPC's day, as it is written: where they go, and what they say to whom."""

from collections.abc import Callable, Iterable, Iterator
from typing import Self

from pydantic import Field

from campaigns.authoring.kinds import Lookup, Spec, authored
from campaigns.authoring.parts import MAX_LISTED, Cell, CharacterKey, Part, Path, RoomKey
from campaigns.fields import Key, Words
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import creatures
from characters.creatures import Creature
from rules import time
from rules.hearing import Volume
from rules.regard import Intent
from rules.time import DAY, HOUR, MINUTE
from social.models import Schedule
from world.companions import roster
from world.script import Conditions, Consequences
from world.story import cues, rows
from world.story.rows import FactKey

# Cues: a second of the day at which something is due; the seconds at which a talk opens and for which it stays so.
DUE, OPEN, LATE = "town:due:", "town:open:", "town:late"

# Each gives the ids of those who are too busy to go anywhere or to chat.
BUSY: list[Callable[[Viewer], Iterable[str]]] = []


class Timed(Part, frozen=True):
    hour: int = Field(ge=0, le=23)
    minute: int = Field(0, ge=0, le=59)

    @property
    def second(self) -> int:
        return self.hour * HOUR + self.minute * MINUTE

    def last(self, now: int) -> int:
        return time.latest(self.second, DAY, now)


class Stop(Timed, frozen=True):
    room: RoomKey
    at: Cell | None = Field(None, description="By default the middle of the room.")
    when: Conditions = Field((), description="They go only if these hold at the time.")


class Remark(Part, frozen=True):
    text: Words
    by: CharacterKey | None = Field(None, description="By default the two take turns, the schedule's own first.")
    teaches: FactKey | None = Field(None, description="Whoever hears every word learns this.")


class Talk(Timed, frozen=True):
    key: Key
    partner: CharacterKey = Field(description="It is held only if they are in the same room.")
    lines: tuple[Remark, ...] = Field(min_length=1, max_length=30)
    minutes: int = Field(30, ge=1, le=720, description="For how long a hero can come upon it.")
    volume: Volume = "talk"
    discreet: bool = False
    intent: Intent | None = Field(None, description="What it sounds like to someone who catches no words.")
    daily: bool = Field(False, description="By default it is held once.")
    when: Conditions = ()
    then: Consequences = ()


@authored(Schedule, icon="calendar-clock", group="People")
class ScheduleSpec(Spec, frozen=True):
    """Where an NPC goes each day, and the conversations that they hold."""

    character: CharacterKey
    stops: tuple[Stop, ...] = Field((), max_length=MAX_LISTED, description="They go to each at its time.")
    talks: tuple[Talk, ...] = Field((), max_length=MAX_LISTED)

    def faults(self, lookup: Lookup) -> Iterator[tuple[Path, str]]:
        for place, stop in enumerate(self.stops):
            if any(each.second == stop.second for each in self.stops[:place]):
                yield ("stops", place, "hour"), "They cannot go to two places at one time."
        for place, talk in enumerate(self.talks):
            if any(each.key == talk.key for each in self.talks[:place]):
                yield ("talks", place, "key"), "Another of these talks has that key."
            if talk.partner == self.character:
                yield ("talks", place, "partner"), "This should be someone else."
            for number, line in enumerate(talk.lines):
                if line.by not in (None, self.character, talk.partner):
                    yield ("talks", place, "lines", number, "by"), "This should be one of the two who talk."

    def objections(self, turn: Turn, row: Schedule, before: Self | None) -> Iterator[tuple[Path, str, str]]:
        who = creatures.find(turn, self.character)
        if who.row.playable:
            yield ("character",), "not_an_npc", "A hero goes where their player says."
        if any(each.id != row.id for each in turn.fetch(Schedule.objects.filter(character=who.id))):
            yield ("character",), "has_a_schedule", f"{who.row.name} has a schedule already. Edit that one."

    def saved(self, turn: Turn, row: Schedule, before: Self | None) -> None:
        cues.after_an_edit(turn)

    def deleting(self, turn: Turn, row: Schedule) -> None:
        cues.after_an_edit(turn)

    def notes(self, viewer: Viewer, row: Schedule) -> dict[str, list[str]]:
        held = [f"{key}: {rows.time_of(at)}" for key, at in row.held.items()]
        return {
            "Talks held": held or ["None yet"],
            **({"Late": ["They go on as soon as they can."]} if row.late else {}),
        }

    def stop_at(self, now: int) -> Stop | None:
        return max(self.stops, key=lambda each: each.last(now), default=None)


def spec_of(row: Schedule) -> ScheduleSpec:
    return rows.written(ScheduleSpec, row)


def busy(viewer: Viewer) -> set[str]:
    return {each for source in BUSY for each in source(viewer)}


def is_own_master(who: Creature) -> bool:
    """An NPC who is awake, and in nobody's service."""
    return not who.row.playable and who.can_act and not roster.master_id(who) and not roster.dominator_id(who)


def _waiting_for(viewer: Viewer) -> Iterator[str]:
    for row in viewer.fetch(Schedule.objects.all()):
        spec = spec_of(row)
        yield from [LATE] * row.late
        yield from (f"{DUE}{each.second}" for each in spec.stops)
        for talk in (each for each in spec.talks if each.daily or each.key not in row.held):
            lasts = talk.minutes * MINUTE
            yield from (f"{DUE}{talk.second}", f"{DUE}{(talk.second + lasts) % DAY}", f"{OPEN}{talk.second}:{lasts}")


cues.WAITING.append(_waiting_for)
