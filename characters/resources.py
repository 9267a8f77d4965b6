"""Slots, hit dice, uses and charges. Only what has been spent is stored; how much there is comes from the sheet."""

from campaigns.turn import Turn
from characters.creatures import Creature
from characters.models import Item


def _item(who: Creature, item_id: str) -> Item | None:
    return next((item for item in who.items if item.id == item_id), None) if item_id else None


def left(who: Creature, resource: str, item_id: str = "") -> int:
    """An item's charges are counted on the item, so that they go where it goes."""
    known, item = who.sheet.resources.get(resource), _item(who, item_id)
    spent: int = item.spent if item else who.row.spent.get(resource, 0)
    return max(0, known.max - spent) if known else 0


def hit_dice(who: Creature) -> list[int]:
    """The sides of each that is unspent, the largest first."""
    kinds = (each for each in who.sheet.resources if each.startswith("hit-die-"))
    return sorted((int(each.removeprefix("hit-die-")) for each in kinds for _ in range(left(who, each))), reverse=True)


def spend(turn: Turn, who: Creature, resource: str, amount: int, item_id: str = "", *, beyond: bool = False) -> None:
    """A negative amount gives some back, though never more than the maximum unless it is to go `beyond`."""
    if item := _item(who, item_id):
        item.spent = max(0, item.spent + amount)
        turn.save(item)
    elif not item_id:
        before = who.row.spent.get(resource, 0)
        spent = {**who.row.spent, resource: before + amount if beyond else max(before + amount, min(before, 0))}
        who.row.spent = {name: count for name, count in spent.items() if count}
    turn.save(who.row)
    turn.refresh([who.id], "sheet")


def recover(turn: Turn, who: Creature, *, long: bool) -> None:
    """Give back what a rest does. A long one takes away whatever is beyond a maximum."""
    who.row.spent = {name: count for name, count in who.row.spent.items() if count > 0 or not long}
    for resource_id, resource in who.sheet.resources.items():
        back = {"never": 0, "long": resource.max * long, "one-short": resource.max if long else 1}
        amount = back.get(resource.recovery, resource.max)
        for item_id in [item.id for item in who.items if item.slug == resource_id] or [""]:
            spend(turn, who, resource_id, -amount, item_id)


def use_up(turn: Turn, who: Creature, item_id: str) -> None:
    """A consumable goes with its last use."""
    item = _item(who, item_id)
    if item and not left(who, item.slug, item_id):
        item.holder_id = None
        turn.delete(item)
        who.save(turn)
