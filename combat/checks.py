"""An ability check that someone makes as their own action."""

from collections.abc import Sequence
from typing import Any

from campaigns.steps import Answer, Pause, Question, revive
from campaigns.turn import Turn
from characters import rolls
from combat import rolling, situations
from combat.casting import ways
from combat.casting.saves import Rolled
from rules.abilities import SKILLS
from rules.d20 import Test
from rules.dice import Roll
from world import effects, stage
from world.scene import Occupant


class OwnCheck(Pause, frozen=True):
    """It waits only for real dice. A failure against a `dc` may be rerolled or added to before it is settled."""

    character: str
    # A skill or an ability.
    of: str
    dc: int | None = None
    other: str = ""

    def test(self, who: Occupant) -> Test:
        other = who.scene.get(self.other)
        return rolls.check(who, self.of, situations.placed(who, other), other)

    def settle(self, turn: Turn, who: Occupant, roll: Roll) -> None:
        raise NotImplementedError

    def passes(self, roll: Roll) -> bool:
        return self.dc is None or roll.total >= self.dc

    def roller(self, turn: Turn) -> Occupant | None:
        who = stage.occupant(turn, self.character)
        return who if who and who.can_act and who.scene.id == self.room else None

    def questions(self, turn: Turn) -> Sequence[Question]:
        if (who := self.roller(turn)) is None:
            return []
        test = self.test(who)
        prompt = f"Roll {test.label}{'' if test.edge == 'normal' else f', with {test.edge}'}."
        return rolling.ask_for(who, prompt, test.sides, forced=False)

    def answered(self, turn: Turn, answers: Sequence[Answer]) -> None:
        if who := self.roller(turn):
            test = self.test(who)
            roll = test.roll(rolling.dice_of(turn, who, answers))
            effects.lapse(turn, who, "check", test.counted)
            turn.push(JudgeCheck(roller=who.id, roll=roll, check=self.stored()))


class JudgeCheck(Rolled, frozen=True):
    check: dict[str, Any]

    def run(self, turn: Turn) -> None:
        check = revive(self.check)
        assert isinstance(check, OwnCheck)
        if (who := check.roller(turn)) is None:
            return
        if not check.passes(self.roll):
            if self.second_chance(turn, ["check", check.of, SKILLS.get(check.of, check.of)]):
                return
            if self.refund:
                ways.repay(turn, who, self.refund)
        check.settle(turn, who, self.roll)
