"""What happens to goods between people. Each holds the whole truth, for rumour and reputation to react to."""

from campaigns.events import roll_data
from campaigns.happenings import Event, Line
from campaigns.perception import Eye, Who
from rules import trade
from rules.dice import Roll
from world.belongings import Lot


class Gave(Event, frozen=True):
    entry_type = "item"
    importance = 4
    giver: Who
    taker: Who
    lot: Lot
    worth_cp: int
    # Whether it had been stolen from the taker.
    returned: bool

    def tell(self, eye: Eye) -> Line:
        back = " back" if self.returned and (eye.omniscient or eye.character in (self.giver.id, self.taker.id)) else ""
        return Line(f"{eye.does(self.giver, 'give')} {self.lot.words}{back} to {eye.name(self.taker)}.", self.lot.data)


class Traded(Event, frozen=True):
    entry_type = "trade"
    importance = 3
    customer: Who
    keeper: Who
    lot: Lot
    price_cp: int
    # From the customer's side.
    selling: bool
    stolen: bool

    def tell(self, eye: Eye) -> Line:
        verb, way = ("sell", "to") if self.selling else ("buy", "from")
        deal = f"{eye.does(self.customer, verb)} {self.lot.words} {way} {eye.name(self.keeper)}"
        return Line(f"{deal} for {trade.coins(self.price_cp)}.", self.lot.data | {"cp": self.price_cp})


class RolledToSteal(Event, frozen=True):
    entry_type = "roll"
    by: Who
    roll: Roll

    def tell(self, eye: Eye) -> Line:
        text = f"{eye.does(self.by, 'roll')} {self.roll.label}: {self.roll.arithmetic}."
        return Line(text, roll_data(self.roll, eye.label(self.by)))


class TheftTried(Event, frozen=True):
    """`lot` is what was taken: nothing if the thief was caught, or found nothing."""

    entry_type = "theft"
    importance = 8
    thief: Who
    victim: Who
    lot: Lot
    worth_cp: int
    caught: bool
    # The bystanders who saw it.
    witnesses: frozenset[str]

    def tell(self, eye: Eye) -> Line:
        victim, data = eye.name(self.victim), self.lot.data | {"succeeded": bool(self.lot.words)}
        if self.caught:
            return Line(f"{eye.does(self.thief, 'try')} to steal from {victim}, but the attempt is noticed.", data)
        if not self.lot.words:
            return Line(f"{eye.does(self.thief, 'try')} to steal from {victim}, with nothing to show for it.", data)
        if self.lot.cp and not eye.omniscient and eye.character != self.thief.id:
            return Line(f"{eye.does(self.thief, 'steal')} some coin from {victim}.", data | {"cp": None})
        return Line(f"{eye.does(self.thief, 'steal')} {self.lot.words} from {victim}.", data)


class GoodsRecognised(Event, frozen=True):
    entry_type = "theft"
    importance = 7
    by: Who
    holder: Who
    lot: Lot
    # Whether it was stolen from the one who recognises it.
    own: bool

    def tell(self, eye: Eye) -> Line:
        if eye.character == self.holder.id:
            return Line(f"{eye.does(self.by, 'look')} hard at {self.lot.words}, and then at you.", self.lot.data)
        text = f"{eye.does(self.by, 'recognise')} {self.lot.words}, in the hands of {eye.name(self.holder)}, as stolen."
        return Line(text, self.lot.data)
