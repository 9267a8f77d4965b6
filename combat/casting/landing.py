"""Damage that has been rolled and not yet dealt, which a reroll or a foe's reaction may still change."""

from collections.abc import Sequence
from typing import Any

from campaigns.steps import Step
from campaigns.turn import Turn
from combat.casting import triggers
from combat.casting.triggers import Occasion
from rules import blows, d20
from rules.dice import Dice, Roll
from rules.formulas import Amount
from rules.sheet import Damage
from world.scene import Occupant


class Landing(Step, frozen=True):
    """The base of the step that deals it. `amounts` is what each of its parts has come to."""

    roll: Roll
    parts: tuple[Damage, ...]
    amounts: tuple[int, ...]

    def begin(self, turn: Turn, roller: Occupant, tags: Sequence[str]) -> None:
        offered = False
        if any(die.kept and die.face == 1 and not die.subtracted for die in self.roll.dice):
            note = f"Your damage of {self.roll.total} has a 1 in it."
            offered |= triggers.offer(turn, Occasion(moment="rolled-one", owner=roller.id, tags=tuple(tags), note=note))
        if self.roll.dice:
            offered |= triggers.offer_to_foes(
                turn, "foe-damaging", roller, tags, f"A foe rolls {self.roll.total} damage."
            )
        if offered:
            turn.push(self)
        else:
            self.run(turn)

    def adjusted(self, by: Amount, label: str, dice: Dice) -> dict[str, Any]:
        roll = d20.adjusted(self.roll, by, label, dice)
        amounts = blows.shifted(self.amounts, roll.total - self.roll.total)
        return {"roll": roll.model_copy(update={"total": max(0, roll.total)}), "amounts": amounts}

    def rerolled(self, dice: Dice) -> dict[str, Any]:
        roll, amounts = blows.with_a_one_rerolled(self.roll, self.parts, self.amounts, dice)
        return {"roll": roll, "amounts": amounts}
