"""Adding an adventure to a campaign that is under way."""

from collections.abc import Iterator, Mapping
from typing import Any, Self

from pydantic import Field, model_validator

from campaigns import rates
from campaigns.authoring.kinds import KINDS
from campaigns.authoring.walking import references
from campaigns.declarations import Command, command
from campaigns.desk import onlookers
from campaigns.desk.editors import blaming, fault
from campaigns.events import Noted
from campaigns.fields import Key, Ref
from campaigns.happenings import Event, Line
from campaigns.models import AuthoredRow, GameRow
from campaigns.perception import Eye
from campaigns.turn import Turn
from characters import creatures
from characters.models import Character, Homebrew
from combat.fight import fight_in
from packs import bundled, install, reading, renaming
from packs.parts.characters import EVERY_HERO
from packs.schema import MAX_HEROES, Pack
from rules import ways
from rules.grid import DIRECTIONS, Direction, opposite
from social.models import Relationship
from world import doors, presence, stage
from world.editing import checks
from world.models import Exit, Room
from world.scene import Scene

# The four sides come before corners and stairs.
LIKELIEST = sorted(DIRECTIONS, key=lambda each: each not in ("north", "east", "south", "west"))


class WayOpened(Event, frozen=True):
    entry_type = "door"
    stale = ("room", "map")
    importance = 5
    direction: str

    def tell(self, eye: Eye) -> Line:
        return Line(f"A new way leads {doors.way(self.direction)}.")


@command("add_adventure", sender="dm", listed=False)
class AddAdventure(Command):
    """Add a pack or a bundled adventure, joined by an exit to one of this campaign's rooms."""

    pack: dict[str, Any] | None = Field(None, description="As for a new campaign.")
    adventure: str | None = Field(None, max_length=100, description="The slug of a bundled one, such as `starter`.")
    room: Ref | None = Field(None, description="Where the way to its first room starts. By default the heroes' room.")
    direction: Direction | None = Field(None, description="By default, one that is free in both rooms.")
    minutes: int = Field(0, ge=0, le=ways.MAX_EXIT_MINUTES, description="How long that way takes.")
    heroes: bool = Field(False, description="Offer its heroes to the players. Otherwise they are left out.")
    recast: dict[Key, Ref] = Field(
        {}, max_length=MAX_HEROES, description="For some of its NPCs, by key, an NPC of yours who takes that part."
    )

    @model_validator(mode="after")
    def has_one_source(self) -> Self:
        if (self.pack is None) == (self.adventure is None):
            raise ValueError("Give either a pack or an adventure")
        return self

    def run(self, turn: Turn) -> None:
        if turn.seat:
            rates.HEAVY_WORK.spend(turn.seat.user_id)
        self.add(turn)

    def add(self, turn: Turn, way_name: str = "") -> None:
        pack = bundled.load(self.adventure or "") if self.pack is None else reading.read(self.pack, "pack")
        if not pack.rooms:
            raise fault("pack", "bad_pack", "An adventure needs a room for the way to lead to.", 400)
        with blaming("room"):
            near = stage.room_or_focus(turn, self.room)
        direction, living = self._direction(near, pack), self._living(turn, pack)
        pack = renaming.fitted(pack, turn.campaign.id, {key: row.key for key, row in living.items()})
        with onlookers.watching(turn):
            for row in living.values():
                _call_away(turn, row)
            made = [turn.save(row) for row in self._rows(turn, pack, {row.key: row for row in living.values()})]
            way = turn.save(self._way(near.room, next(row for row in made if isinstance(row, Room)), direction))
            way.name = way_name
            turn.flush()
            turn.forget()
            _set_going(turn, made)
        near = stage.any_room(turn, near.id)
        near.emit(turn, WayOpened(direction=direction), [each for each in near.occupants if each.sees_room])
        joined = f"{pack.rooms[0].name} lies {doors.way(direction)} from {near.room.name}."
        turn.announce(Noted(text=f"{pack.title or 'An adventure'} is added. {joined}"), [])

    def _direction(self, near: Scene, pack: Pack) -> Direction:
        first = pack.rooms[0]
        taken = {door.direction for door in near.doors} | {opposite(way.direction) for way in first.exits}
        taken |= {way.direction for room in pack.rooms for way in room.exits if way.to == first.key}
        free = [each for each in ([self.direction] if self.direction else LIKELIEST) if each not in taken]
        if not free:
            raise fault("direction", "exit_taken", "One of the two rooms has an exit on that side already.")
        return free[0]

    def _living(self, turn: Turn, pack: Pack) -> dict[str, Character]:
        with blaming("recast"):
            living = {key: creatures.find(turn, ref).row for key, ref in self.recast.items()}
        parts = {each.key for each in pack.characters if not each.is_hero}
        once = len({row.id for row in living.values()}) == len(living)
        if not (once and living.keys() <= parts) or any(row.playable or row.guise_of for row in living.values()):
            raise fault("recast", "invalid", "Each is one of the pack's NPCs, played by a different NPC of yours.", 400)
        return living

    def _way(self, near: Room, far: Room, direction: Direction) -> Exit:
        at, arrive = list(near.grid.edge(direction)), list(far.grid.edge(opposite(direction)))
        return Exit(room_id=near.id, to_id=far.id, direction=direction, at=at, arrive=arrive, minutes=self.minutes)

    def _rows(self, turn: Turn, pack: Pack, living: Mapping[str, Character]) -> Iterator[GameRow]:
        """A hero who is left out, but whom the story names, stays offstage and cannot be played."""
        named = {key for _, noun, key in references(pack) if noun == "character"}
        named |= {key for each in pack.characters for key in (*each.regard, *each.romance)}
        offstage = {"reserve": True, "room": None, "at": None, "follows": None}
        feeling: dict[str, Any] = {"regard": {}, "romance": {}, "follows": None}
        cast = [
            each.model_copy(update=offstage if each.is_hero else feeling if each.key in living else {})
            for each in pack.characters
            if self.heroes or not each.is_hero or each.key in named
        ]
        heroes, regards = creatures.heroes(turn), {each.key: each.regard.get(EVERY_HERO) for each in cast}
        brewed = {row.slug: row for row in turn.fetch(Homebrew.objects.all())}
        for row in install.rows_of(pack.model_copy(update={"characters": cast}), living):
            if isinstance(row, Homebrew) and row.slug in brewed:
                if (row.kind, row.data) != (brewed[row.slug].kind, brewed[row.slug].data):
                    raise fault("pack", "homebrew_clash", f"This campaign has other homebrew keyed “{row.slug}”.")
                continue
            yield row
            if isinstance(row, Character):
                row.playable = row.playable and self.heroes
                if (regard := regards[row.key]) is not None:
                    yield from (Relationship(npc_id=row.id, toward_id=each.id, regard=regard) for each in heroes)


def _call_away(turn: Turn, row: Character) -> None:
    if body := stage.occupant(turn, row.id):
        checks.not_waiting(turn, body.scene.room)
        if fight_in(body.scene):
            raise fault("recast", "fight_in_progress", f"{row.name} is where a fight is going on.")
        presence.leave(turn, body)


def _set_going(turn: Turn, made: list[GameRow]) -> None:
    """Each authored thing starts as it would if the DM had just made it."""
    for kind in KINDS.values():
        ids = [row.id for row in made if isinstance(row, kind.model)]
        rows: list[AuthoredRow] = turn.fetch(kind.model._default_manager.filter(id__in=ids)) if ids else []
        for row in rows:
            kind.written(row).saved(turn, row, None)
