"""A room with everyone in it: who stands where, who sees whom, and so who perceives an event."""

from collections.abc import Iterable
from functools import cached_property

from campaigns import refusals
from campaigns.happenings import Event
from campaigns.perception import Eye, How
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters.creatures import Creature
from rules import grid, sight
from rules.grid import Cell
from world import doors, knowledge
from world.doors import Door
from world.models import LooseItem, Placement, Room


class Occupant(Creature):
    def __init__(self, scene: "Scene", placement: Placement) -> None:
        super().__init__(scene.viewer, scene.viewer.adopt(placement.character))
        self.scene = scene
        self.placement = placement

    @property
    def at(self) -> Cell:
        return self.placement.at

    def feet_to(self, other: "Occupant") -> int:
        return grid.feet(self.at, other.at)

    def sees_cell(self, cell: Cell, conditions: Iterable[str] = ()) -> bool:
        """Whether it sees a cell, or someone there who has these conditions."""
        atmospherics = self.scene.room.atmospherics
        return not self._loses(self) and sight.sees(
            self.scene.grid,
            self.at,
            cell,
            atmospherics=atmospherics,
            darkvision=self.sheet.darkvision if "DARKNESS" in atmospherics else 0,
            conditions=self.conditions,
            target_conditions=list(conditions),
        )

    def sees(self, other: "Occupant") -> bool:
        if other == self or other.scene is not self.scene or self._loses(other):
            return other == self
        unveiled = "invisible" in other.conditions and (other.under("revealed") or self.has_rule("sees-invisible"))
        return self.sees_cell(other.at, () if unveiled else other.conditions)

    def _loses(self, body: "Occupant") -> bool:
        """Whether what surrounds someone, perhaps itself, stops its sight."""
        dark = body.under("darkened") and not self.has_rule("sees-in-darkness")
        return dark or body.under("obscured") or body.under("absent")

    def sees_taken(self) -> set[Cell]:
        """The cells on which it can tell that there is no space to stop."""
        return {each.at for each in self.scene.occupants if each != self and not each.dead and self.sees(each)}

    def stand_on(self, turn: Turn, cell: Cell) -> None:
        self.placement.x, self.placement.y = cell
        turn.save(self.placement)

    def eye(self, event: Event, how: How = "full", *, voices: Iterable[str] = ()) -> Eye:
        """How it perceives an event. It knows who the `voices` are without seeing them."""
        cast = event.cast
        here = filter(None, (self.scene.get(who.id) for who in cast))
        placed = {*voices, *(other.id for other in here if self.sees(other))}
        if any(who.seen_as for who in cast):
            self.scene.preload_names()
        return Eye(
            self.id,
            how,
            unseen=frozenset(who.id for who in cast if who.id not in placed),
            strangers=frozenset(who.id for who in cast if knowledge.is_stranger(self.viewer, self.id, who)),
        )


class Scene:
    """Get one from `world.stage`, which keeps a single scene per room."""

    def __init__(self, viewer: Viewer, room: Room, placements: Iterable[Placement]) -> None:
        self.viewer = viewer
        self.room = room
        self.id = room.id
        self.grid = room.grid
        # Oldest first, which settles every tie.
        self.occupants = sorted((Occupant(self, each) for each in placements), key=lambda each: each.row.ordinal)

    def get(self, character_id: str | None) -> Occupant | None:
        return next((each for each in self.occupants if each.id == character_id), None)

    @cached_property
    def doors(self) -> list[Door]:
        return doors.doors_of(self.viewer, self.id)

    def loose_items(self) -> list[LooseItem]:
        return self.viewer.fetch(LooseItem.objects.filter(room=self.id).select_related("item"))

    def taken(self, but: Occupant | None = None) -> set[Cell]:
        """The cells on which nobody else can stop. The dead are in nobody's way."""
        return {each.at for each in self.occupants if each != but and not each.dead}

    def preload_names(self) -> None:
        knowledge.preload(self.viewer, (each.id for each in self.occupants if each.row.seen_as))

    def named(self, ref: str, among: Iterable[Occupant]) -> Occupant:
        """The one of these that a command names. The DM may use a key."""
        among = list(among)
        found = [each for each in among if each.id == ref]
        found += [each for each in among if self.viewer.is_dm and each.row.key == ref]
        if not found:
            raise refusals.not_found("character here")
        return found[0]

    def labels(self, occupants: Iterable[Occupant]) -> dict[str, str]:
        self.preload_names()
        return {each.id: knowledge.label(self.viewer, each.who) for each in occupants}

    def witnesses(self, *involved: Occupant) -> list[Occupant]:
        """Those involved, and whoever sees any of them."""
        return [each for each in self.occupants if any(map(each.sees, involved))]

    def emit(self, turn: Turn, event: Event, to: Iterable[Occupant]) -> None:
        turn.emit(event, [each.eye(event) for each in dict.fromkeys(to)], place=self.id)

    def refresh(self, turn: Turn, *views: str) -> None:
        turn.refresh([each.id for each in self.occupants], *views)
