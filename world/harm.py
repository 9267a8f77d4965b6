"""Damage, healing, death saves and conditions, each told to whoever can see the one it happens to."""

from collections.abc import Collection, Iterable
from typing import Any

from campaigns.events import roll_data
from campaigns.happenings import Event, Line, Notice
from campaigns.perception import Eye, Who
from campaigns.turn import Turn
from characters import resources, rolls
from characters.creatures import Creature
from rules import d20, health, wards
from rules.d20 import InForce
from rules.dice import Dice, Roll
from rules.health import DamagePart, Health, Life
from rules.resting import SHORT_REST_HOURS
from rules.time import HOUR
from rules.wording import listed
from world import effects
from world.companions import roster
from world.events import SIGHT
from world.rolled import Tested
from world.scene import Occupant

FORTITUDE_DC = 5
RELENTLESS_DC, RELENTLESS_STEP = 10, 5
FATAL_EXHAUSTION = 6


class BodyChanged(Event, frozen=True):
    stale = (*SIGHT, "sheet")
    importance = 4
    target: Who

    def _numbers(self, eye: Eye, hp: int) -> dict[str, Any]:
        """Hit points are for their owner and the DM."""
        return {"target": self.target.id, **({"hp": hp} if eye.omniscient or eye.character == self.target.id else {})}


class Threatened(Notice, frozen=True):
    """Damage that no attack roll carries is about to be dealt."""

    target: str
    by: str = ""
    falling: bool = False


class Harmed(BodyChanged, frozen=True):
    entry_type = "damage"
    narrated = True
    amount: int
    types: tuple[str, ...]
    hp: int
    was: Life
    life: Life
    # Who dealt it and with what, for those who react. No perceiver is told either.
    by: str = ""
    tags: tuple[str, ...] = ()
    endured: bool = False
    # What was dealt, before resistance, vulnerability and the like.
    dealt: int = 0
    # The powers whose traits bore on it before resistance did.
    softened: tuple[str, ...] = ()

    def tell(self, eye: Eye) -> Line:
        you = eye.character == self.target.id
        changed = f" ({'down' if self.amount < self.dealt else 'up'} from {self.dealt})" * (self.amount != self.dealt)
        end = ", but will not fall" if self.endured else ""
        if self.life != self.was:
            state = "knocked out" if self.life == "stable" else "dying"
            end = {"dead": " and die" if you else " and dies"}.get(self.life, f" and {'are' if you else 'is'} {state}")
        text = f"{eye.does(self.target, 'take')} {self.amount or 'no'} {listed(self.types)} damage{changed}{end}."
        if not self.types:
            text = (
                f"{eye.does(self.target, 'die' if self.life == 'dead' else 'black')}{' out' * (self.life != 'dead')}."
            )
        return Line(text, {**self._numbers(eye, self.hp), "amount": self.amount, "life": self.life})


class Healed(BodyChanged, frozen=True):
    entry_type = "healing"
    amount: int
    temporary: bool
    hp: int
    # Who gave it, for those who react.
    by: str = ""
    was: Life = "up"

    def tell(self, eye: Eye) -> Line:
        verb, kind = ("gain", "temporary HP") if self.temporary else ("regain", "HP")
        text = f"{eye.does(self.target, verb)} {self.amount or 'no'} {kind}."
        return Line(text, {**self._numbers(eye, self.hp), "amount": self.amount})


class ConditionChanged(BodyChanged, frozen=True):
    entry_type = "condition"
    condition: str
    on: bool
    level: int = 0

    def tell(self, eye: Eye) -> Line:
        state = "exhausted" if self.condition == "exhaustion" else self.condition
        state = f"at exhaustion level {self.level}" if self.level else f"{'now' if self.on else 'no longer'} {state}"
        text = f"{eye.does(self.target, 'are')} {state}."
        return Line(text, {"target": self.target.id, "condition": self.condition, "on": self.on})


