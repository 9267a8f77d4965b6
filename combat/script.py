"""The conditions and consequences that need fights or the interpreter."""

from collections.abc import Sequence
from dataclasses import replace

from pydantic import Field

from campaigns.authoring.parts import Dc
from campaigns.happenings import reacts
from campaigns.models import Campaign
from campaigns.refusals import Refusal
from campaigns.steps import Answer, Question
from campaigns.turn import Turn
from combat.casting import ways
from combat.casting.events import PowerUsed
from combat.casting.saves import AfterSaves, JudgeSave, Saves
from combat.casting.use import Use, amend, present
from combat.events import FightEnded
from rules.abilities import SKILLS, Ability
from rules.activities import Save
from rules.d20 import Test
from rules.dice import Modifier
from world import script, stage
from world.scene import Occupant
from world.script import Consequence, Consequences, Occasion, Who, consequence
from world.story import calls, cues
from world.story.calls import Judged, RollCalled, SpellCalled, Tested
from world.story.consequences import Damage, Inflict


class HandToScript(AfterSaves, frozen=True):
    def run(self, turn: Turn) -> None:
        amend(turn, Judged, lambda _: {"passed": self.passed, "failed": self.failed})


class JudgeForScript(JudgeSave, frozen=True):
    def run(self, turn: Turn) -> None:
        """It runs again after whatever changes the roll, so the last total stands."""
        super().run(turn)
        amend(turn, Judged, lambda step: {"totals": step.totals | {self.roller: self.roll.total}})


class CalledRolls(Saves, frozen=True):
    """The sheet's own rolling, with all that can bear on it, whose result goes to a script."""

    chosen: bool = False
    advantage: bool = False
    disadvantage: bool = False
    modifiers: tuple[Modifier, ...] = ()

    def _test(self, turn: Turn, who: Occupant) -> tuple[Test, list[str]]:
        test, tags = super()._test(turn, who)
        modifiers = (*test.modifiers, *self.modifiers)
        test = replace(test, disadvantage=test.disadvantage or self.disadvantage)
        return replace(test, advantage=test.advantage or self.advantage, modifiers=modifiers), tags

    def questions(self, turn: Turn) -> Sequence[Question]:
        return [] if self.chosen and turn.campaign.dice == Campaign.Dice.CLICK else super().questions(turn)

    def answered(self, turn: Turn, answers: Sequence[Answer]) -> None:
        super().answered(turn, answers)
        ours: dict[type, type] = {AfterSaves: HandToScript, JudgeSave: JudgeForScript}
        turn.pushed[:] = [ours[type(each)](**dict(each)) if type(each) in ours else each for each in turn.pushed]


@reacts(RollCalled)
def roll_for_a_script(turn: Turn, call: RollCalled) -> None:
    check = None if call.save else call.of if call.of in SKILLS else ""
    save = Save.model_validate({"kind": "save", "ability": SKILLS.get(call.of, call.of), "dc": call.dc, "check": check})
    use = Use(user=call.rollers[0], room=call.room, power="", name="", tags=call.tags, source=call.against)
    rolls = CalledRolls(room=call.room, use=use, save=save, targets=call.rollers, chosen=call.chosen)
    turn.push(
        rolls.model_copy(
            update={"advantage": call.advantage, "disadvantage": call.disadvantage, "modifiers": call.modifiers}
        )
    )


@reacts(SpellCalled)
def cast_at_a_feature(turn: Turn, call: SpellCalled) -> None:
    """The spell is spent on the feature, and has no other effect. It is never cast as a ritual."""
    caster = stage.occupant(turn, call.caster)
    assert caster
    theirs = [way for way in ways.ways(caster) if way.spell and way.power.slug == call.spell]
    priced = [(way, payment) for way in theirs for payment in way.payments() if not payment.ritual]
    if not priced:
        raise Refusal("no_slot", "You have no slot for that spell.")
    way, payment = min(priced, key=lambda each: each[1].is_slot)
    assert way.spell
    if refusal := way.casting_obstacle(way.spell, payment):
        raise refusal
    if call.pay:
        ways.pay(turn, way, payment)
        event = PowerUsed(user=caster.who, targets=(), power=call.spell, name=way.power.name, kind="spell")
        caster.show(turn, event)


class Branching(Judged, frozen=True):
    success: Consequences
    failure: Consequences
    occasion: Occasion

    def run(self, turn: Turn) -> None:
        for rollers, consequences in (self.failed, self.failure), (self.passed, self.success):
            for each in present(turn, rollers):
                script.play(turn, consequences, self.occasion.about(each))


class Rolling(Consequence, frozen=True):
    dc: Dc = Field(title="DC")
    success: Consequences = Field((), description="Each who succeeds is the actor of these.")
    failure: Consequences = Field((), description="Each who fails is the actor of these.")
    who: Who = "actor"

    def _call(self, turn: Turn, occasion: Occasion, of: str, *, save: bool) -> None:
        if not (rollers := occasion.people(turn, self.who)):
            return
        # What is saved against counts, as poison does for a dwarf.
        tags = [each.type for each in self.failure if isinstance(each, Damage)] + [
            str(each.condition) for each in self.failure if isinstance(each, Inflict)
        ]
        ids, room = tuple(each.id for each in rollers), rollers[0].scene.id
        roll = RollCalled(room=room, rollers=ids, of=of, dc=self.dc, save=save, tags=tuple(tags) if save else ())
        calls.call_for(turn, roll, Branching(success=self.success, failure=self.failure, occasion=occasion))


@consequence("save")
class SavingThrow(Rolling, frozen=True):
    """Call for a saving throw."""

    ability: Ability

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        self._call(turn, occasion, self.ability, save=True)


@consequence("check")
class AbilityCheck(Rolling, frozen=True):
    """Call for a check of a skill or an ability."""

    skill: Tested

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        self._call(turn, occasion, self.skill, save=False)


@reacts(FightEnded)
def a_fight_ended(turn: Turn, ended: FightEnded) -> None:
    cues.stir(turn, cues.FIGHT)
