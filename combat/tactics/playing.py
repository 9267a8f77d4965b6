"""A `gm` turn: one deed at a time, each the first legal one of a ranked list, looking again after each."""

from collections.abc import Collection, Iterable

from campaigns.refusals import Refusal
from campaigns.steps import Step
from campaigns.turn import Turn
from combat import economy
from combat.fight import fight_of
from combat.tactics import checking, house, seam
from combat.tactics.checking import Legal
from combat.tactics.events import Chose, PlanStale
from combat.tactics.intents import Intent
from combat.tactics.outlook import Outlook
from world import stage, walking
from world.events import Walking

MOST_DEEDS = 30


def first_legal(view: Outlook, ranked: Iterable[Intent], spent: Collection[Intent]) -> tuple[Intent, Legal] | None:
    for intent in ranked:
        if intent not in spent and (legal := checking.legal(view, intent)):
            return intent, legal
    return None


def outlook(turn: Turn, character: str, controller: str = "gm") -> Outlook | None:
    """If they have the turn, can use it, and have not changed hands."""
    who = stage.occupant(turn, character)
    fight = fight_of(who)
    if not who or not fight or not who.can_act or fight.row.active != who.id or fight.outcome():
        return None
    return Outlook(fight, who) if fight.controller(who) == controller else None


class HouseTurn(Step, frozen=True):
    character: str
    deeds: int = 0
    # What it has done that is not to be done twice, and what the rules would not take.
    spent: tuple[Intent, ...] = ()
    # The last reason that the DM was given.
    told: str = ""
    # Its provider has had its chances, and the house plays the rest of the turn.
    by_house: bool = False

    def run(self, turn: Turn) -> None:
        view = outlook(turn, self.character) if self.deeds < MOST_DEEDS else None
        provider = seam.provider_for(turn, view.fight) if view and not self.by_house else None
        if view and provider:
            self._follow(turn, view, provider)
        elif view and (found := first_legal(view, house.intents(view), self.spent)):
            self._take(turn, view, *found, by_house=True)

    def _follow(self, turn: Turn, view: Outlook, provider: seam.Provider) -> None:
        who, orders = view.who, seam.orders(turn)
        if not self.deeds:
            if who.id not in orders.creatures:
                seam.ask(turn, provider, view.fight, who, again=False)
                turn.push(self)
                return
            seam.keep(
                turn, orders.model_copy(update={"creatures": orders.creatures[orders.creatures.index(who.id) + 1 :]})
            )
            turn.push(self.model_copy(update={"deeds": 1}))
        elif who.id not in orders.plan:
            turn.push(self.model_copy(update={"by_house": True}))
        elif found := first_legal(view, house.spelt_out(view, orders.plan[who.id]), self.spent):
            self._take(turn, view, *found, by_house=False)
        elif not economy.obstacle(who, "attack"):
            who.scene.emit(turn, PlanStale(who=who.who), [])
            if orders.asks < seam.MOST_ASKS:
                seam.ask(turn, provider, view.fight, who, again=True)
                turn.push(self.model_copy(update={"deeds": 0}))
            else:
                turn.push(self.model_copy(update={"by_house": True}))

    def _take(self, turn: Turn, view: Outlook, intent: Intent, legal: Legal, *, by_house: bool) -> None:
        if intent.do == "end_turn":
            return
        who, told = view.who, f"{by_house} {intent.why or intent.do} {intent.targets}"
        if told != self.told:
            targets = tuple(each.who for each in filter(None, map(who.scene.get, intent.targets)))
            policy = view.policy if by_house else None
            who.scene.emit(turn, Chose(who=who.who, do=intent.do, why=intent.why, targets=targets, policy=policy), [])
        spent = carry_out(turn, view, intent, legal, self.spent)
        turn.push(self.model_copy(update={"deeds": self.deeds + 1, "spent": spent, "told": told}))


def carry_out(turn: Turn, view: Outlook, intent: Intent, legal: Legal, spent: tuple[Intent, ...]) -> tuple[Intent, ...]:
    """Begin a deed, and return what is not to be tried again."""
    done = _set_off(turn, view, intent, legal) if legal.walk else checking.send(turn, view.who, legal.body or {})
    return spent if done and legal.repeats else (*spent, intent)


def _set_off(turn: Turn, view: Outlook, intent: Intent, legal: Legal) -> bool:
    who, path = view.who, tuple(legal.walk)
    try:
        walking.check_mobile(who)
        turn.notify(Walking(character=who.id, path=path, to_an_exit=False))
    except Refusal:
        return False
    turn.push(walking.Walk(character=who.id, room=who.scene.id, path=path))
    if legal.body:
        there = intent.model_copy(update={"to": path[-1]})
        turn.push(OnArrival(character=who.id, intent=there, controller=view.fight.controller(who)))
    return True


class OnArrival(Step, frozen=True):
    """The deed at the end of a walk, if the walk got there and it is still legal."""

    character: str
    intent: Intent
    controller: str = "gm"

    def run(self, turn: Turn) -> None:
        view = outlook(turn, self.character, self.controller)
        legal = checking.legal(view, self.intent) if view and view.who.at == self.intent.to else None
        if view and legal and legal.body:
            checking.send(turn, view.who, legal.body)
