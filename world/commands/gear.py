"""Putting gear on and taking it off, and attunement."""

from dataclasses import replace

from campaigns import clock, gates, refusals
from campaigns.declarations import Choices, Command, command
from campaigns.fields import Ref
from campaigns.gates import ACTION, DEED
from campaigns.happenings import Event, Line
from campaigns.perception import Eye, Who
from campaigns.refusals import Refusal
from campaigns.steps import Step
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import attunement, gear
from characters.models import Item
from rules import resting
from rules.goods import Good
from rules.time import MINUTE
from rules.wording import sentence
from world import rests, stage
from world.commands.resting import RESTING
from world.scene import Occupant


class GearChanged(Event, frozen=True):
    entry_type = "item"
    stale = ("room",)
    by: Who
    item: str
    called: str
    verb: str
    particle: str = ""

    def tell(self, eye: Eye) -> Line:
        words = (eye.does(self.by, self.verb), self.particle, f"{self.called}.")
        return Line(" ".join(filter(None, words)), {"item": self.item})


def _change(turn: Turn, who: Occupant, item: Item, verb: str, particle: str = "") -> None:
    turn.save(item)
    who.refit(turn)
    event = GearChanged(by=who.who, item=item.id, called=item.called, verb=verb, particle=particle)
    who.show(turn, event)


class OnOwnItem(Command):
    item: Ref

    @classmethod
    def suits(cls, item: Item, good: Good) -> bool:
        raise NotImplementedError

    def own(self, who: Occupant, otherwise: str) -> tuple[Item, Good]:
        for item, good in gear.carried(who):
            if item.id == self.item and not (who.row.build and self.suits(item, good)):
                raise Refusal("no_change", sentence(f"{item.called} {otherwise}."))
            if item.id == self.item:
                return item, good
        raise refusals.not_found("item among yours")

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        who = stage.actor(viewer)
        items = (
            {item.id: item.name for item, good in gear.carried(who) if cls.suits(item, good)} if who.row.build else {}
        )
        return {"item": items} if items else None


def _take_the_time(turn: Turn, on: list[Good], off: list[Good]) -> None:
    """A suit of armour takes minutes, a shield an action, and anything else no time."""
    timed = [(resting.DONNING, good) for good in on] + [(resting.DOFFING, good) for good in off]
    if minutes := sum(table.get(good.armour.category, 0) for table, good in timed if good.armour):
        gates.charge(turn, replace(DEED, minutes=minutes))
        clock.spend(turn, [stage.actor(turn).id], minutes * MINUTE)
    elif any(good.kind == "shield" for _, good in timed):
        gates.charge(turn, ACTION)


def _put_away(turn: Turn, who: Occupant, item: Item, good: Good) -> None:
    item.equipped = False
    _change(turn, who, item, *(("put", "away") if good.weapon else ("take", "off")))


def _clash(one: Good, other: Good) -> bool:
    """A body has room for one suit and one shield, a shield leaves one hand, and two like things do not add up."""
    if one.armour and other.armour:
        return one.kind == other.kind
    two_handed = any(each.weapon and "two-handed" in each.weapon.properties for each in (one, other))
    return (two_handed and "shield" in (one.kind, other.kind)) or (one.worn and one.slug == other.slug)


@command("equip", costs=DEED)
class Equip(OnOwnItem):
    """Ready a weapon or put something on, in place of whatever is in its way. Armour takes minutes."""

    @classmethod
    def suits(cls, item: Item, good: Good) -> bool:
        return good.equippable and not item.equipped

    def run(self, turn: Turn) -> None:
        who = stage.actor(turn)
        item, good = self.own(who, "is equipped already, or is not something to equip")
        in_the_way = [(other, kind) for other, kind in gear.carried(who) if other.equipped and _clash(good, kind)]
        _take_the_time(turn, [good], [kind for _, kind in in_the_way])
        for other, kind in in_the_way:
            _put_away(turn, who, other, kind)
        item.equipped = True
        _change(turn, who, item, *(("draw", "") if good.weapon else ("put", "on")))


@command("unequip", costs=DEED)
class Unequip(OnOwnItem):
    """Put a weapon away or take something off. Armour takes minutes."""

    @classmethod
    def suits(cls, item: Item, good: Good) -> bool:
        return item.equipped

    def run(self, turn: Turn) -> None:
        who = stage.actor(turn)
        item, good = self.own(who, "is not equipped")
        _take_the_time(turn, [], [good])
        _put_away(turn, who, item, good)


class Bond(Step, frozen=True):
    character: str
    item: str
    attuned: bool

    def run(self, turn: Turn) -> None:
        who = stage.occupant(turn, self.character)
        for item in who.items if who and who.up else ():
            if who and item.id == self.item:
                item.attuned = self.attuned
                _change(turn, who, item, *(("attune", "to") if self.attuned else ("end", "attunement to")))


class RestOverAnItem(rests.TakeRest, frozen=True):
    bond: Bond

    def go_ahead(self, turn: Turn, who: Occupant) -> None:
        turn.push(self.bond)
        super().go_ahead(turn, who)


def _rest_over(turn: Turn, who: Occupant, item: Item) -> None:
    bond = Bond(character=who.id, item=item.id, attuned=not item.attuned)
    turn.push(RestOverAnItem(room=who.scene.id, character=who.id, wish="take a short rest", bond=bond))


@command("attune", costs=RESTING)
class Attune(OnOwnItem):
    """Attune to a magic item over a short rest, which the heroes with you share. You can be attuned to three."""

    @classmethod
    def suits(cls, item: Item, good: Good) -> bool:
        return good.attunement and not item.attuned

    def run(self, turn: Turn) -> None:
        who = stage.actor(turn)
        item, good = self.own(who, "needs no attunement, or has it already")
        attunement.check(who, good)
        bonds = [each for each in who.items if each.attuned]
        if any(each.slug == item.slug for each in bonds):
            raise Refusal("too_many", f"You are attuned to one {item.name} already, and cannot be to two.")
        if len(bonds) >= resting.MOST_ATTUNED:
            raise Refusal("too_many", f"You can be attuned to {resting.MOST_ATTUNED} items. End one attunement first.")
        _rest_over(turn, who, item)


@command("unattune", label="End attunement", costs=RESTING)
class Unattune(OnOwnItem):
    """End your attunement to an item over a short rest."""

    @classmethod
    def suits(cls, item: Item, good: Good) -> bool:
        return item.attuned

    def run(self, turn: Turn) -> None:
        who = stage.actor(turn)
        _rest_over(turn, who, self.own(who, "is not attuned to you")[0])
