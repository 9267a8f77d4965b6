"""The steps of one attack, with a weapon or a spell: the roll, the chances to change it, and the damage."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pydantic import BaseModel

from campaigns.perception import sentence
from campaigns.steps import Answer, Pause, Question
from campaigns.turn import Turn
from characters import rolls
from combat import economy, rolling, situations
from combat.casting import triggers, wounds
from combat.casting.events import Befell, Tested
from combat.casting.saves import Rolled
from combat.casting.start import lapse_later
from combat.casting.triggers import Occasion, Riding
from combat.casting.use import Use, branch, performs
from combat.events import AttackRolled, DamageRolled
from combat.fight import fight_of
from rules import armament, attacks, blows, d20
from rules.activities import AttackRoll, Damage, WeaponAttack
from rules.d20 import InForce, Test
from rules.damage import DamageType
from rules.dice import Modifier
from rules.grid import CELL_FEET, Cell
from rules.sheet import Attack
from rules.sheet import Damage as Part
from rules.traits import Bound, Trait
from world import effects, harm, knowledge, stage
from world.scene import Occupant

LEAP_FEET = 30
SAVAGE = "savage attack"
DECOY_DIE, DECOY_FACE = 6, 3


def cells_to_strike_from(attacker: Occupant, target: Occupant, attack: Attack, *, close: bool = True) -> list[Cell]:
    """Where to stand to make an attack: in reach if it has any and `close` is asked for, else within normal range."""
    grid = attacker.scene.grid
    distance = attack.reach if attack.reach and (close or not attack.range) else (attack.range or (0,))[0]
    return [cell for cell in grid.within(target.at, distance) if grid.clear_line(cell, target.at)]


def can_strike(attacker: Occupant, target: Occupant, attack: Attack) -> bool:
    return attacker.feet_to(target) <= attack.farthest and attacker.scene.grid.clear_line(attacker.at, target.at)


class Swing(BaseModel, frozen=True):
    """Who attacks whom with what: an attack on their sheet, or a power's own attack roll."""

    attacker: str
    target: str
    weapon: str = ""
    opportunity: bool = False
    use: Use | None = None
    spell: AttackRoll | None = None
    traits: tuple[Trait, ...] = ()
    # Those from whom it has leapt on.
    leapt: tuple[str, ...] = ()

    def blow(self, turn: Turn) -> "Blow | None":
        """The attack as things now stand, if it can still be made."""
        attacker = stage.occupant(turn, self.attacker)
        target = attacker.scene.get(self.target) if attacker else None
        if not attacker or not target or target.dead or not attacker.can_act or attacker.under("absent"):
            return None
        if self.use and self.spell:
            return Blow(self, attacker, target, _conjured(self.use, self.spell, attacker.feet_to(target)))
        attack = next((each for each in attacker.sheet.attacks if each.id == self.weapon), None)
        if attack is None or not can_strike(attacker, target, attack):
            return None
        blow = Blow(self, attacker, target, attack.at(attacker.feet_to(target)))
        return (
            replace(blow, attack=armament.wielded(blow.attack, blow.lent(blow.tags), blow.tags))
            if self.traits
            else blow
        )


def _conjured(use: Use, spell: AttackRoll, feet: int) -> Attack:
    kind: DamageType = next((each.type for each in spell.hit if isinstance(each, Damage) and each.type), "force")
    modifiers = (Modifier(label="to hit", value=use.number(spell.bonus)),)
    reach, distance = (max(feet, CELL_FEET), None) if spell.melee else (0, (max(feet, CELL_FEET),) * 2)
    return Attack(
        use.power, use.name, modifiers, (Part(0, 0, kind),), reach, distance, tags=frozenset({*use.tags, kind})
    )


@dataclass(frozen=True)
class Blow:
    swing: Swing
    attacker: Occupant
    target: Occupant
    attack: Attack

    @property
    def feet(self) -> int:
        return self.attacker.feet_to(self.target)

    @property
    def tags(self) -> set[str]:
        how = "melee" if self.attack.reach and self.feet <= self.attack.reach else "ranged"
        power = [f"power:{self.swing.use.power}"] if self.swing.use else []
        return {"attack", how, *power, *(self.attack.tags - {"melee", "ranged"})}

    @property
    def usual(self) -> frozenset[str] | None:
        """The tags under which the sheet's numbers for it were worked out."""
        return None if self.swing.spell else self.attack.tags | self.attacker.sheet.tags | {"attack"}

    def lent(self, tags: set[str]) -> list[Bound[Trait]]:
        use = self.swing.use
        return [Bound(each, use.name, use.variables) for each in self.swing.traits if use and each.holds(tags)]

    def own(self, tags: set[str]) -> InForce:
        return situations.traits(self.attacker, self.target, tags)

    @property
    def test(self) -> Test:
        attacker, target, guard = self.attacker, self.target, economy.place_of(self.target)
        theirs = situations.traits(target, attacker, self.tags)
        test = Test.of("attack", "", self.attack.modifiers, self.usual, self.own(self.tags), theirs)
        fight = fight_of(attacker)
        beside = [foe for foe in fight.foes(attacker) if foe.feet_to(attacker) <= CELL_FEET] if fight else []
        advantage, disadvantage = attacks.edges(
            attacker.conditions,
            target.conditions,
            feet=self.feet,
            attack=self.attack,
            foe_adjacent=any(foe.can_act and foe.sees(attacker) for foe in beside),
            attacker_sees=attacker.sees(target),
            target_sees=target.sees(attacker),
            target_dodging=guard is not None and "dodge" in guard.manoeuvres,
        )
        elusive = target.can_act and d20.rule_value(theirs, "no-advantage-against")
        return replace(
            test,
            advantage=(test.advantage or advantage) and not elusive,
            disadvantage=test.disadvantage or disadvantage,
        )


