"""Hit points, dying and death. Each function returns a new `Health`."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from rules.damage import DamagePart, DamageType
from rules.dice import Roll
from rules.sheet import Sheet

__all__ = ["DamagePart", "DamageType", "Harm", "Health", "Life", "add_temporary", "damage", "death_save", "heal"]

Life = Literal["up", "dying", "stable", "dead"]

DEATH_SAVE_DC = 10
DEATH_SAVES = 3


@dataclass(frozen=True)
class Health:
    hp: int
    temp_hp: int = 0
    life: Life = "up"
    successes: int = 0
    failures: int = 0

    @property
    def knocked_out(self) -> bool:
        """Unconscious with a hit point left, as someone who was spared is."""
        return self.life == "stable" and self.hp > 0


KNOCKED_OUT = Health(1, life="stable")


@dataclass(frozen=True)
class Harm:
    """`taken` is after resistances and before temporary HP: the number that a concentration save is against."""

    health: Health
    taken: int


def damage(health: Health, parts: Iterable[DamagePart], sheet: Sheet, *, mortal: bool, critical: bool = False) -> Harm:
    """A `mortal` creature dies at 0 HP, as monsters do; anyone else starts dying."""
    taken = _after_defences(parts, sheet)
    if not taken or health.life == "dead":
        return Harm(health, 0)
    absorbed = min(health.temp_hp, taken)
    temp_hp, wound = health.temp_hp - absorbed, taken - absorbed
    if wound < health.hp:
        return Harm(replace(health, hp=health.hp - wound, temp_hp=temp_hp), taken)
    if mortal or wound - health.hp >= sheet.hp_max:
        return Harm(Health(0, life="dead"), taken)
    if health.hp > 0:
        return Harm(Health(0, life="dying"), taken)
    return Harm(_failed(replace(health, temp_hp=temp_hp), 2 if critical else 1), taken)


def heal(health: Health, amount: int, hp_max: int) -> Health:
    if health.life == "dead" or amount <= 0:
        return health
    return Health(min(health.hp + amount, hp_max), health.temp_hp)


def add_temporary(health: Health, amount: int) -> Health:
    if health.life == "dead":
        return health
    return replace(health, temp_hp=max(health.temp_hp, amount))


def death_save(health: Health, roll: Roll) -> Health:
    """Only the die's own 1 or 20 is special, whatever the modifiers make of it."""
    if health.life != "dying":
        return health
    if roll.natural == 20:
        return Health(1, health.temp_hp)
    if roll.natural == 1:
        return _failed(health, 2)
    if roll.total < DEATH_SAVE_DC:
        return _failed(health, 1)
    if health.successes + 1 >= DEATH_SAVES:
        return Health(0, health.temp_hp, "stable")
    return replace(health, successes=health.successes + 1)


def _after_defences(parts: Iterable[DamagePart], sheet: Sheet) -> int:
    """Parts of one type are added up first, so that a resistance rounds down once."""
    amounts: Counter[DamageType] = Counter()
    for part in parts:
        amounts[part.type] += part.amount
    return sum(
        (amount // 2 if kind in sheet.resistances else amount) * (2 if kind in sheet.vulnerabilities else 1)
        for kind, amount in amounts.items()
        if kind not in sheet.immunities
    )


def _failed(health: Health, times: int) -> Health:
    failures = min(health.failures + times, DEATH_SAVES)
    return replace(health, failures=failures, life="dead" if failures == DEATH_SAVES else "dying")
