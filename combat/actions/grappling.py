"""Grappling and shoving, and getting loose."""

from typing import ClassVar, Literal

from pydantic import Field

from campaigns.declarations import Choices, Command, command
from campaigns.fields import Ref
from campaigns.gates import DEED, Cost
from campaigns.happenings import reacts
from campaigns.refusals import Refusal
from campaigns.steps import Step
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from combat import aggression, economy, holds, situations, swings
from combat.actions import base
from combat.casting.use import Use, branch
from combat.checks import OwnCheck
from combat.events import AttackRolled
from combat.fight import fight_of
from combat.hiding import Emerge
from rules import armament, formulas, grappling
from rules.activities import AnyOutcome, Effect, Save, Shift
from rules.dice import Roll
from rules.powers import Active
from rules.sheet import Attack
from world import effects, stage, walking
from world.rolled import Tested
from world.scene import Occupant

GRAPPLE = "grapple"
PUNCH_AND_GRAB = "Punch and Grab"
SKILLS = ("athletics", "acrobatics")
_OUTCOMES: dict[str, AnyOutcome] = {
    GRAPPLE: Effect(kind="effect", name="Grapple", conditions=("grappled",), ends_on=("source-down",), personal=True),
    "prone": Effect(kind="effect", conditions=("prone",)),
    "push": Shift(kind="push", feet=str(grappling.SHOVE_FEET)),
}


def fist(who: Occupant) -> Attack:
    return who.sheet.attacks[-1]


def _dc(who: Occupant) -> int:
    """By whichever ability their Unarmed Strike uses, which for a monk may be Dexterity."""
    used = (each.value for each in fist(who).modifiers if each.label in armament.ABILITY_LABELS)
    return grappling.BASE_DC + who.sheet.proficiency + next(used, who.sheet.modifiers["str"])


class LayHands(Step, frozen=True):
    character: str
    target: str
    how: str

    def run(self, turn: Turn) -> None:
        who = stage.occupant(turn, self.character)
        target = who.scene.get(self.target) if who and who.can_act else None
        if not who or not target or target.dead or not swings.may_strike(who, target, fist(who)):
            return
        Emerge(character=who.id).run(turn)
        base.tell(turn, who, "try", "to grapple" if self.how == GRAPPLE else "to shove", target)
        power = GRAPPLE if self.how == GRAPPLE else "shove"
        use = Use(
            user=who.id, source=who.id, room=who.scene.id, power=power, name=power.title(), variables={"dc": _dc(who)}
        )
        save = Save(kind="save", ability=("str", "dex"), cover=False, fail=(_OUTCOMES[self.how],))
        branch(turn, use, [save], [target.id])
        effects.lapse(turn, who, "attack")


class Manhandle(Command):
    grips: ClassVar[bool] = False

    target: Ref
    approach: bool = Field(False, description="Walk into reach first, if need be.")

    @classmethod
    def follows_a_punch(cls, who: Occupant, target: Occupant) -> bool:
        punched = cls.grips and economy.done_this_turn(who, f"punched:{target.id}")
        return punched and not economy.done_this_turn(who, PUNCH_AND_GRAB)

    @classmethod
    def obstacle(cls, who: Occupant, target: Occupant) -> Refusal | None:
        if not cls.follows_a_punch(who, target) and (refusal := economy.obstacle(who, "attack", fist(who))):
            return refusal
        if not grappling.can_handle(who.sheet.size, target.sheet.size) and not who.excused("too_large"):
            return Refusal("too_large", "They are too large for that.")
        if cls.grips and target in holds.held_by(who):
            return Refusal("no_change", "You have hold of them already.")
        if cls.grips and swings.hands_left(who) - any("weapon" in each.tags for each in _in_one_hand(who)) < 1:
            detail = "You need a free hand. Put away a weapon or your shield, or let someone go."
            return who.unless_excused(Refusal("no_free_hand", detail))
        return None

    def attempt(self, turn: Turn, how: str) -> None:
        who = stage.actor(turn)
        target = base.other_than(who, self.target, situations.attackable(who))
        holds.check_willing(who, target)
        if refusal := self.obstacle(who, target):
            raise refusal
        if not self.approach and not swings.may_strike(who, target, fist(who)):
            raise Refusal("out_of_reach", "They are out of your reach.")
        if not aggression.turn_on(turn, who, target):
            return
        if self.follows_a_punch(who, target):
            economy.do_once(turn, who, PUNCH_AND_GRAB)
        else:
            economy.spend(turn, who, "attack", fist(who))
        if self.approach:
            walking.set_off(turn, who, swings.cells_to_strike_from(who, target, fist(who)))
        turn.push(LayHands(character=who.id, target=target.id, how=how))

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        who = stage.actor(viewer)
        fight = fight_of(who)
        foes = [each for each in fight.foes(who) if who.sees(each) and not holds.spares(who, each)] if fight else []
        labels = who.scene.labels(each for each in foes if not cls.obstacle(who, each))
        return {"target": labels} if labels else None