@performs("attack", "weapon_attack")
def strike(turn: Turn, use: Use, user: Occupant, outcome: AttackRoll | WeaponAttack, targets: list[Occupant]) -> None:
    for target in (each for each in targets if each != user):
        swing = Swing(attacker=user.id, target=target.id, use=use)
        if isinstance(outcome, AttackRoll):
            swing = swing.model_copy(update={"spell": outcome})
        else:
            reaching = (each.id for each in user.sheet.attacks if can_strike(user, target, each))
            swing = swing.model_copy(update={"weapon": outcome.using or next(reaching, ""), "traits": outcome.traits})
        turn.push(Strike(room=use.room, swing=swing))


class Strike(Pause, frozen=True):
    swing: Swing

    def questions(self, turn: Turn) -> Sequence[Question]:
        blow = self.swing.blow(turn)
        if blow is None:
            return []
        test, foe = blow.test, knowledge.called(turn, blow.attacker.id, blow.target.who)
        edge = "" if test.edge == "normal" else f", with {test.edge}"
        prompt = f"Roll to hit {foe} with your {blow.attack.name}{edge}."
        return rolling.ask_for(blow.attacker, prompt, test.sides, forced=False)

    def answered(self, turn: Turn, answers: Sequence[Answer]) -> None:
        blow = self.swing.blow(turn)
        if blow is None:
            return
        attacker, test = blow.attacker, blow.test
        if _turned_aside(turn, blow):
            return
        roll = test.roll(rolling.dice_of(turn, attacker, answers))
        tags = (*blow.tags, *([] if test.edge == "normal" else [test.edge]))
        turn.push(JudgeAttack(roller=attacker.id, roll=roll, swing=self.swing, tags=tags))
        # These last until the damage is dealt, to which they may add.
        lapse_later(turn, attacker, effects.ended_by(attacker, "attack", test.counted))
        effects.lapse(turn, blow.target, "attacked", test.counted)


class JudgeAttack(Rolled, frozen=True):
    swing: Swing
    tags: tuple[str, ...]

    def run(self, turn: Turn) -> None:
        blow = self.swing.blow(turn)
        if blow is None:
            return
        attacker, target, swing = blow.attacker, blow.target, self.swing
        keen = 1 if swing.spell else attacker.sheet.critical_range
        outcome = attacks.outcome(
            self.roll, target.sheet.ac, feet=blow.feet, target_conditions=target.conditions, critical_range=keen
        )
        if self._interrupted(turn, blow, outcome):
            return
        decoyed = outcome != "miss" and _decoyed(turn, blow)
        event = AttackRolled(
            attacker=attacker.who,
            target=target.who,
            weapon=blow.attack.name,
            opportunity=swing.opportunity,
            roll=self.roll,
            outcome="miss" if decoyed else outcome,
        )
        attacker.scene.emit(turn, event, attacker.scene.witnesses(attacker, target))
        if decoyed:
            target.scene.emit(
                turn, Befell(who=target.who, verb="lose", rest="a double"), target.scene.witnesses(target)
            )
        elif outcome != "miss":
            tags = (*self.tags, *["critical"] * (outcome == "critical"))
            note = f"You hit {knowledge.called(turn, attacker.id, target.who)}{', critically' * (outcome != 'hit')}."
            hit = Occasion(
                moment="hit", owner=attacker.id, other=target.id, tags=tags, note=note, type=blow.attack.damage_type
            )
            triggers.offer(turn, hit)
            turn.push(Wound(room=attacker.scene.id, swing=swing, tags=tags))
        elif swing.use and swing.spell:
            if swing.spell.half or d20.rule_value(blow.own(blow.tags), "potent"):
                turn.push(Wound(room=attacker.scene.id, swing=swing, tags=self.tags, glancing=True))
            branch(turn, swing.use, swing.spell.miss, [target.id])

    def _interrupted(self, turn: Turn, blow: Blow, outcome: attacks.Outcome) -> bool:
        if outcome == "miss":
            return not self.offered and self.second_chance(turn, self.tags, blow.target.id)
        if self.interference(turn, blow.attacker, self.tags):
            return True
        foe = (
            knowledge.called(turn, blow.target.id, blow.attacker.who) if blow.target.sees(blow.attacker) else "someone"
        )
        note = f"{sentence(foe)} hits you with a {self.roll.total}, against your AC of {blow.target.sheet.ac}."
        struck = Occasion(moment="struck", owner=blow.target.id, other=blow.attacker.id, tags=self.tags, note=note)
        return self.wait_for(turn, "struck", "struck" not in self.offered and triggers.offer(turn, struck))


