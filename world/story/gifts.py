"""Consequences that give and take: items, coin and experience."""

from pydantic import Field

from campaigns.authoring.parts import CharacterKey, ItemKey
from campaigns.fields import Name
from campaigns.happenings import Event, Line
from campaigns.perception import Eye
from campaigns.perception import Who as Named
from campaigns.turn import Turn
from characters import creatures, levelling
from characters.creatures import Creature
from characters.homebrew import library_of
from characters.models import Item
from rules.trade import COPPER_PER_GOLD
from world import stage
from world.events import ItemMoved
from world.models import LooseItem
from world.scene import Occupant
from world.script import Consequence, Occasion, Who, consequence
from world.story import rows
from world.story.conditions import held

MOST = 1_000_000


class Gained(Event, frozen=True):
    entry_type = "reward"
    stale = ("sheet",)
    importance = 4
    who: Named
    verb: str
    what: str

    def tell(self, eye: Eye) -> Line:
        return Line(f"{eye.does(self.who, self.verb)} {self.what}.", {"id": self.who.id})


def _coin(copper: int) -> str:
    gold, rest = divmod(copper, COPPER_PER_GOLD)
    return " and ".join([f"{gold:,} gp"] * bool(gold) + [f"{rest} cp"] * bool(rest))


def _add_coin(turn: Turn, who: Creature, copper: int) -> None:
    who.row.purse_cp += copper
    who.save(turn)
    if copper and (placed := stage.occupant(turn, who.id)):
        event = Gained(
            who=who.who, verb="receive" if copper > 0 else "part", what=f"{'with ' * (copper < 0)}{_coin(abs(copper))}"
        )
        placed.scene.emit(turn, event, [placed])


def pay(turn: Turn, people: list[Occupant], gp: int, giver_key: str | None) -> None:
    """Share out coin, the odd copper to the first. A giver pays what their purse holds and no more."""
    giver, total = rows.character(turn, giver_key), gp * COPPER_PER_GOLD
    if giver_key:
        total = min(total, giver.row.purse_cp) if giver else 0
    if not people or not total:
        return
    if giver:
        _add_coin(turn, giver, -total)
    share, odd = divmod(total, len(people))
    for place, each in enumerate(people):
        _add_coin(turn, each, share + odd * (place == 0))


def award(turn: Turn, people: list[Occupant], xp: int) -> None:
    for hero in (each for each in people if xp and each.row.playable):
        with levelling.watching(turn, hero):
            hero.row.xp += xp
            hero.save(turn)
            hero.scene.emit(turn, Gained(who=hero.who, verb="gain", what=f"{xp:,} XP"), [hero])


def _unclaimed(turn: Turn, key: str) -> Item | None:
    """The thing with this key, lifted from wherever it is unless a hero has it."""
    for item in turn.fetch(Item.objects.filter(key=key).exclude(holder__playable=True))[:1]:
        for loose in turn.fetch(LooseItem.objects.filter(item=item.id)):
            turn.delete(loose)
            if scene := stage.scene(turn, loose.room_id):
                scene.refresh(turn, "room")
        return item
    return None


def give(turn: Turn, receiver: Occupant, what: str, giver_key: str | None, name: str | None = None) -> None:
    """Only a slug with no giver makes anything new."""
    if giver_key:
        item = held(rows.character(turn, giver_key), what)
    elif what in library_of(turn).slugs("item") and not turn.fetch(Item.objects.filter(key=what)):
        good = library_of(turn).item(what)
        item = Item(slug=good.slug, name=name or good.name)
    else:
        item = _unclaimed(turn, what)
    if item:
        _pass(turn, item, receiver)
        receiver.scene.emit(
            turn, ItemMoved(by=receiver.who, item=item.id, called=item.called, verb="receive"), [receiver]
        )


def _pass(turn: Turn, item: Item, receiver: Creature | None) -> None:
    turn.refresh([item.holder_id or "", receiver.id if receiver else ""], "sheet")
    creatures.hand_over(turn, item, receiver)


@consequence("give_item")
class GiveItem(Consequence, frozen=True):
    """Put an item in the actor's pack."""

    item: ItemKey
    giver: CharacterKey | None = Field(None, alias="from", description="It comes out of their pack, if they have it.")
    name: Name | None = Field(None, description="What a newly made one is called.")

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        for actor in occasion.people(turn, "actor"):
            give(turn, actor, self.item, self.giver, self.name)


@consequence("take_item")
class TakeItem(Consequence, frozen=True):
    """Take an item from the actor, if they have it."""

    item: ItemKey
    to: CharacterKey | None = Field(None, description="Who gets it. With nobody it is used up.")

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        actor, receiver = occasion.who(turn), rows.character(turn, self.to)
        if actor and (item := held(actor, self.item)):
            _pass(turn, item, receiver)
            verb = "surrender" if receiver else "lose"
            actor.scene.emit(turn, ItemMoved(by=actor.who, item=item.id, called=item.called, verb=verb), [actor])
            if receiver is None:
                turn.delete(item)


@consequence("give_gp")
class GiveGold(Consequence, frozen=True):
    """Give coin. Several people share it."""

    gp: int = Field(ge=1, le=MOST)
    giver: CharacterKey | None = Field(
        None, alias="from", description="It comes out of their purse, as far as it goes."
    )
    who: Who = "actor"

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        pay(turn, occasion.people(turn, self.who), self.gp, self.giver)


@consequence("take_gp")
class TakeGold(Consequence, frozen=True):
    """Take coin from the actor, as far as their purse goes."""

    gp: int = Field(ge=1, le=MOST)
    to: CharacterKey | None = None

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        if actor := occasion.who(turn):
            taken = min(actor.row.purse_cp, self.gp * COPPER_PER_GOLD)
            _add_coin(turn, actor, -taken)
            if receiver := rows.character(turn, self.to):
                _add_coin(turn, receiver, taken)


@consequence("xp")
class GiveXp(Consequence, frozen=True):
    """Give each hero so much experience."""

    xp: int = Field(ge=1, le=MOST)
    who: Who = "party"

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        award(turn, occasion.people(turn, self.who), self.xp)
