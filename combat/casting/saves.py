"""Saving throws and checks: all are asked for at once, and then each is judged, after any chance to change it."""

from collections.abc import Sequence
from dataclasses import replace

from campaigns.steps import Answer, Pause, Question, Step
from campaigns.turn import Turn
from characters import rolls
from combat import auras, economy, rolling, situations
from combat.casting import triggers, ways
from combat.casting.events import Befell
from combat.casting.landing import Landing
from combat.casting.start import HAMPERS
from combat.casting.triggers import Occasion
from combat.casting.use import Payment, Use, amend, branch, performs, present, use_of
from combat.casting.wounds import Hurt
from rules import d20
from rules.activities import Adjust, Damage, Effect, Plain, Save
from rules.cover import Cover
from rules.d20 import Test
from rules.dice import Modifier, Roll
from rules.powers import Active, walk
from world import effects, stage
from world.rolled import Tested
from world.scene import Occupant

INURED = "Inured"
BADLY_BY = 5


class Rolled(Step, frozen=True):
    """The base of a step that holds a d20 test which is made but not yet final."""

    roller: str
    roll: Roll
    # The moments at which others have had their chance already.
    offered: tuple[str, ...] = ()
    # What is given back if the test fails even so.
    refund: Payment | None = None

    def wait_for(self, turn: Turn, moment: str, offered: bool) -> bool:
        if offered:
            turn.push(self.model_copy(update={"offered": (*self.offered, moment)}))
        return offered

    def second_chance(self, turn: Turn, tags: Sequence[str], other: str = "") -> bool:
        note = f"Your {self.roll.label or 'roll'} of {self.roll.total} fails."
        failed = Occasion(moment="failed", owner=self.roller, other=other, tags=tuple(tags), note=note)
        return self.wait_for(turn, "failed", "failed" not in self.offered and triggers.offer(turn, failed))

    def interference(self, turn: Turn, roller: Occupant, tags: Sequence[str]) -> bool:
        note = f"A foe's roll of {self.roll.total} succeeds."
        fresh = "foe-succeeded" not in self.offered
        return self.wait_for(
            turn, "foe-succeeded", fresh and triggers.offer_to_foes(turn, "foe-succeeded", roller, tags, note)
        )


@performs("adjust", "reroll")
def change_the_roll(turn: Turn, use: Use, user: Occupant, outcome: Adjust | Plain, _: list[Occupant]) -> None:
    def change(step: Rolled) -> dict[str, object]:
        if isinstance(outcome, Plain):
            return {"roll": d20.rerolled(step.roll, turn.dice)}
        roll = d20.adjusted(step.roll, use.amount(outcome.amount), use.name, turn.dice)
        return {"roll": roll, "refund": use.paid if outcome.refunded else None}

    def change_damage(step: Landing) -> dict[str, object]:
        if isinstance(outcome, Plain):
            return step.rerolled(turn.dice)
        return step.adjusted(use.amount(outcome.amount), use.name, turn.dice)

    if isinstance(next((each for each in reversed(turn.stack) if isinstance(each, Rolled | Landing)), None), Landing):
        amend(turn, Landing, change_damage)
    else:
        amend(turn, Rolled, change)


def _inured(use: Use, who: Occupant) -> bool:
    return any((each.name, each.power, each.source) == (INURED, use.power, use.source) for each in who.effects)


@performs("save")
def call_for_saves(turn: Turn, use: Use, user: Occupant, outcome: Save, targets: list[Occupant]) -> None:
    living = dict.fromkeys(each for each in targets if not each.dead and not (outcome.inures and _inured(use, each)))
    if not all(situations.friends(user, each) for each in living):
        economy.do_once(turn, user, economy.SUSTAIN)
    if outcome.willing:
        branch(turn, use, outcome.fail, [each.id for each in living if situations.friends(user, each)])
        living = dict.fromkeys(each for each in living if not situations.friends(user, each))
    shielded = d20.rule_value(situations.traits(user, None, use.tags), "careful")
    spared = [each for each in living if situations.friends(user, each)][:shielded]
    for each in spared:
        each.show(turn, Befell(who=each.who, verb="are", rest="spared"))
    if rest := tuple(each.id for each in living if each not in spared):
        turn.push(Saves(room=use.room, use=use, save=outcome, targets=rest))