def _turned_aside(turn: Turn, blow: Blow) -> bool:
    attacker, dc = blow.attacker, d20.rule_value(situations.traits(blow.target, blow.attacker, blow.tags), "sanctuary")
    if not dc:
        return False
    roll = rolls.save(attacker, "wis", ["spell", "magic"]).roll(turn.dice)
    event = Tested(who=attacker.who, roll=roll, dc=dc, passed=roll.total >= dc)
    attacker.scene.emit(turn, event, attacker.scene.witnesses(attacker))
    return not event.passed


def _decoyed(turn: Turn, blow: Blow) -> bool:
    """Each double left is a d6, and a 3 or more on any of them takes the hit."""
    target = blow.target
    for effect in target.effects if blow.attacker.sees(target) else ():
        doubles = d20.rule_value([each for each in target.sheet.traits if each.effect == effect.id], "decoy")
        left = doubles - effect.variables.get("lost", 0)
        if left > 0 and max(turn.dice.face(DECOY_DIE) for _ in range(left)) >= DECOY_FACE:
            if left == 1:
                effects.end(turn, target, effect.__eq__)
            else:
                effects.tally(turn, target, effect, "lost")
            return True
    return False


class Wound(Riding, frozen=True):
    swing: Swing
    tags: tuple[str, ...]
    # A miss that deals half damage, and nothing else.
    glancing: bool = False

    def _own_damage(self, blow: Blow) -> list[Damage]:
        use, spell = self.swing.use, self.swing.spell
        if not use or not spell:
            return []
        dealt = (each for each in spell.hit if isinstance(each, Damage) and not each.to_self)
        return [each for each in dealt if use.applies(each, blow.attacker, blow.target)]

    def _parts(self, blow: Blow) -> list[Part]:
        use, kind, tags = self.swing.use, blow.attack.damage_type, set(self.tags)
        parts = list(blow.attack.parts)
        if use and self.swing.spell:
            parts = [
                p for each in self._own_damage(blow) for p in blows.parts_of(use.amount(each.amount), each.type or kind)
            ]
        if parts:
            parts += wounds.bonus_parts(blow.own(tags), blow.usual, kind) + wounds.bonus_parts(
                blow.lent(tags), None, kind
            )
        return blows.doubled([*parts, *self.riders]) if "critical" in tags else [*parts, *self.riders]

    def questions(self, turn: Turn) -> Sequence[Question]:
        blow = self.swing.blow(turn)
        if blow is None:
            return []
        prompt = f"Roll {'critical ' * ('critical' in self.tags)}damage for your {blow.attack.name}."
        return rolling.ask_for(blow.attacker, prompt, blows.sides(self._parts(blow)), forced=False)

    def answered(self, turn: Turn, answers: Sequence[Answer]) -> None:
        blow, use, spell = self.swing.blow(turn), self.swing.use, self.swing.spell
        if blow is None:
            return
        if parts := self._parts(blow):
            self._deal(turn, blow, parts, answers)
        if use and spell and not self.glancing:
            rest = [each for each in spell.hit if each.kind != "damage" or each.to_self]
            branch(turn, use.model_copy(update={"tags": (*use.tags, *self.tags)}), rest, [blow.target.id])
        turn.push(*self.afterwards)

    def _leap(self, turn: Turn, blow: Blow, faces: list[int]) -> None:
        swing, attacker, target = self.swing, blow.attacker, blow.target
        leaps = swing.use.number(swing.spell.leaps) if swing.use and swing.spell else 0
        if len(swing.leapt) >= leaps or len(set(faces)) == len(faces):
            return
        fight, leapt = fight_of(attacker), (*swing.leapt, target.id)
        fresh = [each for each in fight.foes(attacker) if each.id not in leapt and attacker.sees(each)] if fight else []
        if onward := min(
            (each for each in fresh if each.feet_to(target) <= LEAP_FEET), key=target.feet_to, default=None
        ):
            turn.push(Strike(room=self.room, swing=swing.model_copy(update={"target": onward.id, "leapt": leapt})))

    def _deal(self, turn: Turn, blow: Blow, parts: list[Part], answers: Sequence[Answer]) -> None:
        attacker, target, traits = blow.attacker, blow.target, blow.own(set(self.tags))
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
            bursts=sum(use.number(each.explodes) for each in self._own_damage(blow) if (use := self.swing.use)),
        )
        if roll.dice:
            event = DamageRolled(attacker=attacker.who, roll=roll)
            attacker.scene.emit(turn, event, attacker.scene.witnesses(attacker, target))
        dealt = blows.dealt(zip(parts, amounts, strict=True), halved=self.glancing)
        taken = harm.hurt(turn, target, dealt, by=attacker, tags=self.tags)
        if use := self.swing.use:
            wounds.aftermath(turn, use, attacker, target, self._own_damage(blow), taken)
            self._leap(turn, blow, roll.faces)
        effects.lapse(turn, attacker, "", [bound.effect for bound, _ in d20.added(traits, ["damage"], None)])
