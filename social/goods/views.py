from typing import Any

from campaigns.happenings import reacts
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from campaigns.views import view
from characters import gear, stacks
from characters.models import Item
from rules.grid import CELL_FEET
from rules.trade import coins
from social.goods import shops, theft
from social.goods.shops import Counter
from world import belongings, knowledge, stage
from world.belongings import LotMoved
from world.events import ItemMoved
from world.scene import Occupant

type Data = dict[str, Any]


@view("trade", follows="room")
@view("trade", follows="sheet")
@view("trade", follows="people")
def trade(viewer: Viewer) -> Data:
    """What the keepers in sight ask and offer, and what there is to steal or loot."""
    who = stage.occupant(viewer, viewer.character_id)
    if who is None:
        return {"purse_cp": 0, "shops": [], "marks": [], "bodies": [], "coins": []}
    who.scene.preload_names()
    return {
        "purse_cp": who.row.purse_cp,
        "shops": [_shop(viewer, counter) for counter in shops.counters(who)],
        "marks": [_mark(viewer, mark, shown) for mark, shown in theft.marks(who).items()],
        "bodies": [_body(viewer, who, body) for body in belongings.bodies(who)],
        "coins": belongings.coin_rows(who.scene, who),
    }


@reacts(ItemMoved, LotMoved)
def restock(turn: Turn, event: ItemMoved | LotMoved) -> None:
    if holder := stage.occupant(turn, event.by.id):
        belongings.put_on_show(turn, holder)


def _reason(refusal: Refusal | None) -> Data | None:
    return {"code": refusal.code, "detail": refusal.detail} if refusal else None


def _row(viewer: Viewer, stack: list[Item]) -> Data:
    item = stack[0]
    named = {"id": item.id, "slug": item.slug, "name": item.name, "description": item.description}
    return named | {"kind": gear.good_of(viewer, item).kind, "count": len(stack)}


def _shop(viewer: Viewer, counter: Counter) -> Data:
    closed = counter.closed()
    stock, own = ([], []) if closed else (shops.stock(counter.keeper), belongings.spare(counter.customer))
    return {
        "keeper": counter.keeper.id,
        "label": knowledge.label(viewer, counter.keeper.who),
        "name": counter.terms.name,
        "fence": counter.terms.fence,
        "purse_cp": None if closed else counter.keeper.row.purse_cp,
        "prices": None if closed else round(100 * counter.factor),
        "refusal": _reason(closed),
        "stock": [_ware(viewer, counter, stack) for stack in stacks.of(stock)],
        "offers": [_offer(viewer, counter, stack) for stack in stacks.of(own)],
    }


def _ware(viewer: Viewer, counter: Counter, stack: list[Item]) -> Data:
    price = counter.price(stack[:1], selling=False)
    affordable = price <= counter.customer.row.purse_cp
    return _row(viewer, stack) | {"price_cp": price, "price": coins(price), "affordable": affordable}


def _offer(viewer: Viewer, counter: Counter, stack: list[Item]) -> Data:
    refusal, price = counter.objection(stack[:1], selling=True), counter.price(stack[:1], selling=True)
    terms = {"price_cp": None, "price": None} if refusal else {"price_cp": price, "price": coins(price)}
    return {**_row(viewer, stack), **terms, "heat": gear.heat(viewer, stack[0]), "refusal": _reason(refusal)}


def _mark(viewer: Viewer, mark: Occupant, shown: list[Item]) -> Data:
    return {"id": mark.id, "items": [_row(viewer, stack) for stack in stacks.of(shown)]}


def _body(viewer: Viewer, looker: Occupant, body: Occupant) -> Data:
    items, cp = belongings.seen_on(looker, body)
    return {
        "id": body.id,
        "label": knowledge.label(viewer, body.who),
        "searched": looker.feet_to(body) <= CELL_FEET,
        "coin_cp": cp,
        "coin": coins(cp),
        "items": [_row(viewer, stack) for stack in stacks.of(items)],
    }
