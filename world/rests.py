"""What a rest gives back, and how the stable come round."""

from campaigns import clock
from campaigns.happenings import Event, Line
from campaigns.models import Clock
from campaigns.perception import Eye, Who
from campaigns.refusals import Refusal
from campaigns.steps import Step
from campaigns.turn import Turn
from characters import resources
from characters.creatures import Creature
from rules import d20, resting
from rules.health import Health
from rules.time import HOUR, MINUTE
from world import harm, rolled, stage, waiting
from world.events import SIGHT, Rested
from world.scene import Occupant


class RestEnded(Event, frozen=True):
    entry_type = "rest"
    stale = (*SIGHT, "sheet")
    importance = 3
    who: Who
    long: bool
    now: str

    def tell(self, eye: Eye) -> Line:
        kind = "long" if self.long else "short"
        time = f" It is {self.now}." if eye.character == self.who.id else ""
        return Line(f"{eye.does(self.who, 'finish')} a {kind} rest.{time}", {"id": eye.id(self.who), "kind": kind})


def until_long_rest(who: Creature) -> int:
    """The seconds before they can begin another."""
    last = who.row.long_rest_at
    left = 0 if last is None else max(0, last + resting.HOURS_BETWEEN_LONG_RESTS * HOUR - who.viewer.clock.seconds)
    return 0 if left and who.viewer.waives("too_soon", who.id) else left


def just_after(who: Creature, rest_ended: int | None) -> bool:
    return rest_ended is not None and who.viewer.clock.seconds - rest_ended <= resting.AFTERMATH_MINUTES * MINUTE


def until_awake(turn: Turn, who: Creature) -> int:
    """The seconds before someone stable regains a hit point. Its 1d4 hours are rolled when they first matter."""
    if who.row.life != "stable":
        return 0
    if who.row.wakes_at is None:
        who.row.wakes_at = turn.clock.seconds + rolled.die(turn, who.who, 4, "for the hours until waking") * HOUR
        turn.save(who.row)
    return max(0, who.row.wakes_at - turn.clock.seconds)


def too_soon(who: Creature) -> Refusal:
    seconds = until_long_rest(who)
    then = str(Clock(seconds=who.viewer.clock.seconds + seconds))
    detail = f"One long rest a day: your next can begin in {waiting.span(seconds)}, on {then}. You can wait for it."
    return Refusal("too_soon", detail)


class TakeRest(waiting.Proposal, frozen=True):
    long: bool = False
    # Let time pass first, until everyone there can have a long rest.
    patient: bool = False

    def go_ahead(self, turn: Turn, who: Occupant) -> None:
        company = waiting.company(who)
        delays = [until_awake(turn, each) for each in company if self.long]
        delays += [until_long_rest(each) for each in company if self.long and self.patient]
        if any(delays):
            clock.advance(turn, max(delays))
        # A rest needs a hit point to begin with. For whoever has had their long one today, it is a short one.
        kinds = {each.id: self.long and not until_long_rest(each) for each in company if each.up}
        night = resting.TRANCE_HOURS if all(each.has_rule("trance") for each in company) else resting.LONG_REST_HOURS
        clock.advance(turn, (night if self.long else resting.SHORT_REST_HOURS) * HOUR)
        turn.push(*(Recover(character=character, long=long) for character, long in kinds.items()))
        turn.push(*(AfterRest(character=character, long=long) for character, long in kinds.items()))


def _restless(who: Creature, *, long: bool) -> bool:
    return d20.rule_value(who.sheet.traits, "restless") > long


class Recover(Step, frozen=True):
    character: str
    long: bool

    def run(self, turn: Turn) -> None:
        who = stage.occupant(turn, self.character)
        if who is None or not who.up or _restless(who, long=self.long):
            return
        row, now = who.row, turn.clock.seconds
        resources.recover(turn, who, long=self.long)
        row.short_rest_at = None if self.long else now
        if self.long:
            row.long_rest_at = now
            row.may_prepare = [each for each in who.sheet.casting if each in resting.SPELLS_CHANGED]
            who.set_health(turn, Health(who.sheet.hp_max))
        else:
            row.may_prepare = ["wizard"] if who.has_rule("memorize") else []
        who.save(turn)
        who.show(turn, RestEnded(who=who.who, long=self.long, now=str(turn.clock)))
        if self.long and row.exhaustion:
            harm.set_condition(turn, who, "exhaustion", on=False)


class AfterRest(Step, frozen=True):
    """Features that a rest sets off may ask their owner, so they come after everyone has had the rest itself."""

    character: str
    long: bool

    def run(self, turn: Turn) -> None:
        who = stage.occupant(turn, self.character)
        if who is None or not who.up or _restless(who, long=self.long):
            return
        turn.notify(Rested(character=who.id, long=self.long))
        # An effect that held the maximum down has ended only now.
        if self.long and who.row.hp < who.sheet.hp_max:
            who.set_health(turn, Health(who.sheet.hp_max))
