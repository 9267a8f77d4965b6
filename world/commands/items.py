from collections.abc import Sequence

from pydantic import Field

from campaigns import refusals
from campaigns.declarations import Choices, Command, command
from campaigns.fields import Ref
from campaigns.gates import DEED, HANDLING
from campaigns.happenings import Event
from campaigns.refusals import Refusal
from campaigns.steps import Step
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import creatures, stacks
from characters.models import Item
from characters.stacks import Count
from rules import trade
from rules.grid import CELL_FEET, Cell, feet
from world import belongings, stage, walking
from world.belongings import COIN, Looted, Lot, LotMoved, Sum
from world.events import ItemMoved
from world.models import LooseItem
from world.scene import Occupant


def _in_sight(looker: Occupant) -> dict[str, LooseItem]:
    return {loose.item_id: loose for loose in looker.items_in_sight()}


def _tell(turn: Turn, actor: Occupant, verb: str, at: Cell, items: Sequence[Item], cp: int = 0) -> None:
    scene = actor.scene
    turn.refresh([each.id for each in scene.occupants if each.sees_cell(at)], "room")
    event: Event = LotMoved(by=actor.who, lot=Lot.of(items, cp), verb=verb)
    if len(items) == 1 and not cp:
        event = ItemMoved(by=actor.who, item=items[0].id, called=items[0].called, verb=verb)
    scene.emit(turn, event, scene.witnesses(actor))


class PickUp(Step, frozen=True):
    character: str
    # An item or a pile of coin, and any like items that lie with it.
    item: str
    more: tuple[str, ...] = ()

    def run(self, turn: Turn) -> None:
        actor = stage.occupant(turn, self.character)
        if not actor or not actor.can_act:
            return
        lying = [each for ref, each in _in_sight(actor).items() if ref in (self.item, *self.more)]
        if lying := [each for each in lying if feet(actor.at, each.at) <= CELL_FEET]:
            items = [turn.adopt(each.item) for each in lying]
            for item, loose in zip(items, lying, strict=True):
                creatures.hand_over(turn, item, actor)
                turn.delete(loose)
            _tell(turn, actor, "take", lying[0].at, items)
            return
        for pile in belongings.coins_in(actor.scene, actor):
            if pile.id == self.item and feet(actor.at, pile.at) <= CELL_FEET:
                belongings.gather(turn, actor, pile)
                _tell(turn, actor, "take", pile.at, [], pile.cp)


class Loot(Step, frozen=True):
    character: str
    body: str
    # None is everything.
    items: tuple[str, ...] | None
    coin: bool

    def run(self, turn: Turn) -> None:
        pair = belongings.within_reach(turn, self.character, self.body)
        if not pair or not belongings.helpless(pair[1]):
            return
        actor, body = pair
        items = [item for item in body.items if self.items is None or item.id in self.items]
        lot = Lot.of(items, body.row.purse_cp if self.coin else 0)
        reclaimed = tuple(item.id for item in items if actor.id in item.stolen_from)
        belongings.move(turn, body, actor, items, lot.cp)
        event = Looted(by=actor.who, body=body.who, lot=lot, reclaimed=reclaimed)
        actor.show(turn, event)


@command("take", costs=HANDLING)
class Take(Command):
    """Walk over to something and pick it up, or take it from someone dead or helpless."""

    item: Ref | None = Field(None, description="An item, a pile of coin, or `coin` for the target's purse.")
    target: Ref | None = Field(None, title="From", description="A body. With no item, everything on it is taken.")
    count: Count = 1

    def run(self, turn: Turn) -> None:
        actor = stage.actor(turn)
        if self.target is not None:
            self._loot(turn, actor, belongings.other_party(actor, self.target))
        elif self.item is None:
            raise refusals.malformed("Name an item to take, or a body to take it from.")
        elif not self._pick_up(turn, actor, self.item):
            holders = (body for body in belongings.bodies(actor) if any(item.id == self.item for item in body.items))
            if (body := next(holders, None)) is None:
                raise refusals.not_found("item here")
            self._loot(turn, actor, body)

    def _pick_up(self, turn: Turn, actor: Occupant, ref: str) -> bool:
        lying = _in_sight(actor)
        if first := stacks.find(turn, [each.item for each in lying.values()], ref):
            at = lying[first.id].at
            heap = [each.item for each in lying.values() if each.at == at]
            ids = [item.id for item in stacks.pick(turn, heap, first.id, self.count, "item here")]
        elif pile := next((each for each in belongings.coins_in(actor.scene, actor) if ref in (each.id, COIN)), None):
            at, ids = pile.at, [pile.id]
        else:
            return False
        walking.set_off(turn, actor, actor.scene.grid.within(at, CELL_FEET))
        turn.push(PickUp(character=actor.id, item=ids[0], more=tuple(ids[1:])))
        return True

    def _loot(self, turn: Turn, actor: Occupant, body: Occupant) -> None:
        if not belongings.helpless(body):
            raise Refusal("not_helpless", "They would not let you. Ask them for it, or steal it.")
        belongings.check_consent(actor, body)
        ids: tuple[str, ...] | None = None if self.item is None else ()
        if self.item is not None and self.item != COIN:
            named = any(item.id == self.item for item in body.items)
            known = body.items if named else belongings.seen_on(actor, body)[0]
            ids = tuple(item.id for item in stacks.pick(turn, known, self.item, self.count, "item here"))
        belongings.approach(turn, actor, body)
        turn.push(Loot(character=actor.id, body=body.id, items=ids, coin=self.item in (None, COIN)))

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        actor = stage.actor(viewer)
        heaps: dict[Cell, list[Item]] = {}
        for loose in _in_sight(actor).values():
            heaps.setdefault(loose.at, []).append(loose.item)
        items = {ref: label for heap in heaps.values() for ref, label in stacks.choices(heap).items()}
        items |= {pile.id: trade.coins(pile.cp) for pile in belongings.coins_in(actor.scene, actor)}
        bodies = belongings.bodies(actor)
        for body in bodies:
            items |= stacks.choices(belongings.seen_on(actor, body)[0])
        return {"item": items, "target": actor.scene.labels(bodies)} if items or bodies else None


def _lay_down(turn: Turn, actor: Occupant, item: Item) -> None:
    creatures.hand_over(turn, item, None)
    turn.save(LooseItem(item=item, room_id=actor.scene.id, x=actor.at[0], y=actor.at[1]))


def let_fall(turn: Turn, actor: Occupant, item: Item) -> None:
    _lay_down(turn, actor, item)
    _tell(turn, actor, "drop", actor.at, [item])


class PartWith(Command):
    """A command on one's own items, coin, or both."""

    item: Ref | None = None
    count: Count = 1
    gp: Sum = Field(0, title="Gold")
    cp: Sum = Field(0, title="Copper")

    @property
    def coin(self) -> int:
        return self.gp * trade.COINS["gp"] + self.cp


@command("drop", costs=DEED)
class Drop(PartWith):
    """Put something down where you stand."""

    def run(self, turn: Turn) -> None:
        actor = stage.actor(turn)
        items = belongings.to_part_with(actor, self.item, self.count, self.coin)
        for item in items:
            _lay_down(turn, actor, item)
        if self.coin:
            belongings.spill(turn, actor, self.coin)
        _tell(turn, actor, "drop", actor.at, items, self.coin)

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        actor = stage.actor(viewer)
        items = stacks.choices(belongings.spare(actor))
        return {"item": items} if items or belongings.spare_coin(actor) else None
