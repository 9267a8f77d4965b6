"""Joining conditions, choosing between consequences, and flags."""

from collections.abc import Iterable
from typing import Any

from pydantic import Field, model_validator

from campaigns.authoring.parts import CharacterKey, RoomKey
from campaigns.fields import Key
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from world import script
from world.models import Flag, Room
from world.script import Condition, Conditions, Consequence, Consequences, Occasion, Who, condition, consequence
from world.story import cues, rows


class Compound(Condition, frozen=True):
    of: Conditions = Field(min_length=1)

    @model_validator(mode="before")
    @classmethod
    def one_needs_no_list(cls, given: Any) -> Any:
        if isinstance(given, dict) and given and given.keys().isdisjoint(cls.model_fields):
            return {"of": [given]}
        return given

    def cues(self) -> Iterable[str]:
        return script.cues_of(self.of)


@condition("not")
class Not(Compound, frozen=True):
    """None of these holds."""

    def holds(self, viewer: Viewer, occasion: Occasion) -> bool:
        return not any(each.holds(viewer, occasion) for each in self.of)


@condition("any")
class AnyOf(Compound, frozen=True):
    """At least one of these holds, or as many as you say."""

    at_least: int = Field(1, ge=1, le=100)

    def holds(self, viewer: Viewer, occasion: Occasion) -> bool:
        return sum(each.holds(viewer, occasion) for each in self.of) >= self.at_least


@condition("all")
class AllOf(Compound, frozen=True):
    """Every one of these holds."""

    def holds(self, viewer: Viewer, occasion: Occasion) -> bool:
        return script.hold(viewer, self.of, occasion)


@condition("any_hero")
class AnyHero(Compound, frozen=True):
    """These all hold of some living hero, wherever they are."""

    def holds(self, viewer: Viewer, occasion: Occasion) -> bool:
        return any(script.hold(viewer, self.of, occasion.about(hero)) for hero in script.heroes(viewer))


@consequence("if")
class If(Consequence, frozen=True):
    """Choose what happens by how things stand."""

    when: Conditions = Field(min_length=1)
    then: Consequences = ()
    otherwise: Consequences = Field((), alias="else")

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        script.play(turn, self.then if script.hold(turn, self.when, occasion) else self.otherwise, occasion)


@consequence("for_each")
class ForEach(Consequence, frozen=True):
    """Have something happen to several people, each in turn as the actor."""

    then: Consequences
    who: Who = "party"

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        for each in occasion.people(turn, self.who):
            script.play(turn, self.then, occasion.about(each))


@consequence("for_character")
class ForCharacter(Consequence, frozen=True):
    """Have something happen to a named character, wherever they are."""

    character: CharacterKey
    then: Consequences

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        if found := rows.on_stage(turn, self.character):
            script.play(turn, self.then, occasion.about(found))


@consequence("at_room")
class AtRoom(Consequence, frozen=True):
    """Have something happen in another room."""

    room: RoomKey
    then: Consequences

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        for room in turn.fetch(Room.objects.filter(key=self.room)):
            script.play(turn, self.then, occasion.model_copy(update={"room": room.id}))


def _flag(viewer: Viewer, name: str) -> Flag | None:
    return viewer.first(Flag.objects.filter(name=name))


def _changed(turn: Turn, name: str) -> None:
    turn.refresh([], "journal")
    cues.stir(turn, f"flag:{name}")


@condition("flag")
class IsSet(Condition, frozen=True):
    """A script has set this flag."""

    name: Key

    def holds(self, viewer: Viewer, occasion: Occasion) -> bool:
        return _flag(viewer, self.name) is not None

    def cues(self) -> Iterable[str]:
        return [f"flag:{self.name}"]


@consequence("set_flag")
class SetFlag(Consequence, frozen=True):
    """Note that something has happened, under any name you like."""

    name: Key

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        if _flag(turn, self.name) is None:
            turn.save(Flag(name=self.name))
            _changed(turn, self.name)


@consequence("clear_flag")
class ClearFlag(Consequence, frozen=True):
    """Take a flag away again."""

    name: Key

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        if flag := _flag(turn, self.name):
            turn.delete(flag)
            _changed(turn, self.name)