def _in_one_hand(who: Occupant) -> list[Attack]:
    """A weapon that is in both hands can be held in one for a moment, which leaves the other free."""
    return [each for each in who.sheet.attacks if "two-handed" not in each.tags] if who.row.build else []


@command("grapple", costs=DEED)
class Grapple(Manhandle):
    """In place of one attack, seize someone with a free hand, unless they pass a Strength or Dexterity save."""

    grips = True

    def run(self, turn: Turn) -> None:
        self.attempt(turn, GRAPPLE)


@command("shove", costs=DEED)
class Shove(Manhandle):
    """In place of one attack, knock someone down or 5 ft back, unless they pass a Strength or Dexterity save."""

    how: Literal["prone", "push"] = "prone"

    def run(self, turn: Turn) -> None:
        self.attempt(turn, self.how)

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        choices = super().offer(viewer)
        return choices and choices | {"how": {"prone": "Knock down", "push": "Push back"}}


@reacts(AttackRolled)
def note_a_punch(turn: Turn, event: AttackRolled) -> None:
    who = stage.occupant(turn, event.attacker.id)
    punched = who is not None and event.outcome != "miss" and event.weapon == fist(who).name
    if who and punched and holds.is_grappler(who) and economy.has_the_turn(who):
        economy.do_once(turn, who, f"punched:{event.target.id}")


def _escapes(who: Occupant) -> list[tuple[Active, str, int]]:
    """Each effect that they could struggle out of, with a skill or ability that would do it and the DC."""
    found = [(each, skill, each.variables["dc"]) for each in who.effects if each.power == GRAPPLE for skill in SKILLS]
    for effect in who.effects:
        tries = (each.do[0] for each in effect.effect.activities if each.id.startswith("escape") and each.do)
        found += [
            (
                effect,
                each.check or each.ability[0],
                formulas.number(each.dc, {**who.sheet.variables, **effect.variables}),
            )
            for each in tries
            if isinstance(each, Save) and each.check is not None
        ]
    return found


class Struggle(OwnCheck, frozen=True):
    effect: str

    def settle(self, turn: Turn, who: Occupant, roll: Roll) -> None:
        tested = Tested(who=who.who, roll=roll, dc=self.dc, passed=self.passes(roll))
        who.show(turn, tested)
        if tested.passed:
            effects.end_these(turn, who, [self.effect])


def escape(turn: Turn, who: Occupant) -> bool:
    """Spend the action on the best chance of getting loose, if there is any."""
    chances, sheet = _escapes(who), who.sheet
    if not chances or economy.obstacle(who, "action"):
        return False
    bonuses = {**sheet.skills, **{str(ability): value for ability, value in sheet.modifiers.items()}}
    effect, skill, dc = max(chances, key=lambda each: bonuses[each[1]] - each[2])
    economy.spend(turn, who, "action")
    turn.push(Struggle(room=who.scene.id, character=who.id, of=skill, dc=dc, effect=effect.id))
    return True


@command("escape", costs=DEED)
class Escape(Command):
    """Use your action to try to get loose, by whichever of Athletics and Acrobatics serves you better."""

    def run(self, turn: Turn) -> None:
        who = stage.actor(turn)
        if not escape(turn, who):
            raise economy.obstacle(who, "action") or Refusal("no_change", "Nothing holds you that you could escape.")

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        who = stage.actor(viewer)
        return {} if _escapes(who) and not economy.obstacle(who, "action") else None


@command("release", label="Let go", costs=Cost(character=True))
class LetGo(Command):
    """Let go of someone you are grappling. It costs nothing, and can be done on anyone's turn."""

    target: Ref

    def run(self, turn: Turn) -> None:
        who = stage.actor(turn)
        held = who.scene.named(self.target, holds.held_by(who))
        effects.end_these(turn, held, [effect.id for by, effect in holds.grips_on(held) if by == who])

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        who = stage.actor(viewer)
        return {"target": who.scene.labels(held)} if (held := holds.held_by(who)) else None
