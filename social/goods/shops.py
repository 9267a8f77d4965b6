"""Who trades, in what, and at what price."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Self

from pydantic import Field

from campaigns import waivers
from campaigns.authoring.kinds import Lookup, Spec, authored
from campaigns.authoring.parts import CharacterKey, Path
from campaigns.fields import Name
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import creatures, gear
from characters.creatures import Creature
from characters.models import Character, Item
from rules import regard, theft, trade
from rules.goods import Kind
from rules.time import DAY
from social import feelings, parts
from social.models import Shop, Theft
from social.parts import GuiseKey
from world.scene import Occupant


@authored(Shop, icon="store")
class ShopSpec(Spec, frozen=True):
    """An NPC who sells what they carry and pays from their purse. A merchant does so without being listed here."""

    name: Name | None = Field(None, description="What is on the sign.")
    keeper: CharacterKey = Field(description="The NPC who trades.")
    guise: GuiseKey | None = Field(None, description=parts.WHOSE)
    deals_in: tuple[Kind, ...] = Field((), max_length=20, description="What they buy. With none chosen, anything.")
    fence: bool = Field(False, description="Buys stolen goods a day after the theft, and pays 40% for everything.")

    def faults(self, lookup: Lookup) -> Iterator[tuple[Path, str]]:
        return parts.faults(lookup, self.guise, self.keeper)

    def objections(self, turn: Turn, row: Shop, before: Self | None) -> Iterator[tuple[Path, str, str]]:
        keeper = creatures.find(turn, self.keeper)
        name, kept = keeper.row.name, turn.fetch(Shop.objects.filter(keeper=keeper.id))
        if keeper.row.playable:
            yield ("keeper",), "not_an_npc", "A hero's dealings are their player's business."
        if any(each.id != row.id for each in kept):
            yield ("keeper",), "keeps_a_shop", f"{name} keeps a shop already. Edit that one."
        was_fence = before is not None and before.fence and before.keeper == self.keeper
        lately = Theft.objects.filter(victim=keeper.id, at__gt=turn.clock.seconds - theft.WARY_DAYS * DAY)
        if self.fence and not was_fence and turn.fetch(lately):
            detail = f"{name} was robbed in the last {theft.WARY_DAYS} days, and will not work with thieves."
            waivers.refuse(turn, "recently_robbed", detail, problems=[{"where": "fence", "detail": detail}])


# Each gives what a keeper multiplies their prices by for one customer, and divides their offers by.
PRICE_FACTORS: list[Callable[[Occupant, Occupant], Fraction]] = []
# Each gives a further reason for which a keeper will not serve a customer.
BANS: list[Callable[[Occupant, Occupant], Refusal | None]] = []


def _attitude(keeper: Occupant, customer: Occupant) -> regard.Band:
    return regard.band(feelings.regard_of(keeper, customer))


PRICE_FACTORS.append(lambda keeper, customer: trade.REGARD_FACTORS[_attitude(keeper, customer)])


def _shops(viewer: Viewer) -> dict[str, Shop]:
    return {shop.keeper_id: shop for shop in reversed(viewer.fetch(Shop.objects.all()))}


def is_fence(npc: Creature) -> bool:
    shop = npc.viewer.once(_shops).get(npc.id)
    return shop is not None and shop.fence


def keeps_shop(npc: Occupant, customer: Occupant) -> bool:
    if npc.row.playable or npc.row.unnamed or npc.dead:
        return False
    if shop := npc.viewer.once(_shops).get(npc.id):
        return parts.shows(npc, parts.face_of(npc.viewer, shop.spec.get("guise")), customer)
    return npc.row.tier == Character.Tier.MERCHANT and parts.shows(npc, "", customer)


def stock(keeper: Occupant) -> list[Item]:
    """What the story needs, which is what has a key, is for sale only if its author gave it a worth."""
    spare = (item for item in keeper.items if not item.equipped and (item.worth_cp or not item.key))
    return [item for item in spare if gear.worth(keeper.viewer, item)]


@dataclass(frozen=True)
class Counter:
    """One keeper's terms for one customer."""

    keeper: Occupant
    customer: Occupant
    terms: ShopSpec

    @classmethod
    def of(cls, keeper: Occupant, customer: Occupant) -> "Counter":
        shop = keeper.viewer.once(_shops).get(keeper.id)
        key = keeper.row.key
        return cls(keeper, customer, ShopSpec.model_validate(shop.spec if shop else {"key": key, "keeper": key}))

    def closed(self) -> Refusal | None:
        if not keeps_shop(self.keeper, self.customer):
            return Refusal("no_trade", "They do not buy or sell.")
        if not self.keeper.can_act:
            return Refusal("no_trade", "They are in no state to trade.")
        if _attitude(self.keeper, self.customer) == "hostile" and not self.customer.excused("hostile"):
            return Refusal("hostile", "They will have no dealings with you.")
        return next(filter(None, (self.customer.unless_excused(ban(self.keeper, self.customer)) for ban in BANS)), None)

    @property
    def factor(self) -> Fraction:
        return trade.bounded(factor(self.keeper, self.customer) for factor in PRICE_FACTORS)

    def price(self, items: Iterable[Item], *, selling: bool) -> int:
        factors = [self.factor]
        worths = (gear.worth(self.keeper.viewer, item) for item in items)
        return sum(trade.price(worth, factors, selling=selling, fence=self.terms.fence) for worth in worths)

    def objection(self, items: list[Item], *, selling: bool) -> Refusal | None:
        """Why a stack cannot change hands over an open counter."""
        return self.customer.unless_excused(self._objection(items, selling=selling))

    def _objection(self, items: list[Item], *, selling: bool) -> Refusal | None:
        price = self.price(items, selling=selling)
        if not selling:
            purse = self.customer.row.purse_cp
            short = f"That costs {trade.coins(price)}, and you have {trade.coins(purse)}."
            return Refusal("cannot_afford", short) if price > purse else None
        if refusal := next(filter(None, map(self._scruple, items)), None):
            return refusal
        if self.terms.deals_in and gear.good_of(self.keeper.viewer, items[0]).kind not in self.terms.deals_in:
            return Refusal("not_wanted", "They do not deal in such things.")
        if not price:
            return Refusal("not_wanted", "It is worth nothing to them.")
        if price > self.keeper.row.purse_cp:
            return Refusal("keeper_cannot_afford", f"They cannot find {trade.coins(price)} for it.")
        return None

    def _scruple(self, item: Item) -> Refusal | None:
        heat = gear.heat(self.keeper.viewer, item)
        if self.keeper.id in item.stolen_from:
            return Refusal("own_goods", "It was stolen from them, and they will not pay to have it back.")
        if self.terms.fence:
            return Refusal("too_hot", "It was stolen too lately. Come back tomorrow.") if heat == "burning" else None
        if heat not in (None, "cold"):
            return Refusal("stolen_goods", "They will not touch stolen goods.")
        return Refusal("recognised", "They know it for stolen.") if item.known_to(self.keeper.id) else None


def counters(customer: Occupant) -> list[Counter]:
    """Those of the keepers in sight."""
    keepers = [each for each in customer.others_in_sight() if keeps_shop(each, customer)]
    feelings.preload(customer.viewer, (each.id for each in keepers), [customer.id])
    return [Counter.of(keeper, customer) for keeper in keepers]


def open_counters(customer: Occupant) -> list[Counter]:
    return [each for each in counters(customer) if not each.closed()]
