"""Moving items and coin between people and floors. Whatever arrives somewhere has left somewhere else."""

from collections.abc import Sequence
from typing import Annotated, Any, Self

from pydantic import BaseModel, Field

from campaigns.group import consent
from campaigns.happenings import Event, Line
from campaigns.perception import Eye, Who
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import creatures, gear, stacks
from characters.models import Item
from rules import trade
from rules.grid import CELL_FEET
from rules.wording import listed
from world import stage, walking
from world.models.coins import LooseCoin
from world.scene import Occupant, Scene

# Stands for someone's purse where a command takes an item.
COIN = "coin"
HELPLESS = frozenset({"unconscious", "paralyzed"})
Sum = Annotated[int, Field(ge=0, le=10**11)]


class Lot(BaseModel, frozen=True):
    """What changes hands at one time."""

    items: tuple[str, ...] = ()
    cp: int = 0
    # To stand in a sentence, such as "the Rope and 2 gp".
    words: str = ""

    @classmethod
    def of(cls, items: Sequence[Item], cp: int = 0) -> Self:
        parts = [stacks.called(each) for each in stacks.of(items)]
        words = listed([*parts, trade.coins(cp)] if cp else parts)
        return cls(items=tuple(item.id for item in items), cp=cp, words=words)

    @property
    def data(self) -> dict[str, Any]:
        return {"item": next(iter(self.items), None), "count": len(self.items), "cp": self.cp}

    def held_by(self, holder: Occupant) -> list[Item] | None:
        """Its items, if they still have all of it."""
        items = [item for item in holder.items if item.id in self.items]
        return items if len(items) == len(self.items) and holder.row.purse_cp >= self.cp else None


class LotMoved(Event, frozen=True):
    """Coin, or several like things, picked up or put down."""

    entry_type = "item"
    stale = ("room", "sheet")
    by: Who
    lot: Lot
    verb: str

    def tell(self, eye: Eye) -> Line:
        return Line(f"{eye.does(self.by, self.verb)} {self.lot.words}.", self.lot.data)


class Looted(Event, frozen=True):
    entry_type = "item"
    importance = 4
    by: Who
    body: Who
    lot: Lot
    # The items that had been stolen from the looter.
    reclaimed: tuple[str, ...]

    def tell(self, eye: Eye) -> Line:
        if not self.lot.words:
            return Line(f"{eye.does(self.by, 'find')} nothing on {eye.name(self.body)}.", self.lot.data)
        return Line(f"{eye.does(self.by, 'take')} {self.lot.words} from {eye.name(self.body)}.", self.lot.data)


def move(turn: Turn, giver: Occupant, taker: Occupant, items: Sequence[Item] = (), cp: int = 0) -> None:
    if any(item.equipped for item in items):
        turn.refresh([each.id for each in giver.scene.witnesses(giver)], "trade")
    for item in items:
        creatures.hand_over(turn, item, taker)
    giver.row.purse_cp -= cp
    taker.row.purse_cp += cp
    for each in giver, taker:
        each.save(turn)
        put_on_show(turn, each)


def put_on_show(turn: Turn, holder: Occupant) -> None:
    """What an NPC or a body has may be on offer to whoever sees them."""
    if not holder.row.playable or helpless(holder):
        turn.refresh([each.id for each in holder.scene.witnesses(holder)], "trade")


def check_own(holder: Occupant) -> None:
    if holder.viewer.borrows(holder.id):
        raise Refusal("only_lent", f"{holder.row.name} is only lent to you, so their things stay with them.")


def to_part_with(holder: Occupant, ref: str | None, count: int, cp: int = 0) -> list[Item]:
    """Someone's own items that a command names, if they can spare them and the coin."""
    check_own(holder)
    items = [] if ref is None else stacks.pick(holder.viewer, holder.items, ref, count, "item among yours")
    if not items and not cp:
        raise Refusal("invalid", "Name an item, or an amount of coin.", 400)
    if items and _strapped_on(holder, items[0]):
        raise Refusal("not_now", f"Take {items[0].called} off first, which takes a few minutes.")
    if cp > holder.row.purse_cp:
        raise Refusal("cannot_afford", f"You have only {trade.coins(holder.row.purse_cp)}.")
    return items


