"""What standing orders come to as things stand, in the intents of house tactics and from what the hero perceives."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property

from pydantic import ValidationError

from combat import economy
from combat.orders.book import StandingOrder, When
from combat.tactics import aiding, checking, harming, house, striking
from combat.tactics.choosing import Priced
from combat.tactics.intents import Intent
from combat.tactics.outlook import Outlook
from combat.tactics.striking import Option
from rules.grid import Cell, feet
from world.scene import Occupant

# What an intent calls the fields of a command. A plan with any other field would lose it, and is not followed.
_PLANNED = {"type": "do", "with": "using", "spell": "using", "power": "using"}
_PLANNED |= {name: name for name in ("option", "targets", "at", "slot", "amount")}


class _Ordered(Priced):
    """Its player has decided that it is worth its cost."""

    @property
    def price(self) -> float:
        return 0


def planned(who: Occupant) -> list[Intent]:
    """What its player queued for this turn."""
    own = economy.place_of(who)
    body = dict(own.queued["command"]) if own and own.queued else {}
    if "target" in body:
        body["targets"] = [body.pop("target")]
    given = {name: value for name, value in body.items() if value}
    if given.get("type") in ("attack", "cast", "use", "dodge") and given.keys() <= _PLANNED.keys():
        with suppress(ValidationError):
            return [Intent.model_validate({_PLANNED[name]: value for name, value in given.items()})]
    return []


def _best_first(options: Sequence[Option]) -> list[Intent]:
    return [each.intent for each in sorted(options, key=lambda each: -each.worth)]


class Reading:
    """Good for one deed, like its outlook."""

    def __init__(self, view: Outlook) -> None:
        self.view, self.who = view, view.who
        # An order to keep away stops those below it from walking back.
        self.rooted = False

    def intents(self, orders: Sequence[StandingOrder]) -> Iterator[Intent]:
        yield from house.rise(self.view)
        for order in orders:
            if self._holds(order.when):
                yield from (each for each in self._meaning(order) if not (self.rooted and each.to))
                self.rooted |= order.do == "keep_away"

    @cached_property
    def _powers(self) -> list[Priced]:
        return house.powers_of(self.view)

    def _holds(self, when: When) -> bool:
        view = self.view
        match when:
            case "bloodied":
                return self.who.bloodied
            case "engaged" | "clear":
                return view.crowded(self.who.at) == (when == "engaged")
            case "outnumbered":
                return len(view.foes) > max(1, sum(each.up for each in view.friends))
        return True

    def _meaning(self, order: StandingOrder) -> Iterator[Intent]:
        view = self.view
        match order.do:
            case "attack":
                yield from self._strike(view.foes, order.using)
                yield from self._advance(order.using)
            case "finish":
                yield from self._strike([each for each in view.foes if each.bloodied])
            case "rescue" if any(not each.up for each in view.friends):
                yield from self._help([each for each in self._powers if self._heals(each)], "rescue")
                yield from _best_first(list(house.first_aid(view)))
            case "heal":
                yield from self._help([each for each in self._powers if not each.way.known.consumed], "heal")
            case "drink" if self.who.row.hp < self.who.sheet.hp_max:
                yield from self._drink()
            case "cast" | "use":
                named: list[Priced] = [
                    _Ordered(e.way, e.payment, e.scales) for e in self._powers if e.way.power.slug == order.using
                ]
                yield from _best_first([*harming.harms(view, named, 0), *aiding.helps(view, named)])
            case "keep_away" if view.foes:
                yield from self._keep_away()
            case "flee":
                yield from (each for each in house.run(view, self._powers) if each.do != "surrender")
            case "dodge":
                yield Intent(do="dodge")
            case "improvise":
                yield from house.intents(view)

    def _strike(self, foes: Sequence[Occupant], using: str = "") -> Iterator[Intent]:
        """The first that it can get at, with the best of its weapons and cantrips unless it was told which."""
        cantrips = [] if using else [e for e in self._powers if e.way.spell and not e.price and e.way.harms and e.ready]
        for foe in foes[: striking.MOST_FOES]:
            spells = filter(None, (harming.aimed_at(self.view, each, foe) for each in cantrips))
            yield from _best_first([*striking.options(self.view, foe, using, rooted=self.rooted), *spells])

    def _advance(self, using: str) -> Iterator[Intent]:
        """It keeps its action for the orders below, and so does not dash."""
        armed = any(using in ("", each.id) for each in checking.weapons(self.who))
        if armed and self.view.foes and not economy.obstacle(self.who, "action"):
            yield from (each for each in house.close_in(self.view, [], idle=True) if each.do == "move")

    def _heals(self, power: Priced) -> bool:
        """Bringing back the dead costs too much to be done unasked."""
        return all(each.kind != "revive" for each in power.way.activity.do)

    def _help(self, powers: list[Priced], why: str) -> list[Intent]:
        return _best_first([each for each in aiding.helps(self.view, powers) if each.intent.why == why])

    def _drink(self) -> Iterator[Intent]:
        """The weakest first."""
        potions = (each for each in self._powers if each.way.known.consumed and not each.way.spell)
        healing = [(amount, each) for each in potions if (amount := each.scales.healing(each.way.activity.do))]
        for _, potion in sorted(healing, key=lambda each: each[0]):
            yield potion.option(0, "heal", [] if potion.way.activity.target.who == "self" else [self.who]).intent

    def _keep_away(self) -> Iterator[Intent]:
        """As far as it can get with no opening given, disengaging if that is what it takes."""
        view = self.view

        def clearance(cell: Cell) -> int:
            return min(feet(cell, each.at) for each in view.foes)

        further = [cell for cell in view.spots if clearance(cell) > clearance(self.who.at)]
        best = sorted(further, key=clearance, reverse=True)[: house.MOST_RETREATS]
        paths = list(filter(None, map(view.path, best)))
        yield from (Intent(do="move", to=path[-1], why="range") for path in paths if not view.risk(path))
        if any(map(view.provokes, paths)):
            yield from house.quickly(self._powers, "disengage", "range")
