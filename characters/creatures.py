"""A character's row together with all that is derived from it."""

from collections.abc import Iterable, Sequence
from typing import cast

from django.db.models import Q

from campaigns import refusals
from campaigns.ids import could_name_a_row
from campaigns.perception import Who
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import compendium
from characters.models import Character, Item
from rules import conditions
from rules.health import Health, Life
from rules.sheet import Build, Overrides, Sheet


def derive_sheet(row: Character, equipped: Sequence[str] = ()) -> Sheet:
    overrides = Overrides.model_validate(row.overrides)
    if row.build is None:
        return compendium.monster_sheet(row.monster, overrides)
    return compendium.hero_sheet(Build.model_validate(row.build), equipped, overrides)


class Creature:
    def __init__(self, viewer: Viewer, row: Character) -> None:
        self.viewer = viewer
        self.row = row
        self.id = row.id
        viewer.once(_Gear).expect(row.id)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Creature) and other.id == self.id

    def __hash__(self) -> int:
        return hash(self.id)

    @property
    def who(self) -> Who:
        return Who(id=self.id, name=self.row.name, seen_as=self.row.seen_as, common=self.row.unnamed)

    @property
    def items(self) -> list[Item]:
        return self.viewer.once(_Gear).held_by(self.id)

    @property
    def sheet(self) -> Sheet:
        return derive_sheet(self.row, [item.slug for item in self.items if item.equipped] if self.row.build else ())

    @property
    def health(self) -> Health:
        row = self.row
        return Health(row.hp, row.temp_hp, cast(Life, row.life), row.death_successes, row.death_failures)

    @property
    def up(self) -> bool:
        return self.row.life == "up"

    @property
    def dead(self) -> bool:
        return self.row.life == "dead"

    @property
    def bloodied(self) -> bool:
        return self.row.hp * 2 <= self.sheet.hp_max

    @property
    def conditions(self) -> list[str]:
        """Those that it was given, and unconsciousness while it is down."""
        return self.row.conditions if self.up else sorted({*self.row.conditions, "unconscious"})

    @property
    def aware(self) -> bool:
        return "unconscious" not in self.conditions

    @property
    def can_act(self) -> bool:
        return conditions.can_act(self.conditions)

    def set_health(self, turn: Turn, health: Health) -> None:
        row = self.row
        row.hp, row.temp_hp, row.life = health.hp, health.temp_hp, health.life
        row.death_successes, row.death_failures = health.successes, health.failures
        self.save(turn)

    def save(self, turn: Turn) -> None:
        """Store a change to the row or its gear. How a hero is faring is known to the whole table."""
        turn.save(self.row)
        turn.refresh([self.id], "sheet")
        if self.row.playable:
            turn.refresh(None, "party")


class _Gear:
    """Items, loaded for all the creatures at hand in one query, when any of them is first asked."""

    def __init__(self, viewer: Viewer) -> None:
        self.viewer = viewer
        self.holders: dict[str, bool] = {}
        self.items: dict[str, Item] = {}

    def expect(self, holder_id: str) -> None:
        self.holders.setdefault(holder_id, False)

    def held_by(self, holder_id: str) -> list[Item]:
        if not self.holders[holder_id]:
            waiting = [holder for holder, loaded in self.holders.items() if not loaded]
            self.items |= {item.id: item for item in self.viewer.fetch(Item.objects.filter(holder__in=waiting))}
            self.holders |= dict.fromkeys(waiting, True)
        return sorted((item for item in self.items.values() if item.holder_id == holder_id), key=lambda i: i.ordinal)


def hand_over(turn: Turn, item: Item, holder: Creature | None) -> None:
    if item.equipped and (giver := lookup(turn, item.holder_id or "")):
        giver.save(turn)
    item.holder_id, item.equipped = holder.id if holder else None, False
    turn.once(_Gear).items[item.id] = turn.save(item)


def lookup(viewer: Viewer, ref: str, *, by_key: bool = False) -> Creature | None:
    """Any character of the campaign, perceived or not. An id comes before a key."""
    row = viewer.loaded(Character, ref)
    if row is None and could_name_a_row(ref):
        rows = viewer.fetch(Character.objects.filter(Q(id=ref) | Q(key=ref) if by_key else Q(id=ref)))
        row = max(rows, key=lambda each: each.id == ref, default=None)
    return Creature(viewer, row) if row else None


def find(viewer: Viewer, ref: str) -> Creature:
    """A character that the DM names, by id or key."""
    found = lookup(viewer, ref, by_key=True)
    if found is None:
        raise refusals.not_found("character")
    return found


def heroes(viewer: Viewer) -> list[Creature]:
    return wrap(viewer, viewer.fetch(Character.objects.filter(playable=True)))


def wrap(viewer: Viewer, rows: Iterable[Character]) -> list[Creature]:
    return [Creature(viewer, viewer.adopt(row)) for row in rows]
