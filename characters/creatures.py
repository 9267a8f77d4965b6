"""A character's row together with all that is derived from it."""

import copy
import json
from collections.abc import Iterable
from contextlib import suppress
from typing import cast

from django.db.models import Q

from campaigns import masks, refusals
from campaigns.happenings import Notice
from campaigns.ids import could_name_a_row
from campaigns.perception import Mask, Who
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import homebrew, sheets
from characters.compendium.library import SRD, Library
from characters.models import Character, Item
from rules import conditions
from rules.errors import RuleError
from rules.health import Health, Life
from rules.powers import Active
from rules.sheet import Sheet


def derive_sheet(row: Character, library: Library = SRD) -> Sheet:
    """Their sheet without their gear."""
    return sheets.sheet_of(_state(row, ()), library)


def stored_sheet(row: Character) -> Sheet:
    """The same, for the desk's reads, which have no viewer."""
    try:
        return derive_sheet(row)
    except RuleError:
        return derive_sheet(row, homebrew.library_in(row.campaign_id))


def forget_sheets(viewer: Viewer) -> None:
    """After a change to the homebrew that they follow from."""
    viewer.once(_derived).clear()


def _state(row: Character, items: tuple[sheets.Held, ...]) -> sheets.State:
    return sheets.State(
        build=json.dumps(row.build) if row.build else "",
        monster=row.monster,
        overrides=json.dumps(row.overrides),
        items=items,
        effects=tuple(map(json.dumps, row.effects)),
        conditions=(*row.conditions, *(["unconscious"] if row.life != "up" else [])),
        exhaustion=row.exhaustion,
    )


class Creature:
    def __init__(self, viewer: Viewer, row: Character) -> None:
        self.viewer = viewer
        self.row = row
        self.id = row.id
        viewer.once(_Gear).expect(row.id)
        if row.monster and not SRD.has("monster", row.monster):
            homebrew.expect(viewer, row.monster)
        if row.guises:
            viewer.once(masks.wearers).setdefault(row.id, self)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Creature) and other.id == self.id

    def __hash__(self) -> int:
        return hash(self.id)

    @property
    def who(self) -> Who:
        row = self.row
        return Who(id=self.id, name=row.name, seen_as=row.seen_as, common=row.unnamed, guise=self.guise)

    @property
    def guise(self) -> Mask | None:
        """The one that it is wearing."""
        guises = self.row.guises
        return next((Mask(**each) for each in guises if each["worn"]), None) if guises else None

    def fools(self, observer: str | None) -> bool:
        return bool(self.row.guises) and self.who.fools(observer)

    def id_to(self, observer: str | None) -> str:
        """The id of whom an observer takes it for."""
        return self.who.to(observer).id if self.row.guises else self.id

    @property
    def items(self) -> list[Item]:
        return self.viewer.once(_Gear).held_by(self.id)

    @property
    def sheet(self) -> Sheet:
        """Derived again only when something that it follows from has changed. Only a hero's gear counts."""
        row = self.row
        items = self.items if row.build else ()
        gear = [(i.id, i.slug, i.equipped, i.attuned) for i in items if i.slug]
        inputs = (row.build, row.monster, row.overrides, row.effects, row.conditions, row.life, row.exhaustion, gear)
        derived = self.viewer.once(_derived)
        if self.id not in derived or derived[self.id][0] != inputs:
            sheet = self._derive(_state(row, tuple(sheets.Held(*each) for each in gear)))
            derived[self.id] = (*copy.deepcopy(inputs[:-1]), gear), sheet
        return derived[self.id][1]

    def _derive(self, state: sheets.State) -> Sheet:
        """The campaign's own entries cost a query, so they are read only for those who use them."""
        if state.build or SRD.has("monster", state.monster):
            with suppress(RuleError):
                return sheets.sheet_of(state)
        bodies = {state.monster, *homebrew.monsters_in(self.row.effects)} - {""}
        return sheets.sheet_of(state, homebrew.library_with(self.viewer, bodies), forgiving=True)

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
        """Those that it was given, those that its effects bring, and unconsciousness while it is down."""
        row = self.row
        if self.up and not row.effects and not row.exhaustion:
            return row.conditions
        brought = (condition for each in self.effects for condition in each.effect.conditions)
        return sorted({*row.conditions, *brought, *["unconscious"] * (not self.up), *["exhaustion"][: row.exhaustion]})

    @property
    def conditions_felt(self) -> list[str]:
        """Those that bear on its rolls just now."""
        return self.conditions

    @property
    def effects(self) -> tuple[Active, ...]:
        """The row's list is replaced, never changed in place, so it is read once for as long as it stays."""
        stored, read = self.viewer.once(_effects_read).get(self.id, (None, ()))
        if stored is not self.row.effects:
            read = tuple(map(Active.model_validate, self.row.effects))
            self.viewer.once(_effects_read)[self.id] = self.row.effects, read
        return read

    def under(self, rule: str) -> bool:
        """Whether an effect lays one of `traits.RULES` on it. This needs no sheet, so it is cheap enough for sight."""
        traits = (trait for each in self.effects for trait in each.effect.traits) if self.row.effects else ()
        return any(trait.kind == "rule" and trait.name == rule for trait in traits)

    def has_rule(self, rule: str) -> bool:
        """Whether it has the rule from any source."""
        sheet = self.sheet
        return any(b.trait.kind == "rule" and b.trait.name == rule and b.trait.holds(sheet.tags) for b in sheet.traits)

    @property
    def aware(self) -> bool:
        return "unconscious" not in self.conditions

    @property
    def can_act(self) -> bool:
        return conditions.can_act(self.conditions)

    def set_health(self, turn: Turn, health: Health) -> None:
        row = self.row
        if health.life == "dead" and not self.dead:
            row.died_at = turn.clock.seconds
        row.hp, row.temp_hp, row.life = health.hp, health.temp_hp, health.life
        row.death_successes, row.death_failures = health.successes, health.failures
        row.wakes_at = row.wakes_at if health.life == "stable" else None
        self.save(turn)

    def refit(self, turn: Turn) -> None:
        """Store a change of gear, which may have lowered the HP maximum."""
        self.row.hp = min(self.row.hp, self.sheet.hp_max)
        self.save(turn)

    def save(self, turn: Turn) -> None:
        """Store a change to the row or its gear. How a hero is faring is known to the whole table."""
        turn.save(self.row)
        turn.refresh([self.id], "sheet")
        if self.row.playable:
            turn.refresh(None, "party")