def _strapped_on(holder: Occupant, item: Item) -> bool:
    return bool(holder.row.build) and gear.strapped_on(holder.viewer, item)


def spare(holder: Occupant) -> list[Item]:
    return [] if holder.viewer.borrows(holder.id) else [item for item in holder.items if not _strapped_on(holder, item)]


def spare_coin(holder: Occupant) -> int:
    return 0 if holder.viewer.borrows(holder.id) else holder.row.purse_cp


def other_party(actor: Occupant, ref: str) -> Occupant:
    found = actor.scene.named(ref, [actor, *actor.others_in_sight()])
    if found == actor:
        raise Refusal("self_target", "That takes two. Choose someone other than yourself.")
    return found


def approach(turn: Turn, actor: Occupant, other: Occupant) -> None:
    if actor.feet_to(other) > CELL_FEET:
        walking.set_off(turn, actor, actor.scene.grid.within(other.at, CELL_FEET))


def within_reach(turn: Turn, actor_id: str, other_id: str) -> tuple[Occupant, Occupant] | None:
    """The two, if the walk got the first there in a state to act."""
    actor = stage.occupant(turn, actor_id)
    other = actor.scene.get(other_id) if actor else None
    return (actor, other) if actor and other and actor.can_act and actor.feet_to(other) <= CELL_FEET else None


def helpless(who: Occupant) -> bool:
    """The dead are too."""
    return not HELPLESS.isdisjoint(who.conditions)


def needs_consent(taker: Occupant, holder: Occupant) -> bool:
    viewer = taker.viewer
    own = viewer.controls(holder.id) and not viewer.borrows(holder.id)
    if viewer.is_dm or holder.dead or own or viewer.seat_of(holder.id) is None:
        return False
    return not consent.covers(viewer, holder.id)


def check_consent(taker: Occupant, holder: Occupant) -> None:
    if needs_consent(taker, holder):
        raise consent.refusal(taker.viewer, "rob")


def bodies(looker: Occupant) -> list[Occupant]:
    return [each for each in looker.others_in_sight() if helpless(each) and not needs_consent(looker, each)]


def seen_on(looker: Occupant, body: Occupant) -> tuple[list[Item], int]:
    """A body's pockets and purse show only from beside it."""
    if looker.feet_to(body) <= CELL_FEET:
        return body.items, body.row.purse_cp
    return [item for item in body.items if item.equipped], 0


def coins_in(scene: Scene, looker: Occupant | None) -> list[LooseCoin]:
    return [pile for pile in scene.viewer.once(_piles, scene.id) if not looker or looker.sees_cell(pile.at)]


def _piles(viewer: Viewer, room_id: str) -> list[LooseCoin]:
    return viewer.fetch(LooseCoin.objects.filter(room=room_id))


def coin_rows(scene: Scene, looker: Occupant | None) -> list[dict[str, Any]]:
    return [{"id": p.id, "cp": p.cp, "name": trade.coins(p.cp), "at": list(p.at)} for p in coins_in(scene, looker)]


def spill(turn: Turn, holder: Occupant, cp: int) -> None:
    piles = turn.once(_piles, holder.scene.id)
    pile = next((each for each in piles if each.at == holder.at), None)
    if pile is None:
        piles.append(pile := LooseCoin(room_id=holder.scene.id, x=holder.at[0], y=holder.at[1], cp=0))
    holder.row.purse_cp -= cp
    pile.cp += cp
    turn.save(pile)
    holder.save(turn)


def gather(turn: Turn, taker: Occupant, pile: LooseCoin) -> None:
    taker.row.purse_cp += pile.cp
    taker.save(turn)
    turn.once(_piles, taker.scene.id).remove(pile)
    turn.delete(pile)
