"""Stolen goods: marking them, their cooling, and being recognised with them."""

from collections.abc import Collection, Sequence

from campaigns.events import PassingTime
from campaigns.happenings import reacts
from campaigns.turn import Turn
from characters.models import Item
from rules import theft
from rules.time import DAY
from social import feelings
from social.goods import shops
from social.goods.events import GoodsRecognised
from social.models import Theft
from world import stage
from world.belongings import Lot
from world.commands.gear import GearChanged
from world.events import Arrived, Moved
from world.scene import Occupant


def mark(turn: Turn, victim: Occupant, items: Sequence[Item], witnesses: Collection[str]) -> None:
    turn.save(Theft(victim_id=victim.id, at=turn.clock.seconds))
    for item in items:
        item.stolen_at, item.stolen_from = turn.clock.seconds, [*item.stolen_from, victim.id]
        item.witnesses = sorted({*item.witnesses, *witnesses})
        # They have judged the thief for it already.
        item.spotted_by = sorted(witnesses)
        turn.save(item)


def recognise(turn: Turn, onlooker: Occupant, holder: Occupant, items: Sequence[Item]) -> None:
    """Each holder is judged once for each thing."""
    known = [item for item in items if item.known_to(onlooker.id) and onlooker.id not in item.spotted_by]
    if not known or onlooker == holder or not onlooker.sees(holder):
        return
    for item in known:
        item.spotted_by = [*item.spotted_by, onlooker.id]
        turn.save(item)
    own, lot = any(onlooker.id in item.stolen_from for item in known), Lot.of(known)
    event = GoodsRecognised(by=onlooker.who, holder=holder.who, lot=lot, own=own)
    holder.scene.emit(turn, event, [onlooker, holder] if holder.sees(onlooker) else [onlooker])
    if not onlooker.row.playable and (own or not shops.is_fence(onlooker)):
        change = theft.OWN_GOODS_SEEN if own else theft.GOODS_SEEN
        feelings.shift(turn, onlooker, holder, change, f"being seen with {lot.words}, stolen", by_talk=False)


@reacts(Arrived, Moved, GearChanged)
def spot_what_is_carried_openly(turn: Turn, event: Arrived | Moved | GearChanged) -> None:
    mover = stage.occupant(turn, event.cast[0].id)
    people = [each for each in mover.scene.occupants if not each.row.unnamed] if mover else []
    for holder in people if any(not each.row.playable for each in people) else ():
        if shown := [item for item in holder.items if item.equipped and item.stolen_from]:
            for onlooker in people:
                recognise(turn, onlooker, holder, shown)


@reacts(PassingTime)
def cool(turn: Turn, passing: PassingTime) -> None:
    now = turn.clock.seconds
    warm = Item.objects.filter(stolen_at__gt=now - theft.HEAT_FROM_DAY["cold"] * DAY, holder__isnull=False)
    for item in turn.fetch(warm):
        age = now - (item.stolen_at or 0)
        if theft.heat(age) != theft.heat(age + passing.seconds):
            turn.refresh([item.holder_id or ""], "sheet")
