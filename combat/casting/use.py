"""One use of a power, and the step that walks its tree of outcomes."""

from collections.abc import Callable, Iterable, Sequence
from itertools import takewhile
from typing import Any

from pydantic import BaseModel

from campaigns.steps import Step
from campaigns.turn import Turn
from combat import situations
from combat.fight import fight_in
from rules import d20, formulas
from rules.activities import AnyOutcome, Outcomes
from rules.formulas import Amount
from rules.grid import Cell
from rules.powers import Active
from rules.time import ROUND_SECONDS
from world import stage
from world.scene import Occupant, Scene


class Payment(BaseModel, frozen=True):
    """What one use costs: some of a resource on the sheet or of an item's charges, or nothing."""

    resource: str = ""
    amount: int = 0
    item: str = ""
    # The level that a spell is cast at.
    slot: int = 0
    ritual: bool = False

    @property
    def is_slot(self) -> bool:
        return self.resource.startswith(("slot-", "pact-"))


class Use(BaseModel, frozen=True):
    """Its numbers are fixed when it begins, and it carries its own rules, so that it can wait across an upgrade."""

    user: str
    room: str
    power: str
    name: str
    variables: dict[str, int] = {}
    tags: tuple[str, ...] = ()
    paid: Payment = Payment()
    takes: str = "nothing"
    # The effect that gave the user this activity, and who is answerable for it.
    effect: str = ""
    source: str = ""
    # Shared by everything that stands or falls with one spell's concentration.
    casting: str = ""
    # How long a spell lasts: 0 for anything else, and None until dispelled.
    seconds: int | None = 0
    at: Cell | None = None
    cells: tuple[Cell, ...] = ()
    # An emanation's radius.
    around: int = 0
    # Whether each of its targets is a dart or a ray of its own, with its own rolls.
    separately: bool = False

    # The point that it spreads from, if that is not its user. Nothing shelters from a zone that one is `lingering` in.
    origin: Cell | None = None
    lingering: bool = False
    # How far it could be aimed.
    reach: int = 0

    def tagged(self, *tags: str) -> "Use":
        return self.model_copy(update={"tags": (*self.tags, *tags)})

    def amount(self, formula: str) -> Amount:
        return formulas.amount(formula, self.variables)

    def number(self, formula: str) -> int:
        return self.amount(formula).flat

    def applies(self, outcome: AnyOutcome, user: Occupant, target: Occupant | None) -> bool:
        if target and outcome.hp_at_most is not None and target.row.hp > outcome.hp_at_most:
            return False
        if target and outcome.hp_above is not None and target.row.hp <= outcome.hp_above:
            return False
        if isinstance(user.viewer, Turn) and outcome.chance < 100 and user.viewer.dice.face(100) > outcome.chance:
            return False
        conditional = outcome.when or outcome.any or outcome.unless
        return not conditional or outcome.holds(situations.tags(user, target, self.tags, self.power, self.source))


def use_of(bearer: Occupant, effect: Active, tags: tuple[str, ...]) -> Use:
    return Use(
        user=bearer.id,
        room=bearer.scene.id,
        power=effect.power,
        name=effect.name,
        variables=effect.variables,
        tags=tags,
        effect=effect.id,
        source=effect.source,
    )


def now(scene: Scene) -> int:
    """The clock stands still during a fight, whose rounds are added when it ends."""
    fight = fight_in(scene)
    return scene.viewer.clock.seconds + (max(0, fight.row.round - 1) * ROUND_SECONDS if fight else 0)


def within_reach(user: Occupant, other: Occupant) -> bool:
    """Nothing reaches the absent. A body that has swallowed someone parts them from all but itself."""

    def inside(who: Occupant) -> set[str]:
        return (
            {e.source for e in who.sheet.traits if d20.rule_value([e], "enclosed")} if who.under("enclosed") else set()
        )

    around, theirs = inside(user), inside(other)
    return not other.under("absent") and (around == theirs or user.id in theirs or other.id in around)


def present(turn: Turn, ids: Iterable[str]) -> list[Occupant]:
    return [found for each in ids if (found := stage.occupant(turn, each))]


type Performer = Callable[[Turn, Use, Occupant, Any, list[Occupant]], None]

_PERFORMERS: dict[str, Performer] = {}
# These happen whether or not anyone is in the area.
_UNTARGETED = {
    "zone",
    "move_zone",
    "teleport",
    "ruling",
    "end",
    "adjust",
    "reroll",
    "roll",
    "learn",
    "pick",
    "leap",
    "summon",
    "release",
}


def performs[P: Performer](*kinds: str) -> Callable[[P], P]:
    """Say how a kind of outcome is carried out. That of `damage` is given a run of them, as one blow."""

    def register(performer: P) -> P:
        _PERFORMERS.update(dict.fromkeys(kinds, performer))
        return performer

    return register


class Apply(Step, frozen=True):
    """Outcomes, one after another, each to all of the targets."""

    use: Use
    outcomes: Outcomes
    targets: tuple[str, ...]

    def run(self, turn: Turn) -> None:
        user, targets = stage.occupant(turn, self.use.user), present(turn, self.targets)
        if user is None or not self.outcomes:
            return
        first = self.outcomes[0]
        if first.around:
            targets = [each for each in user.scene.occupants if any(each.feet_to(t) <= first.around for t in targets)]
        targets = [each for each in targets if each == user or within_reach(user, each)]
        other = targets[0] if targets else None
        blow = tuple(takewhile(lambda each: each.kind == "damage" and each.to_self == first.to_self, self.outcomes))
        perform = _PERFORMERS[first.kind]
        if blow:
            perform(turn, self.use, user, blow, [user] if first.to_self else targets)
        elif first.to_self or first.kind in _UNTARGETED:
            if self.use.applies(first, user, other):
                perform(turn, self.use, user, first, [user] if first.to_self else targets)
        elif chosen := [each for each in targets if self.use.applies(first, user, each)]:
            perform(turn, self.use, user, first, chosen)
        if rest := self.outcomes[len(blow) or 1 :]:
            turn.push(self.model_copy(update={"outcomes": rest}))


def branch(turn: Turn, use: Use, outcomes: Sequence[AnyOutcome], targets: Sequence[str]) -> None:
    if outcomes and targets:
        turn.push(Apply(use=use, outcomes=tuple(outcomes), targets=tuple(targets)))


def amend[S: Step](turn: Turn, kind: type[S], change: Callable[[S], dict[str, Any]]) -> bool:
    """Change the nearest step of a kind that is still to run: this is how a reaction alters what it interrupted."""
    for place in reversed(range(len(turn.stack))):
        if isinstance(step := turn.stack[place], kind):
            turn.stack[place] = step.model_copy(update=change(step))
            return True
    return False
