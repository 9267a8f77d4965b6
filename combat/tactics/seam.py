"""Where something other than the house supplies intents for a whole run of `gm` turns, at once or later."""

from collections.abc import Sequence
from typing import Protocol

from pydantic import BaseModel

from campaigns import proposals, refusals, resolutions
from campaigns.declarations import Command, command
from campaigns.fields import Ref
from campaigns.happenings import Notice
from campaigns.ids import new_id
from campaigns.models import Decision
from campaigns.proposals import Proposal
from campaigns.steps import Answer, Pause, Question, Step
from campaigns.turn import Turn
from combat.fight import Fight, order
from combat.tactics.intents import Plan
from world.scene import Occupant

MOST_ASKS = 2
# The longest that a fight waits for a plan, in seconds.
PATIENCE = 20


class Request(BaseModel, frozen=True):
    id: str
    room: str
    # Those whose turns are left in the run, in order.
    creatures: tuple[str, ...]
    # Whether it is asked because all that it gave for the first of them has gone stale.
    again: bool


class PlanMissed(Notice, frozen=True):
    """A plan that was promised for later has not come."""


class Provider(Protocol):
    def plays(self, turn: Turn, fight: Fight) -> bool: ...

    def ask(self, turn: Turn, request: Request) -> Plan | None:
        """A plan, or None to send one later with `give_intents`. The house plays whomever a plan leaves out."""


# The first that plays a fight is asked. With none, house tactics play.
PROVIDERS: list[Provider] = []


class Orders(Step, frozen=True):
    """A run's plan. It lies at the bottom of the stack, so it is stored with any pause and is gone when play stops."""

    plan: Plan = {}
    # Those whom it was asked for and who have not yet had their turn.
    creatures: tuple[str, ...] = ()
    asks: int = 0

    def run(self, turn: Turn) -> None:
        pass


def orders(turn: Turn) -> Orders:
    return next((each for each in turn.stack if isinstance(each, Orders)), Orders())


def keep(turn: Turn, new: Orders) -> None:
    turn.stack[:] = [new, *(each for each in turn.stack if not isinstance(each, Orders))]


def provider_for(turn: Turn, fight: Fight) -> Provider | None:
    return next((each for each in PROVIDERS if each.plays(turn, fight)), None)


def _run_from(fight: Fight, who: Occupant) -> tuple[str, ...]:
    """Up to the next turn that a person takes, and no further than once round the order."""
    bodies = [body for each in order(fight.combatants) if (body := fight.body(each)) and body.up]
    start, run = bodies.index(who), []
    for body in bodies[start:] + bodies[:start]:
        if fight.controller(body) == "gm":
            run.append(body.id)
        elif body.can_act:
            break
    return tuple(run)


def ask(turn: Turn, provider: Provider, fight: Fight, who: Occupant, *, again: bool) -> None:
    request = Request(id=new_id(), room=fight.scene.id, creatures=_run_from(fight, who), again=again)
    plan = provider.ask(turn, request)
    keep(turn, Orders(plan=plan or {}, creatures=request.creatures, asks=MOST_ASKS if again else 1))
    if plan is None:
        watchers = tuple(each.id for each in fight.scene.occupants)
        turn.push(
            AwaitIntents(
                room=request.room, request=request.id, watchers=watchers, creatures=request.creatures, again=again
            )
        )


class AwaitIntents(Pause, frozen=True):
    request: str
    watchers: tuple[str, ...]
    creatures: tuple[str, ...] = ()
    again: bool = False

    def questions(self, turn: Turn) -> Sequence[Question]:
        prompt, options = "The game master is choosing tactics.", {"house": "Let house tactics play"}
        return [
            Question(
                "tactics",
                prompt,
                options,
                "house",
                watchers=self.watchers,
                waiting_for="the game master",
                most_seconds=PATIENCE,
            )
        ]

    def answered(self, turn: Turn, answers: Sequence[Answer]) -> None:
        """One who let the deadline pass is not waited for again in this run."""
        if answers[0].choice == "house":
            keep(turn, orders(turn).model_copy(update={"asks": MOST_ASKS}))
            turn.notify(PlanMissed())
        else:
            keep(turn, orders(turn).model_copy(update={"plan": Orders.model_validate_json(answers[0].text).plan}))


@command("give_intents", sender="server")
class GiveIntents(Command):
    """A provider's late answer. It is refused once its request has been answered, has run out or was undone."""

    request: Ref
    # With none, it gives up, and house tactics play the run.
    plan: Plan | None
    # What comes with the plan, such as a line for someone to say.
    then: list[Proposal] = []

    def run(self, turn: Turn) -> None:
        waiting = next((each for each in turn.resolutions if each.stack[-1].get("request") == self.request), None)
        if waiting is None:
            raise refusals.not_found("open request")
        (decision,) = turn.fetch(Decision.objects.filter(resolution_id=waiting.id))
        choice, text = "house" if self.plan is None else "intents", Orders(plan=self.plan or {}).model_dump_json()
        resolutions.settle(turn, decision, Answer(character="", choice=choice, text=text))
        proposals.put(turn, self.then)
