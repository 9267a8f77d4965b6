"""A turn that is played by standing orders: one deed at a time, as the commands that its player would send."""

from itertools import chain
from typing import Literal

from campaigns.declarations import Choices, Command, command
from campaigns.gates import DEED
from campaigns.happenings import Event, Line
from campaigns.perception import Eye, Who
from campaigns.refusals import Refusal
from campaigns.steps import Step, Unattended
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from combat import economy
from combat.fight import fight_of
from combat.orders import book, meaning
from combat.rounds import NextTurn
from combat.tactics import playing
from combat.tactics.intents import Intent
from world import stage
from world.scene import Occupant

Cause = Literal["asked", "late", "hurried", "away"]

_CAUSES: dict[Cause, str] = {
    "asked": "",
    "late": "Time has run out. ",
    "hurried": "The table does not wait. ",
    "away": "",
}


class OrdersFollowed(Event, frozen=True):
    entry_type = "orders"
    importance = 1
    who: Who
    cause: Cause

    def tell(self, eye: Eye) -> Line:
        text = f"{_CAUSES[self.cause]}{eye.does(self.who, 'follow')} standing orders."
        return Line(text, {"id": eye.id(self.who), "cause": self.cause})


def onlookers(who: Occupant) -> list[Occupant]:
    """Those whom people play, and who can see whose turn it is."""
    played = (each for each in who.scene.occupants if each.row.playable or who.viewer.seat_of(each.id))
    return [each for each in played if each == who or each.sees(who)]


def begin(turn: Turn, who: Occupant, cause: Cause) -> None:
    """Play what is left of someone's turn, and end it. Unless its player asked, nothing in it waits for them."""
    fight = fight_of(who)
    assert fight
    who.scene.emit(turn, OrdersFollowed(who=who.who, cause=cause), onlookers(who))
    turn.push(FollowOrders(character=who.id, controller=fight.controller(who), plan_first=cause != "asked"))
    if cause != "asked":
        turn.push(Unattended(character=who.id))
    turn.push(EndOrderedTurn(character=who.id, moment=fight.moment))


class FollowOrders(Step, frozen=True):
    character: str
    controller: str
    # Whether what its player queued comes before the orders.
    plan_first: bool
    deeds: int = 0
    spent: tuple[Intent, ...] = ()

    def run(self, turn: Turn) -> None:
        view = playing.outlook(turn, self.character, self.controller) if self.deeds < playing.MOST_DEEDS else None
        if view is None:
            return
        plan = meaning.planned(view.who) if self.plan_first else []
        found = playing.first_legal(view, chain(plan, meaning.Reading(view).intents(book.of(view.who))), self.spent)
        if found and found[0].do != "end_turn":
            spent = playing.carry_out(turn, view, *found, self.spent)
            turn.push(self.model_copy(update={"deeds": self.deeds + 1, "spent": spent}))


class EndOrderedTurn(Step, frozen=True):
    character: str
    moment: str

    def run(self, turn: Turn) -> None:
        """If they have fallen or fled, a review of the fight is on its way to pass the turn on."""
        fight = fight_of(stage.occupant(turn, self.character))
        if fight and fight.moment == self.moment:
            turn.push(NextTurn.of(fight))


@command("play_orders", label="Play my orders", costs=DEED)
class PlayOrders(Command):
    """Let your standing orders play the rest of this turn, and end it."""

    def run(self, turn: Turn) -> None:
        who = stage.actor(turn)
        if not fight_of(who) or not economy.has_the_turn(who):
            raise Refusal("no_change", "Standing orders are for your turn in a fight.")
        begin(turn, who, "asked")

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        who = stage.actor(viewer)
        return {} if fight_of(who) and economy.has_the_turn(who) else None
