"""Joining the party, and leaving it."""

from collections.abc import Iterator
from typing import Literal, Self

from pydantic import Field

from campaigns.authoring.kinds import KINDS, Lookup, Spec, authored
from campaigns.authoring.parts import CharacterKey, Path
from campaigns.events import Rewound
from campaigns.happenings import Event, Line, Notice, reacts
from campaigns.perception import Eye, Who
from campaigns.steps import Step
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import creatures
from characters.creatures import Creature
from rules.party import USUAL_SCRUPLES, Scruple
from world import knowledge, stage
from world.companions import roster, seats
from world.events import Altered
from world.harm import DeathSaved, Harmed, Healed
from world.models import Companion
from world.scene import Occupant
from world.script import Condition, Consequence, Occasion, condition, consequence
from world.story import cues, rows
from world.story.cues import Begun
from world.ways import following

PlayedBy = Literal["house", "player"]
CUE = "party"


@authored(Companion, icon="users", group="People")
class CompanionSpec(Spec, frozen=True):
    """An NPC who is one of the party: they follow a hero, rest and fight beside them, and have a share of XP."""

    character: CharacterKey
    hero: CharacterKey = Field(description="Whom they follow.")
    fights: bool = Field(True, description="Otherwise they stay out of the party's fights, unless attacked.")
    played_by: PlayedBy = Field("house", description="House tactics, or their hero's player.")
    minds: tuple[Scruple, ...] = Field(USUAL_SCRUPLES, max_length=6, description="The deeds that they object to.")

    def faults(self, lookup: Lookup) -> Iterator[tuple[Path, str]]:
        if self.character == self.hero:
            yield ("hero",), "Nobody is their own companion."

    def objections(self, turn: Turn, row: Companion, before: Self | None) -> Iterator[tuple[Path, str, str]]:
        who, hero = creatures.find(turn, self.character), creatures.find(turn, self.hero)
        if before and before.character != self.character:
            yield ("character",), "bad_target", "Delete this companion, and add another."
        elif who.row.playable or roster.summons(who):
            yield ("character",), "bad_target", "A companion is neither a hero nor a summoned creature."
        elif turn.fetch(Companion.objects.filter(character=who.id).exclude(id=row.id)):
            yield ("character",), "no_change", f"{who.row.name} is a companion already."
        if not hero.row.playable:
            yield ("hero",), "bad_target", f"{hero.row.name} is not a hero."

    def saved(self, turn: Turn, row: Companion, before: Self | None) -> None:
        roster.companions(turn)[row.character_id] = row
        if not before or before.hero != self.hero:
            _fall_in(turn, row)
        _changed(turn, row.character_id)

    def deleting(self, turn: Turn, row: Companion) -> None:
        roster.companions(turn).pop(row.character_id, None)
        if body := stage.occupant(turn, row.character_id):
            following.end(turn, body)
        _changed(turn, row.character_id)

    def notes(self, viewer: Viewer, row: Companion) -> dict[str, list[str]]:
        body = stage.occupant(viewer, row.character_id)
        return {"Whereabouts": [body.scene.room.name if body else "Offstage"]}


class TermsChanged(Notice, frozen=True):
    """Someone has joined or left the party, or is with it on other terms."""

    character: str


class CompanionJoined(Event, frozen=True):
    entry_type = "party"
    stale = ("party", "room", "people")
    importance = 8
    narrated = True
    who: Who
    hero: Who

    def tell(self, eye: Eye) -> Line:
        text = f"{eye.does(self.who, 'join')} the party, and will follow {eye.name(self.hero)}."
        return Line(text, {"id": eye.id(self.who), "joined": True})


class CompanionLeft(Event, frozen=True):
    entry_type = "party"
    stale = ("party", "room")
    importance = 8
    who: Who

    def tell(self, eye: Eye) -> Line:
        return Line(f"{eye.does(self.who, 'leave')} the party.", {"id": eye.id(self.who), "joined": False})


