"""The damage of an attack that has hit, and what rides on it."""

from collections.abc import Sequence

from campaigns.happenings import Notice
from campaigns.steps import Answer, Question
from campaigns.turn import Turn
from combat import economy, rolling
from combat.casting import wounds
from combat.casting.landing import Landing
from combat.casting.triggers import Riding
from combat.casting.use import branch
from combat.events import AttackRolled, DamageRolled
from combat.fight import fight_of
from combat.swings import Blow, Swing
from rules import blows, d20
from rules.activities import Damage
from rules.sheet import Damage as Part
from world import effects, harm

LEAP_FEET = 30
SAVAGE = "savage attack"


class Leaping(Notice, frozen=True):
    """An attack goes on to another target."""

    swing: Swing
    room: str


class Wound(Riding, frozen=True):
    swing: Swing
    tags: tuple[str, ...]
    # A miss that deals half damage, and nothing else.
    glancing: bool = False
    # It is told in prose together with its damage, which may come in a later command.
    hit: AttackRolled | None = None

    def narrate(self, turn: Turn, blow: Blow) -> None:
        if self.hit:
            scene = blow.attacker.scene
            turn.narrate(self.hit, [e.eye(self.hit) for e in scene.witnesses(blow.attacker, blow.target)], scene.id)

    def own_damage(self, blow: Blow) -> list[Damage]:
        use, spell = self.swing.use, self.swing.spell
        if not use or not spell:
            return []
        dealt = (each for each in spell.hit if isinstance(each, Damage) and not each.to_self)
        return [each for each in dealt if use.applies(each, blow.attacker, blow.target)]

    def _parts(self, blow: Blow) -> list[Part]:
        use, kind, tags = self.swing.use, blow.attack.damage_type, set(self.tags)
        parts = self.replaced(blow.attack.parts)
        if use and self.swing.spell:
            parts = [
                p for each in self.own_damage(blow) for p in blows.parts_of(use.amount(each.amount), each.type or kind)
            ]
        if parts:
            parts += wounds.bonus_parts(blow.own(tags), blow.usual, kind) + wounds.bonus_parts(
                blow.lent(tags), None, kind
            )
        parts += [part for added in self.riders.values() for part in added]
        return blows.doubled(parts) if "critical" in tags else parts

    def questions(self, turn: Turn) -> Sequence[Question]:
        blow = self.swing.blow(turn)
        if blow is None:
            return []
        prompt = f"Roll {'critical ' * ('critical' in self.tags)}damage for your {blow.attack.name}."
        return rolling.ask_for(blow.attacker, prompt, blows.sides(self._parts(blow)), forced=False)

    def answered(self, turn: Turn, answers: Sequence[Answer]) -> None:
        blow = self.swing.blow(turn)
        if blow is None:
            return
        if not (parts := self._parts(blow)):
            self.narrate(turn, blow)
            self.follow_up(turn, blow, 0)
            return
        attacker, traits = blow.attacker, blow.own(set(self.tags))
        savage = bool(d20.rule_value(traits, "savage")) and not economy.done_this_turn(attacker, SAVAGE)
        if savage:
            economy.do_once(turn, attacker, SAVAGE)
        roll, amounts = blows.roll(
            parts,
            rolling.dice_of(turn, attacker, answers),
            f"{blow.attack.name} damage",
            least=blows.GREAT_WEAPON_LEAST if d20.rule_value(traits, "great-weapon") else 1,
            twice=savage,
            rerolls=d20.rule_value(traits, "empowered"),
            bursts=sum(use.number(each.explodes) for each in self.own_damage(blow) if (use := self.swing.use)),
        )
        counted = tuple(bound.effect for bound, _ in d20.added(traits, ["damage"], None))
        landing = WoundLands(roll=roll, parts=tuple(parts), amounts=tuple(amounts), wound=self, counted=counted)
        landing.begin(turn, attacker, self.tags)

    def follow_up(self, turn: Turn, blow: Blow, taken: int) -> None:
        """What else the hit does, once its damage is dealt."""
        use, spell = self.swing.use, self.swing.spell
        if use and spell and not self.glancing:
            rest = [each for each in spell.hit if each.kind != "damage" or each.to_self]
            branch(turn, use.tagged(*self.tags), rest, [blow.target.id])
        tags = () if taken else ("unharmed",)
        turn.push(*(each.model_copy(update={"use": each.use.tagged(*tags)}) for each in self.afterwards))


class WoundLands(Landing, frozen=True):
    wound: Wound
    # The attacker's effects that added to it.
    counted: tuple[str, ...]

    def run(self, turn: Turn) -> None:
        wound, blow = self.wound, self.wound.swing.blow(turn)
        if blow is None:
            return
        attacker, target = blow.attacker, blow.target
        wound.narrate(turn, blow)
        if self.roll.dice:
            event = DamageRolled(attacker=attacker.who, roll=self.roll)
            attacker.scene.emit(turn, event, attacker.scene.witnesses(attacker, target))
        dealt = blows.dealt(zip(self.parts, self.amounts, strict=True), halved=wound.glancing)
        taken = harm.hurt(turn, target, dealt, by=attacker, tags=wound.tags)
        if wound.swing.use:
            wounds.drain(turn, attacker, target, wound.own_damage(blow), taken)
            self._leap(turn, blow, self.roll.faces)
        effects.lapse(turn, attacker, "", self.counted)
        wound.follow_up(turn, blow, taken)

    def _leap(self, turn: Turn, blow: Blow, faces: list[int]) -> None:
        swing, attacker, target = self.wound.swing, blow.attacker, blow.target
        leaps = swing.use.number(swing.spell.leaps) if swing.use and swing.spell else 0
        if len(swing.leapt) >= leaps or len(set(faces)) == len(faces):
            return
        fight, leapt = fight_of(attacker), (*swing.leapt, target.id)
        fresh = [each for each in fight.foes(attacker) if each.id not in leapt and attacker.sees(each)] if fight else []
        if onward := min(
            (each for each in fresh if each.feet_to(target) <= LEAP_FEET), key=target.feet_to, default=None
        ):
            turn.notify(
                Leaping(swing=swing.model_copy(update={"target": onward.id, "leapt": leapt}), room=self.wound.room)
            )
