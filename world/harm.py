"""Damage, healing, death saves and conditions, each told to whoever can see the one it happens to."""

from collections.abc import Iterable
from typing import Any

from campaigns.events import roll_data
from campaigns.happenings import Event, Line
from campaigns.perception import Eye, Who, listed
from campaigns.turn import Turn
from rules import checks, health
from rules.dice import Dice, Roll
from rules.health import DamagePart, Life
from world.events import SIGHT
from world.scene import Occupant


class BodyChanged(Event, frozen=True):
    stale = (*SIGHT, "sheet")
    importance = 4
    target: Who

    def _numbers(self, eye: Eye, hp: int) -> dict[str, Any]:
        """Hit points are for their owner and the DM."""
        return {"target": self.target.id, **({"hp": hp} if eye.omniscient or eye.character == self.target.id else {})}


class Harmed(BodyChanged, frozen=True):
    entry_type = "damage"
    narrated = True
    amount: int
    types: tuple[str, ...]
    hp: int
    was: Life
    life: Life

    def tell(self, eye: Eye) -> Line:
        you = eye.character == self.target.id
        end = ""
        if self.life != self.was:
            end = {"dead": " and die" if you else " and dies"}.get(self.life, f" and {'are' if you else 'is'} dying")
        text = f"{eye.does(self.target, 'take')} {self.amount or 'no'} {listed(self.types)} damage{end}."
        return Line(text, {**self._numbers(eye, self.hp), "amount": self.amount, "life": self.life})


class Healed(BodyChanged, frozen=True):
    entry_type = "healing"
    amount: int
    temporary: bool
    hp: int

    def tell(self, eye: Eye) -> Line:
        verb, kind = ("gain", "temporary HP") if self.temporary else ("regain", "HP")
        text = f"{eye.does(self.target, verb)} {self.amount} {kind}."
        return Line(text, {**self._numbers(eye, self.hp), "amount": self.amount})


class ConditionChanged(BodyChanged, frozen=True):
    entry_type = "condition"
    condition: str
    on: bool

    def tell(self, eye: Eye) -> Line:
        state = "exhausted" if self.condition == "exhaustion" else self.condition
        text = f"{eye.does(self.target, 'are')} {'now' if self.on else 'no longer'} {state}."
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
        return Line(text, roll_data(self.roll, eye.label(self.target), outcome=outcome, you=you))


def hurt(turn: Turn, target: Occupant, parts: Iterable[DamagePart], *, critical: bool = False) -> None:
    parts, before = list(parts), target.health
    harm = health.damage(before, parts, target.sheet, mortal=not target.row.playable, critical=critical)
    target.set_health(turn, harm.health)
    event = Harmed(
        target=target.who,
        amount=harm.taken,
        types=tuple(dict.fromkeys(part.type for part in parts)),
        hp=harm.health.hp,
        was=before.life,
        life=harm.health.life,
    )
    _tell(turn, target, event)


def heal(turn: Turn, target: Occupant, amount: int, *, temporary: bool = False) -> None:
    before = target.health
    after = health.add_temporary(before, amount) if temporary else health.heal(before, amount, target.sheet.hp_max)
    target.set_health(turn, after)
    gained = after.hp + after.temp_hp - before.hp - before.temp_hp
    _tell(turn, target, Healed(target=target.who, amount=gained, temporary=temporary, hp=after.hp))


def death_save(turn: Turn, target: Occupant, dice: Dice) -> None:
    roll = checks.d20(dice, [], label="Death save")
    target.set_health(turn, health.death_save(target.health, roll))
    _tell(turn, target, DeathSaved(target=target.who, roll=roll, life=target.health.life))


def set_condition(turn: Turn, target: Occupant, condition: str, *, on: bool) -> None:
    """Whoever sees the target before or after is told, since a condition can hide or reveal them."""
    event = ConditionChanged(target=target.who, condition=condition, on=on)
    eyes = {each: each.eye(event) for each in target.scene.witnesses(target)}
    others = set(target.row.conditions) - {condition}
    target.row.conditions = sorted(others | {condition} if on else others)
    target.save(turn)
    eyes |= {each: each.eye(event) for each in target.scene.witnesses(target)}
    turn.emit(event, list(eyes.values()), place=target.scene.id)


def _tell(turn: Turn, target: Occupant, event: Event) -> None:
    target.scene.emit(turn, event, target.scene.witnesses(target))