class Recalled(Creature):
    """Someone as they are remembered or talked about, whatever they are wearing now."""

    def __init__(self, viewer: Viewer, row: Character) -> None:
        # Made first, so that it is the one in the flesh whose guise is looked for at a seat's edge.
        Creature(viewer, row)
        super().__init__(viewer, row)
        self.id = masks.Remembered(row.id) if row.guises else row.id

    @property
    def guise(self) -> None:
        return None


def _derived(viewer: Viewer) -> dict[str, tuple[tuple[object, ...], Sheet]]:
    return {}


def _effects_read(viewer: Viewer) -> dict[str, tuple[object, tuple[Active, ...]]]:
    return {}


class _Gear:
    """Items, loaded for all the creatures at hand in one query, when any of them is first asked."""

    def __init__(self, viewer: Viewer) -> None:
        self.viewer = viewer
        self.holders: dict[str, bool] = {}
        self.items: dict[str, Item] = {}
        self._sorted: dict[str, list[Item]] = {}

    def add(self, items: Iterable[Item]) -> None:
        self.items |= {item.id: item for item in items}
        self._sorted.clear()

    def expect(self, holder_id: str) -> None:
        self.holders.setdefault(holder_id, False)

    def held_by(self, holder_id: str) -> list[Item]:
        if not self.holders[holder_id]:
            waiting = [holder for holder, loaded in self.holders.items() if not loaded]
            self.add(self.viewer.fetch(Item.objects.filter(holder__in=waiting)))
            self.holders |= dict.fromkeys(waiting, True)
        if holder_id not in self._sorted:
            own = (item for item in self.items.values() if item.holder_id == holder_id)
            self._sorted[holder_id] = sorted(own, key=lambda item: item.ordinal)
        # One that was used up has lost its holder without being handed over.
        return [item for item in self._sorted[holder_id] if item.holder_id == holder_id]


class HandedOver(Notice, frozen=True):
    """An item has a new holder, or none."""

    key: str
    slug: str


def hand_over(turn: Turn, item: Item, holder: Creature | None) -> None:
    giver = lookup(turn, item.holder_id or "") if item.equipped or item.attuned else None
    item.attuned &= giver == holder
    item.pass_to(holder.id if holder else None)
    turn.once(_Gear).add([turn.save(item)])
    if giver and giver != holder:
        giver.refit(turn)
    elif giver:
        giver.save(turn)
    turn.notify(HandedOver(key=item.key, slug=item.slug))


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
