"""The steps of one attack, and of the opportunity attacks that interrupt a walk."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaigns.perception import Eye, sentence
from campaigns.steps import Answer, Pause, Question
from campaigns.turn import Turn
from combat import rolling
from combat.events import AttackRolled, DamageRolled
from combat.fight import Fight, fight_of
from rules import attacks, checks
from rules.checks import Edge
from rules.grid import CELL_FEET, Cell, feet
from rules.sheet import Attack
from world import harm, knowledge, stage
from world.scene import Occupant


def cells_to_strike_from(attacker: Occupant, target: Occupant, attack: Attack, *, close: bool = True) -> list[Cell]:
    """Where to stand to make an attack: in reach if it has any and `close` is asked for, else within normal range."""
    grid = attacker.scene.grid
    distance = attack.reach if attack.reach and (close or not attack.range) else (attack.range or (0,))[0]
    return [cell for cell in grid.within(target.at, distance) if grid.clear_line(cell, target.at)]


def can_strike(attacker: Occupant, target: Occupant, attack: Attack) -> bool:
    return attacker.feet_to(target) <= attack.farthest and attacker.scene.grid.clear_line(attacker.at, target.at)


def melee_attack(who: Occupant) -> Attack:
    """What someone makes an opportunity attack with. Everyone has an Unarmed Strike."""
    return next(attack for attack in who.sheet.attacks if attack.reach)


def _called(turn: Turn, asked: Occupant, other: Occupant) -> str:
    strangers = [other.id] if knowledge.is_stranger(turn, asked.id, other.who) else []
    return Eye(asked.id, strangers=frozenset(strangers)).name(other.who)


@dataclass(frozen=True)
class Blow:
    fight: Fight
    attacker: Occupant
    target: Occupant
    attack: Attack

    @property
    def edge(self) -> Edge:
        attacker, target, guard = self.attacker, self.target, self.fight.entry(self.target)
        beside = [foe for foe in self.fight.foes(attacker) if foe.feet_to(attacker) <= CELL_FEET]
        return attacks.attack_edge(
            attacker.conditions,
            target.conditions,
            feet=attacker.feet_to(target),
            attack=self.attack,
            foe_adjacent=any(foe.can_act and foe.sees(attacker) for foe in beside),
            attacker_sees=attacker.sees(target),
            target_sees=target.sees(attacker),
            target_dodging=guard is not None and guard.manoeuvre == "dodge",
        )


class Attacking(Pause, frozen=True):
    attacker: str
    target: str
    attack: str

    def blow(self, turn: Turn) -> Blow | None:
        """The attack as things now stand, if it can still be made."""
        attacker = stage.occupant(turn, self.attacker)
        fight = fight_of(attacker)
        target = fight.scene.get(self.target) if fight else None
        if not attacker or not fight or not target or target.dead or not attacker.can_act:
            return None
        attack = next((each for each in attacker.sheet.attacks if each.id == self.attack), None)
        if attack is None or not can_strike(attacker, target, attack):
            return None
        return Blow(fight, attacker, target, attack.at(attacker.feet_to(target)))


class Strike(Attacking, frozen=True):
    opportunity: bool = False

    def questions(self, turn: Turn) -> Sequence[Question]:
        blow = self.blow(turn)
        if blow is None:
            return []
        edge = "" if blow.edge == "normal" else f", with {blow.edge}"
        prompt = f"Roll to hit {_called(turn, blow.attacker, blow.target)} with your {blow.attack.name}{edge}."
        return rolling.ask_for(blow.fight, blow.attacker, prompt, checks.d20_sides(blow.edge), forced=False)

    def answered(self, turn: Turn, answers: Sequence[Answer]) -> None:
        blow = self.blow(turn)
        if blow is None:
            return
        attacker, target = blow.attacker, blow.target
        roll = checks.d20(rolling.dice_of(turn, attacker, answers), blow.attack.modifiers, blow.edge)
        outcome = attacks.outcome(
            roll, target.sheet.ac, feet=attacker.feet_to(target), target_conditions=target.conditions
        )
        event = AttackRolled(
            attacker=attacker.who,
            target=target.who,
            weapon=blow.attack.name,
            opportunity=self.opportunity,
            roll=roll,
            outcome=outcome,
        )
        attacker.scene.emit(turn, event, attacker.scene.witnesses(attacker, target))
        if outcome != "miss":
            turn.push(Wound(**self.model_dump(exclude={"opportunity"}), critical=outcome == "critical"))


class Wound(Attacking, frozen=True):
    critical: bool

    def questions(self, turn: Turn) -> Sequence[Question]:
        blow = self.blow(turn)
        if blow is None:
            return []
        prompt = f"Roll {'critical ' if self.critical else ''}damage for your {blow.attack.name}."
        sides = attacks.damage_sides(blow.attack, self.critical)
        return rolling.ask_for(blow.fight, blow.attacker, prompt, sides, forced=False)

    def answered(self, turn: Turn, answers: Sequence[Answer]) -> None:
        blow = self.blow(turn)
        if blow is None:
            return
        attacker, target = blow.attacker, blow.target
        roll, parts = attacks.roll_damage(blow.attack, rolling.dice_of(turn, attacker, answers), self.critical)
        if roll.dice:
            event = DamageRolled(attacker=attacker.who, roll=roll)
            attacker.scene.emit(turn, event, attacker.scene.witnesses(attacker, target))
        harm.hurt(turn, target, parts, critical=self.critical)


def provoked_by(mover: Occupant, to: Cell | None) -> list[Occupant]:
    """The foes whose reach a step would leave, and who could do something about it."""
    fight = fight_of(mover)
    own = fight.entry(mover) if fight else None
    if not fight or not own or own.manoeuvre == "disengage":
        return []
    ready = [foe for foe in fight.foes(mover) if _can_react(fight, foe, mover)]
    return [foe for foe in ready if to is None or feet(foe.at, to) > melee_attack(foe).reach]


def _can_react(fight: Fight, foe: Occupant, mover: Occupant) -> bool:
    own = fight.entry(foe)
    if own is None or own.reaction_used or not foe.can_act or not foe.sees(mover):
        return False
    return foe.feet_to(mover) <= melee_attack(foe).reach


class Opportunity(Pause, frozen=True):
    """People choose whether to take the attack. The house always does."""

    mover: str
    reactors: tuple[str, ...]

    def _ready(self, turn: Turn) -> list[tuple[Fight, Occupant, Occupant]]:
        mover = stage.occupant(turn, self.mover)
        fight = fight_of(mover)
        if not mover or not fight:
            return []
        foes = filter(None, map(fight.scene.get, self.reactors))
        return [(fight, foe, mover) for foe in foes if _can_react(fight, foe, mover)]

    def questions(self, turn: Turn) -> Sequence[Question]:
        return [
            rolling.question(
                fight,
                foe,
                "reaction",
                f"{sentence(_called(turn, foe, mover))} is leaving {foe.row.name}'s reach. Make an opportunity attack?",
                {"attack": f"Attack with {melee_attack(foe).name}", "decline": "Let them go"},
                "decline",
            )
            for fight, foe, mover in self._ready(turn)
            if fight.controller(foe) != "gm"
        ]

    def answered(self, turn: Turn, answers: Sequence[Answer]) -> None:
        declined = {answer.character for answer in answers if answer.choice == "decline"}
        for fight, foe, mover in self._ready(turn):
            if foe.id not in declined and (own := fight.entry(foe)):
                own.reaction_used = True
                turn.save(own)
                weapon = melee_attack(foe).id
                turn.push(Strike(room=self.room, attacker=foe.id, target=mover.id, attack=weapon, opportunity=True))
