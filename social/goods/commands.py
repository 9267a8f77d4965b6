"""Giving, buying and selling."""

from dataclasses import replace

from campaigns import refusals
from campaigns.declarations import Choices, Command, command
from campaigns.fields import Ref
from campaigns.gates import DEED, HANDLING
from campaigns.refusals import Refusal
from campaigns.steps import Step
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import gear, stacks
from characters.models import Item
from characters.stacks import Count
from rules import theft, trade
from social import feelings
from social.goods import heat, shops
from social.goods.events import Gave, Traded
from social.goods.shops import Counter
from world import belongings, stage
from world.belongings import Lot
from world.commands.items import PartWith
from world.scene import Occupant

# Haggling takes longer than a round.
HAGGLING = replace(DEED, minutes=1)


class HandOver(Step, frozen=True):
    giver: str
    taker: str
    lot: Lot

    def run(self, turn: Turn) -> None:
        pair = belongings.within_reach(turn, self.giver, self.taker)
        items = self.lot.held_by(pair[0]) if pair else None
        if not pair or items is None or pair[1].dead:
            return
        giver, taker = pair
        returned = any(taker.id in item.stolen_from for item in items)
        tainted = not returned and any(item.known_to(taker.id) for item in items)
        worth = self.lot.cp + sum(gear.worth(turn, item) for item in items)
        if tainted:
            heat.recognise(turn, taker, giver, items)
        belongings.move(turn, giver, taker, items, self.lot.cp)
        event = Gave(giver=giver.who, taker=taker.who, lot=self.lot, worth_cp=worth, returned=returned)
        giver.scene.emit(turn, event, [each for each in giver.scene.witnesses(giver, taker) if each.aware])
        if not taker.row.playable and not tainted and taker.sees(giver):
            change, cause = (theft.RETURNED, "the return") if returned else (trade.gift(worth), "the gift")
            feelings.shift(turn, taker, giver, change, f"{cause} of {self.lot.words}", by_talk=True)


@command("give", costs=HANDLING)
class Give(PartWith):
    """Walk over to someone and hand them an item or coin."""

    target: Ref

    def run(self, turn: Turn) -> None:
        giver = stage.actor(turn)
        taker = belongings.other_party(giver, self.target)
        if taker.dead:
            raise Refusal("dead", "They are dead, and can take nothing.")
        items = belongings.to_part_with(giver, self.item, self.count, self.coin)
        belongings.approach(turn, giver, taker)
        turn.push(HandOver(giver=giver.id, taker=taker.id, lot=Lot.of(items, self.coin)))

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        giver = stage.actor(viewer)
        takers = [each for each in giver.others_in_sight() if not each.dead]
        items = stacks.choices(belongings.spare(giver))
        return (
            {"item": items, "target": giver.scene.labels(takers)}
            if takers and (items or belongings.spare_coin(giver))
            else None
        )


class Exchange(Step, frozen=True):
    customer: str
    keeper: str
    lot: Lot
    selling: bool

    def run(self, turn: Turn) -> None:
        pair = belongings.within_reach(turn, self.customer, self.keeper)
        if not pair:
            return
        customer, keeper = pair
        seller, buyer = (customer, keeper) if self.selling else (keeper, customer)
        counter, items = Counter.of(keeper, customer), self.lot.held_by(seller)
        if not items or counter.closed() or counter.objection(items, selling=self.selling):
            return
        price, stolen = counter.price(items, selling=self.selling), any(item.stolen_from for item in items)
        # Where the DM has waived the price, the buyer pays what they have.
        price = min(price, buyer.row.purse_cp)
        for item in items:
            if item.key:
                # So that it goes on the shelf, and can be bought back.
                item.worth_cp = gear.worth(turn, item)
        belongings.move(turn, seller, buyer, items)
        belongings.move(turn, buyer, seller, cp=price)
        event = Traded(
            customer=customer.who, keeper=keeper.who, lot=self.lot, price_cp=price, selling=self.selling, stolen=stolen
        )
        customer.scene.emit(turn, event, customer.scene.witnesses(customer, keeper))


class Trade(Command):
    item: Ref
    target: Ref | None = None
    count: Count = 1

    def named_counter(self, customer: Occupant) -> Counter | None:
        if self.target is None:
            return None
        counter = Counter.of(belongings.other_party(customer, self.target), customer)
        if refusal := counter.closed():
            raise refusal
        return counter

    def strike(self, turn: Turn, counter: Counter, items: list[Item], *, selling: bool) -> None:
        if refusal := counter.closed() or counter.objection(items, selling=selling):
            raise refusal
        belongings.approach(turn, counter.customer, counter.keeper)
        turn.push(Exchange(customer=counter.customer.id, keeper=counter.keeper.id, lot=Lot.of(items), selling=selling))


@command("buy", costs=HAGGLING)
class Buy(Trade):
    """Walk over to a keeper and buy something at their price."""

    def run(self, turn: Turn) -> None:
        customer = stage.actor(turn)
        named = self.named_counter(customer)
        for counter in [named] if named else shops.open_counters(customer):
            if stacks.find(turn, stock := shops.stock(counter.keeper), self.item):
                items = stacks.pick(turn, stock, self.item, self.count, "item for sale")
                self.strike(turn, counter, items, selling=False)
                return
        raise refusals.not_found("item for sale")

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        customer = stage.actor(viewer)
        counters = shops.open_counters(customer)
        items = {
            stack[0].id: f"{stacks.label(stack)} ({trade.coins(counter.price(stack[:1], selling=False))})"
            for counter in counters
            for stack in stacks.of(shops.stock(counter.keeper))
        }
        return {"item": items, "target": customer.scene.labels(each.keeper for each in counters)} if items else None


@command("sell", costs=HAGGLING)
class Sell(Trade):
    """Walk over to a keeper and sell them something of yours."""

    def run(self, turn: Turn) -> None:
        customer = stage.actor(turn)
        named = self.named_counter(customer)
        items = belongings.to_part_with(customer, self.item, self.count)
        counters = [named] if named else shops.counters(customer)
        if not counters:
            raise Refusal("no_trade", "Nobody in sight buys things.")
        if len(counters) > 1:
            raise Refusal("needs_target", "Several here buy things. Choose one of them.")
        self.strike(turn, counters[0], items, selling=True)

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        customer = stage.actor(viewer)
        counters, spare = shops.open_counters(customer), belongings.spare(customer)
        wanted = [item for item in spare if any(not each.objection([item], selling=True) for each in counters)]
        keepers = customer.scene.labels(each.keeper for each in counters)
        return {"item": stacks.choices(wanted), "target": keepers} if wanted else None