class DeathSaved(BodyChanged, frozen=True):
    entry_type = "roll"
    roll: Roll
    life: Life

    def tell(self, eye: Eye) -> Line:
        passed = "success" if self.roll.total >= health.DEATH_SAVE_DC else "failure"
        outcome = {"up": "back up with 1 HP", "stable": "stable", "dead": "dead"}.get(self.life, passed)
        text = f"{eye.does(self.target, 'make')} a death save: {self.roll.arithmetic}, {outcome}."
        you = eye.character == self.target.id
        if self.life == "dead":
            text = f"{text.removesuffix('dead.')}the last failure. {eye.does(self.target, 'breathe')} no more."
        elif self.life == "stable" and passed == "failure":
            outcome = "knocked out"
            text = (
                f"{text.removesuffix('stable.')}the last failure. {eye.does(self.target, 'are')} out cold, but alive."
            )
        return Line(text, roll_data(self.roll, eye.label(self.target), outcome=outcome, you=you))


def dies_at_zero(who: Creature) -> bool:
    """Heroes and companions make death saves instead."""
    return not who.row.playable and not roster.is_companion(who.viewer, who.id)


def _spared(who: Creature, after: Health) -> Health:
    """At a table where heroes do not die, whatever would kill one, or a companion, leaves them stable at 0 HP."""
    dies = after.life == "dead" and not who.dead
    return Health(0, life="stable") if dies and cannot_die(who) else after


def cannot_die(who: Creature) -> bool:
    return not who.viewer.campaign.hero_deaths and not dies_at_zero(who)


def hurt(
    turn: Turn, target: Occupant, parts: Iterable[DamagePart], *, by: Occupant | None = None, tags: Collection[str] = ()
) -> int:
    """Returns the damage taken. `tags` are those of the attack or the power that dealt it."""
    parts, before = list(parts), target.health
    types = tuple(dict.fromkeys(part.type for part in parts))
    dealt = sum(part.amount for part in parts)
    traits = rolls.in_force(target, by, [*tags, *types])
    guards = [each for each in traits if wards.bears_on_damage(each.trait)]
    parts = [] if target.under("absent") else wards.softened(parts, guards, turn.dice)
    mortal = not target.row.playable
    harm = health.damage(before, parts, target.sheet, mortal=mortal, critical="critical" in tags)
    # The roster costs a query, so it is asked only when a life hangs on it.
    if mortal and harm.health.life == "dead" and not (mortal := dies_at_zero(target)):
        harm = health.damage(before, parts, target.sheet, mortal=False, critical="critical" in tags)
    outright = not mortal and harm.health.life == "dead"
    falls = target.up and harm.health.life != "up"
    kept = _relents(turn, target, traits) if falls and not outright else 0
    endured = falls and (kept > 0 or _endures(turn, target, traits, harm.taken, [*tags, *types], outright))
    after = Health(max(1, kept)) if endured else _spared(target, harm.health)
    if "knock-out" in tags and before.hp and not after.hp:
        after, target.row.wakes_at = health.KNOCKED_OUT, turn.clock.seconds + SHORT_REST_HOURS * HOUR
    target.set_health(turn, after)
    event = Harmed(
        target=target.who,
        amount=harm.taken,
        types=types,
        hp=after.hp,
        was=before.life,
        life=after.life,
        by=by.id if by else "",
        tags=tuple(tags),
        endured=endured,
        dealt=dealt,
        softened=tuple(each.power for each in guards),
    )
    ending = effects.ended_by(target, "damaged" if harm.taken else "", [each.effect for each in guards])
    target.show(turn, event)
    effects.end_these(turn, target, ending)
    if by and harm.taken:
        effects.lapse(turn, by, "harm")
    return harm.taken


def _relents(turn: Turn, target: Occupant, traits: InForce) -> int:
    """The HP that sheer fury leaves them with, if any."""
    for bound in (each for each in traits if d20.rule_value([each], "relentless")):
        dc = RELENTLESS_DC + RELENTLESS_STEP * target.row.spent.get(bound.power, 0)
        resources.spend(turn, target, bound.power, 1)
        if _holds_on(turn, target, dc):
            return d20.rule_value([bound], "relentless")
    return 0


