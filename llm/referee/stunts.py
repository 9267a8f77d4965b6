"""What no command covers: a check with bounded stakes, or a bit of colour that changes nothing."""

from pydantic import Field

from campaigns.declarations import Command, command
from campaigns.fields import Ref, Words
from campaigns.gates import ACTION, DEED
from campaigns.happenings import Event, Line
from campaigns.ids import new_id
from campaigns.perception import Eye, Who
from campaigns.proposals import Proposal
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from combat import aggression, economy
from combat.fight import fight_of
from rules import grappling, stunts
from rules.activities import Effect as Lasting
from rules.conditions import Condition
from rules.powers import Active
from rules.stunts import Effect, Level
from world import effects, script, stage
from world.scene import Occupant
from world.script import Occasion
from world.story import calls
from world.story.calls import Judged, RollCalled, Tested
from world.story.consequences import Damage, Inflict

_FLEETING: dict[Effect, Condition] = {"frighten": "frightened", "blind": "blinded"}


class Ventured(Event, frozen=True):
    """The words are the player's own, so they say what was meant and never what came of it."""

    entry_type = "attempt"
    narrated = True
    importance = 3
    by: Who
    words: str

    def tell(self, eye: Eye) -> Line:
        return Line(f"{eye.does(self.by, 'try')}: “{self.words}”", {"id": eye.id(self.by), "words": self.words})


def show(turn: Turn, who: Occupant, words: str) -> None:
    who.show(turn, Ventured(by=who.who, words=words))


class Stakes(Judged, frozen=True):
    """`effect` befalls the target if the roller passes, and `risk` the roller if they fail."""

    roller: str
    target: str = ""
    effect: Effect = "none"
    risk: Effect = "none"

    def run(self, turn: Turn) -> None:
        roller = stage.occupant(turn, self.roller)
        if roller and self.failed:
            befall(turn, roller, self.risk, roller.sheet.level)
        elif roller and self.passed and (target := roller.scene.get(self.target)):
            befall(turn, target, self.effect, roller.sheet.level)


def befall(turn: Turn, victim: Occupant, effect: Effect, level: int) -> None:
    occasion = Occasion().about(victim)
    if effect == "hurt":
        script.play(turn, [Damage(amount=stunts.damage(level))], occasion)
    elif effect == "trip":
        script.play(turn, [Inflict(condition="prone")], occasion)
    elif (condition := _FLEETING.get(effect)) and condition not in victim.sheet.condition_immunities:
        lasting, until = Lasting(kind="effect", conditions=(condition,)), turn.clock.seconds + stunts.EFFECT_SECONDS
        effects.give(
            turn, victim, Active(id=new_id(), name=condition.title(), power=condition, effect=lasting, expires=until)
        )


def within_reach(who: Occupant, ref: str) -> Occupant:
    target = who.scene.named(ref, (each for each in who.scene.occupants if who.sees(each) and not each.dead))
    if target == who:
        raise Refusal("self_target", "Choose someone else.")
    if who.feet_to(target) > stunts.REACH_FEET:
        raise Refusal("out_of_reach", f"For that you must be within {stunts.REACH_FEET} ft of them.")
    return target


def set_upon(turn: Turn, who: Occupant, target: Occupant) -> bool:
    """Says whether it can happen now. What starts a fight takes the first turn's action, as an attack does."""
    paid = fight_of(who) is not None
    if not aggression.turn_on(turn, who, target):
        return False
    if not paid:
        economy.spend(turn, who, "action")
    return True


@command("stunt", sender="server", costs=ACTION)
class Stunt(Command):
    """A target's defence and challenge rating may raise the DC."""

    words: Words
    skill: Tested
    dc: int = Field(ge=5, le=30, title="DC")
    target: Ref | None = None
    effect: Effect = "none"
    risk: Effect = "none"

    def run(self, turn: Turn) -> None:
        who = stage.actor(turn)
        target = within_reach(who, self.target) if self.target and self.effect != "none" else None
        if target and self.effect == "trip" and not grappling.can_handle(who.sheet.size, target.sheet.size):
            who.refuse("too_large", "They are too big for you to bring down.")
        if target and not set_upon(turn, who, target):
            return
        show(turn, who, self.words)
        dc = stunts.dc_against(self.dc, self.effect, who.sheet, target.sheet) if target else self.dc
        roll = RollCalled(room=who.scene.id, rollers=(who.id,), of=self.skill, dc=dc, chosen=True)
        stakes = Stakes(roller=who.id, target=target.id if target else "", effect=self.effect, risk=self.risk)
        calls.call_for(turn, roll, stakes)


@command("emote", sender="server", costs=DEED)
class Emote(Command):
    words: Words

    def run(self, turn: Turn) -> None:
        show(turn, stage.actor(turn), self.words)


@command("call_on", sender="server")
class CallOn(Command):
    """A check that the world forces on a hero."""

    target: Ref
    skill: Tested
    dc: int = Field(ge=5, le=30, title="DC")
    risk: Effect = "none"

    def run(self, turn: Turn) -> None:
        hero = stage.anyone(turn, self.target)
        roll = RollCalled(room=hero.scene.id, rollers=(hero.id,), of=self.skill, dc=self.dc)
        calls.call_for(turn, roll, Stakes(roller=hero.id, risk=self.risk))


def call_on(hero_id: str, hero_label: str, skill: str, level: Level, risk: Effect) -> Proposal:
    body = {"type": "call_on", "target": hero_id, "skill": skill, "dc": stunts.dc(level), "risk": risk}
    return Proposal(body=body, says=f"{hero_label} rolls {skill.title()} against DC {body['dc']}, risking: {risk}.")