def join(turn: Turn, who: Occupant, hero: Occupant, *, fights: bool = True, played_by: PlayedBy = "house") -> bool:
    """Make someone a companion, and say whether they were not one already."""
    if roster.in_party(who) or roster.summons(who) or who.dead:
        return False
    row = Companion(character_id=who.id, hero_id=hero.id)
    row.key = row.id if rows.by_key(turn, Companion, who.row.key) else who.row.key
    spec = CompanionSpec(key=row.key, character=who.row.key, hero=hero.row.key, fights=fights, played_by=played_by)
    _write(turn, row, spec)
    who.scene.emit(turn, CompanionJoined(who=who.who, hero=hero.who), who.scene.witnesses(who, hero))
    spec.saved(turn, row, None)
    return True


def amend(turn: Turn, row: Companion, **terms: object) -> bool:
    """Change some of its spec's fields, and say whether any was different."""
    before = rows.written(CompanionSpec, row)
    spec = before.model_copy(update=terms)
    if spec != before:
        _write(turn, row, spec)
        spec.saved(turn, row, before)
    return spec != before


def leave(turn: Turn, who: Creature) -> bool:
    """Say whether they were a companion. They stay where they are."""
    if not roster.is_companion(turn, who.id):
        return False
    if body := stage.occupant(turn, who.id):
        body.show(turn, CompanionLeft(who=who.who))
    release(turn, who)
    return True


def release(turn: Turn, companion: Creature) -> None:
    """End their terms, telling nobody."""
    row = roster.companions(turn)[companion.id]
    for each in turn.fetch(Companion.objects.filter(character=companion.id)):
        turn.delete(each)
    rows.written(CompanionSpec, row).deleting(turn, row)


def _write(turn: Turn, row: Companion, spec: CompanionSpec) -> None:
    ids = {spec.character: row.character_id, spec.hero: row.hero_id}
    KINDS["companion"].fill(row, spec, lambda noun, key: ids[key])
    turn.save(row)


def _fall_in(turn: Turn, row: Companion) -> None:
    """The party knows its own by name."""
    following.attach(turn, row.character_id, creatures.find(turn, row.hero_id))
    for hero in creatures.heroes(turn):
        knowledge.learn(turn, hero.id, knowledge.Kind.NAME, row.character_id)


def _changed(turn: Turn, character_id: str) -> None:
    seats.reseat(turn)
    turn.refresh(None, "party", "room", "people")
    turn.notify(TermsChanged(character=character_id))
    cues.stir(turn, CUE)


@reacts(Begun)
def set_out_together(turn: Turn, begun: Begun) -> None:
    for row in roster.companions(turn).values():
        _fall_in(turn, row)


@reacts(Rewound, Altered)
def mend_the_seats(turn: Turn, notice: Notice) -> None:
    seats.reseat(turn)


class Reseat(Step, frozen=True):
    def run(self, turn: Turn) -> None:
        seats.reseat(turn)


@reacts(Harmed, Healed, DeathSaved)
def live_or_die(turn: Turn, change: Harmed | Healed | DeathSaved) -> None:
    """Nobody plays a dead companion, and a living hero comes before a dead one.

    The seat is mended last, so that its player reads of the death.
    """
    who = stage.occupant(turn, change.target.id)
    if who is None:
        return
    revived = isinstance(change, Healed) and change.hp == change.amount and not who.row.playable
    if revived or (who.dead and turn.seat_of(who.id)):
        turn.push_last(Reseat(), cues.OFFSTAGE)


@condition("companion")
class IsCompanion(Condition, frozen=True):
    """Someone is one of the party."""

    character: CharacterKey

    def holds(self, viewer: Viewer, occasion: Occasion) -> bool:
        who = rows.character(viewer, self.character)
        return who is not None and roster.is_companion(viewer, who.id)

    def cues(self) -> list[str]:
        return [CUE]


@consequence("dismiss")
class PartWays(Consequence, frozen=True):
    """A companion leaves the party."""

    character: CharacterKey

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        if who := rows.character(turn, self.character):
            leave(turn, who)