class Saves(Pause, frozen=True):
    use: Use
    save: Save
    targets: tuple[str, ...]
    # A roll that someone chose to make, with no DC to meet.
    open: bool = False

    @property
    def tags(self) -> list[str]:
        warded = [c for each in walk(self.save.fail) if each.kind == "effect" for c in each.conditions]
        harm = [each.type for each in walk(self.save.fail) if each.kind == "damage" and each.type]
        return [*self.use.tags, *warded, *harm]

    def _test(self, turn: Turn, who: Occupant) -> tuple[Test, list[str]]:
        against = stage.occupant(turn, self.use.source)
        against = None if against == who else against
        tags = situations.placed(who, against, self.tags)
        ability = max(self.save.ability, key=who.sheet.saves.__getitem__)
        if self.save.check is not None:
            what = self.save.check or ability
            return rolls.check(who, what, tags, against), [*tags, "check", what, ability]
        test, place = auras.shielded(who, rolls.save(who, ability, tags, against)), economy.place_of(who)
        if ability == "dex" and (cover := self._cover(who, against)):
            test = replace(test, modifiers=(*test.modifiers, Modifier(label=cover.label, value=int(cover))))
        dodging = ability == "dex" and place is not None and "dodge" in place.manoeuvres and who.can_act
        seen = situations.tags(against or who, who, self.use.tags, self.use.power)
        advantage = test.advantage or dodging or not seen.isdisjoint(self.save.advantage)
        hampered = f"{HAMPERS}{who.id}" in self.use.tags
        disadvantage = test.disadvantage or hampered or not seen.isdisjoint(self.save.disadvantage)
        return replace(test, advantage=advantage, disadvantage=disadvantage), [*tags, "save", ability]

    def _cover(self, who: Occupant, against: Occupant | None) -> Cover:
        """From the middle of an area that lies around a point, and otherwise from whoever it comes of."""
        origin = self.use.origin or (against.at if against and against.scene is who.scene else None)
        return who.cover_from(origin) if origin and self.save.cover and not self.use.lingering else Cover.NONE

    def _helpless(self, who: Occupant) -> bool:
        return self.save.check is None and all(rolls.fails_outright(who, each) for each in self.save.ability)

    def questions(self, turn: Turn) -> Sequence[Question]:
        asked = []
        for who in present(turn, self.targets):
            test, _ = self._test(turn, who)
            chosen = self.open or (self.save.check is not None and self.use.takes != "nothing")
            forced = who.id != self.use.user or not chosen
            why = f" to keep concentrating on {self.use.name}" * ("concentration" in self.use.tags)
            prompt = f"Roll {test.label}{why}{'' if test.edge == 'normal' else f', with {test.edge}'}."
            asked += [] if self._helpless(who) else rolling.ask_for(who, prompt, test.sides, forced=forced)
        return asked

    def answered(self, turn: Turn, answers: Sequence[Answer]) -> None:
        dc, helpless = None if self.open else self.use.number(self.save.dc), []
        for who in present(turn, self.targets):
            if self._helpless(who) and not self.open:
                helpless.append(who.id)
                who.show(turn, Befell(who=who.who, verb="fail", rest="to save"))
                continue
            test, tags = self._test(turn, who)
            roll = test.roll(rolling.dice_of(turn, who, answers))
            turn.push(JudgeSave(roller=who.id, roll=roll, dc=dc, tags=tuple(tags)))
            effects.lapse(turn, who, "save" if self.save.check is None else "check", test.counted)
            if (user := stage.occupant(turn, self.use.source)) and user != who:
                effects.lapse(turn, user, "", test.counted)
        turn.push(AfterSaves(use=self.use, save=self.save, failed=tuple(helpless)))


class JudgeSave(Rolled, frozen=True):
    dc: int | None
    tags: tuple[str, ...]

    def run(self, turn: Turn) -> None:
        who = stage.occupant(turn, self.roller)
        if who is None:
            return
        passed = None if self.dc is None else self.roll.total >= self.dc
        if passed is False and self.second_chance(turn, self.tags):
            return
        if passed and "check" in self.tags and self.interference(turn, who, self.tags):
            return
        if self.refund and not passed:
            ways.repay(turn, who, self.refund)
        who.show(turn, Tested(who=who.who, roll=self.roll, dc=self.dc, passed=passed))
        badly = self.dc is not None and self.roll.total <= self.dc - BADLY_BY
        groups = ["passed"] if passed else ["failed", *["badly"] * badly]
        amend(turn, AfterSaves, lambda after: {group: (*getattr(after, group), who.id) for group in groups})


class AfterSaves(Step, frozen=True):
    use: Use
    save: Save
    failed: tuple[str, ...] = ()
    passed: tuple[str, ...] = ()
    badly: tuple[str, ...] = ()

    def run(self, turn: Turn) -> None:
        use, save, user = self.use, self.save, stage.occupant(turn, self.use.user)
        blow = tuple(each for each in save.fail if isinstance(each, Damage) and not each.to_self)
        if blow and user:
            full, half = list(self.failed), []
            potent = d20.rule_value(situations.traits(user, None, use.tags), "potent")
            for who in present(turn, (*self.failed, *self.passed) if save.half or potent else ()):
                nimble = save.half and who.can_act and self._evades(who)
                if who.id in self.failed and nimble:
                    full.remove(who.id)
                if (who.id in self.failed) == bool(nimble):
                    half.append(who.id)
            if full or half:
                Hurt(room=use.room, use=use, blow=blow, full=tuple(full), half=tuple(half), saved=True).threaten(turn)
        branch(turn, use, [each for each in save.fail if each not in blow], self.failed)
        branch(turn, use, save.badly, self.badly)
        branch(turn, use, save.success, self.passed)
        if save.inures:
            inured = Effect(kind="effect", name=INURED, seconds=str(save.inures), personal=True, lingers=True)
            branch(turn, use, [inured], self.passed)

    def _evades(self, who: Occupant) -> bool:
        return bool(d20.rule_value(situations.traits(who, None, ["save", *self.save.ability]), "evasion"))


def save_against(turn: Turn, bearer: Occupant, effect: Active, tags: tuple[str, ...], **save: object) -> None:
    use = use_of(bearer, effect, tags)
    turn.push(Saves(room=use.room, use=use, save=Save.model_validate({"kind": "save", **save}), targets=(bearer.id,)))