def _endures(turn: Turn, target: Occupant, traits: InForce, taken: int, tags: list[str], outright: bool) -> bool:
    """Whether something keeps them at 1 HP. Only a ward from outside helps against a blow that kills outright."""
    for bound in (each for each in traits if each.trait.kind == "rule" and each.trait.name == "endure"):
        if bound.effect:
            effects.end_these(turn, target, [bound.effect])
            return True
        if not outright and resources.left(target, bound.power):
            resources.spend(turn, target, bound.power, 1)
            return True
    if d20.rule_value(traits, "fortitude") and "radiant" not in tags and "critical" not in tags:
        return _holds_on(turn, target, FORTITUDE_DC + taken)
    return False


def _holds_on(turn: Turn, target: Occupant, dc: int) -> bool:
    roll = rolls.save(target, "con").roll(turn.dice)
    target.show(turn, Tested(who=target.who, roll=roll, dc=dc, passed=roll.total >= dc))
    return roll.total >= dc


def kill(turn: Turn, target: Occupant) -> None:
    was = target.health.life
    target.set_health(turn, _spared(target, Health(0, life="dead")))
    target.show(turn, Harmed(target=target.who, amount=0, types=(), hp=0, was=was, life=target.health.life))


def heal(turn: Turn, target: Occupant, amount: int, *, temporary: bool = False, by: str = "") -> None:
    before = target.health
    amount = 0 if target.under("no-healing") and not temporary else amount
    after = health.add_temporary(before, amount) if temporary else health.heal(before, amount, target.sheet.hp_max)
    target.set_health(turn, after)
    # New temporary HP take the place of the old, or are not taken at all.
    gained = after.temp_hp if after.temp_hp != before.temp_hp else after.hp - before.hp
    target.show(
        turn, Healed(target=target.who, amount=gained, temporary=temporary, hp=after.hp, by=by, was=before.life)
    )


def rouse(turn: Turn, target: Occupant) -> None:
    """Bring round someone who is down but alive. At 0 HP they regain one."""
    if target.health.knocked_out:
        target.set_health(turn, Health(target.row.hp, target.row.temp_hp))
        target.show(turn, ConditionChanged(target=target.who, condition="unconscious", on=False))
    else:
        heal(turn, target, 1)


def death_save(turn: Turn, target: Occupant, dice: Dice) -> None:
    test = rolls.death_save(target)
    roll = test.roll(dice)
    effects.lapse(turn, target, "save", test.counted)
    settle_death_save(turn, target, roll)


def settle_death_save(turn: Turn, target: Occupant, roll: Roll) -> None:
    least = d20.rule_value(target.sheet.traits, "defies-death")
    rallies = least and (roll.natural or 0) >= least
    after = Health(1, target.row.temp_hp) if rallies else health.death_save(target.health, roll)
    target.set_health(turn, _spared(target, after))
    target.show(turn, DeathSaved(target=target.who, roll=roll, life=target.health.life))


def set_condition(turn: Turn, target: Occupant, condition: str, *, on: bool) -> None:
    """Whoever sees the target before or after is told, since a condition can hide or reveal them."""
    if condition == "exhaustion" and on and target.row.exhaustion + 1 >= FATAL_EXHAUSTION and cannot_die(target):
        kill(turn, target)
        return
    event = ConditionChanged(target=target.who, condition=condition, on=on)
    eyes = {each: each.eye(event) for each in target.scene.witnesses(target)}
    row = target.row
    if condition == "exhaustion":
        row.exhaustion = max(0, row.exhaustion + (1 if on else -1))
        event = event.model_copy(update={"level": row.exhaustion})
    else:
        row.conditions = sorted({*row.conditions, condition} if on else set(row.conditions) - {condition})
    target.save(turn)
    eyes |= {each: each.eye(event) for each in target.scene.witnesses(target)}
    turn.emit(event, list(eyes.values()), place=target.scene.id)
    if row.exhaustion >= FATAL_EXHAUSTION and on:
        kill(turn, target)
