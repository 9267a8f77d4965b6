"""Legendary actions: one may be taken right after each other creature's turn."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from campaigns.refusals import Refusal
from campaigns.steps import Answer, Pause, Question
from campaigns.turn import Turn
from combat import economy, rolling, situations
from combat.casting import invoking, start, targets, triggers
from combat.casting.targets import Aim
from combat.casting.use import Payment
from combat.casting.ways import Way, ways
from combat.fight import fight_of
from world import knowledge, stage
from world.scene import Occupant, Scene

HOUSE = "house"


class Choice(NamedTuple):
    way: Way
    payment: Payment
    aim: Aim
    # Whom it is aimed at.
    mark: Occupant

    @property
    def key(self) -> str:
        option = f":{self.way.option}" if len(self.way.power.activities) > 1 else ""
        return f"{self.way.power.slug}{option}:{self.mark.id}"


# The last of these chooses for the house. House tactics, which lie above this module, add theirs.
CHOOSERS: list[Callable[[Occupant, list[Choice]], Choice | None]] = []


def _marks(way: Way) -> list[Occupant]:
    who, fight = way.who, fight_of(way.who)
    if way.activity.target.who == "allies":
        return [each for each in who.scene.occupants if each.up and situations.friends(who, each) and who.sees(each)]
    return sorted(filter(who.sees, fight.foes(who)), key=who.feet_to) if fight else []


def choices(who: Occupant) -> Iterator[Choice]:
    """Each legendary action that it can take, once for each creature in sight that it would fall on."""
    for way in (each for each in ways(who) if each.activity.legendary and triggers.switch(each) != "never"):
        payment = next((each for each in way.payments() if not way.obstacle(each, None, ())), None)
        aimed, cost = invoking.aimed_as(way, payment) if payment else (way, None)
        if payment is None or cost is None or (aimed is not way and aimed.obstacle(cost)):
            continue
        for mark in _marks(way):
            with suppress(Refusal):
                aim = targets.aim(aimed, aimed.variables(cost), [mark], None)
                if mark in aim.targets:
                    yield Choice(way, payment, aim, mark)
                    if aimed.activity.target.area == "emanation":
                        break


def after_the_turn(turn: Turn, scene: Scene, character: str) -> None:
    for who in (each for each in scene.occupants if each.id != character and each.row.monster and each.can_act):
        if any(activity.legendary for known in who.sheet.powers for activity in known.power.activities):
            turn.push(Legendary(room=scene.id, character=who.id))


class Legendary(Pause, frozen=True):
    """Whoever plays the creature is asked, unless the wait would betray one of whom no hero knows."""

    character: str

    def _open(self, turn: Turn) -> tuple[Occupant | None, list[Choice]]:
        who = stage.occupant(turn, self.character)
        fight, own = fight_of(who), economy.place_of(who) if who else None
        if not who or not fight or not own or not who.can_act or who.under("no-actions") or fight.outcome():
            return None, []
        unknown = fight.heroes and not own.seen_by and rolling.controller(who) != "gm"
        return who, [] if unknown else list(choices(who))

    def questions(self, turn: Turn) -> Sequence[Question]:
        who, among = self._open(turn)
        if not who or rolling.controller(who) == "gm" or all(triggers.switch(e.way) == "always" for e in among):
            return []
        labels = {e.key: f"{e.way.name}: {knowledge.called(turn, who.id, e.mark.who)}" for e in among}
        labels |= {HOUSE: "Let house tactics choose", triggers.DECLINE: "Not now"}
        way, payment = among[0].way, among[0].payment
        left = f" It has {way.left(payment.resource)} left." if payment.resource else ""
        return [rolling.question(who, "reaction", f"{who.row.name} may take a legendary action.{left}", labels, HOUSE)]

    def answered(self, turn: Turn, answers: Sequence[Answer]) -> None:
        who, among = self._open(turn)
        answer = answers[0].choice if answers else HOUSE
        if not who or not among:
            return
        chosen = CHOOSERS[-1](who, among) if answer == HOUSE else next((e for e in among if e.key == answer), None)
        if chosen:
            start.begin(turn, chosen.way, chosen.payment, chosen.aim, chosen.way.activity.do)
