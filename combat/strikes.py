"""The roll to hit, with a weapon or a spell, and the chances to change it."""

from collections.abc import Sequence

from campaigns.happenings import reacts
from campaigns.steps import Answer, Pause, Question
from campaigns.turn import Turn
from combat import economy, rolling, situations
from combat.casting import triggers
from combat.casting.events import Befell
from combat.casting.saves import Rolled
from combat.casting.start import TurnedAside, lapse_later, turned_aside, unwarded_foes
from combat.casting.triggers import Occasion
from combat.casting.use import Use, branch, performs
from combat.events import AttackRolled
from combat.hits import Leaping, Wound
from combat.swings import Blow, Swing, gap, weapon_for
from rules import attacks, d20
from rules.activities import AttackRoll, WeaponAttack
from rules.wording import sentence
from world import effects, knowledge, rolled
from world.scene import Occupant

DECOY_DIE, DECOY_FACE = 6, 3
# The margin of a natural 20, which no armour turns.
UNSTOPPABLE = 100


@performs("attack", "weapon_attack")
def strike(turn: Turn, use: Use, user: Occupant, outcome: AttackRoll | WeaponAttack, targets: list[Occupant]) -> None:
    for target in (each for each in targets if each != user):
        swing = Swing(attacker=user.id, target=target.id, use=use)
        if isinstance(outcome, AttackRoll):
            swing = swing.model_copy(update={"spell": outcome})
        else:
            weapon = weapon_for(user, target, outcome)
            swing = swing.model_copy(
                update={"weapon": weapon, "traits": outcome.traits, "unmodified": outcome.unmodified}
            )
        turn.push(Strike(room=use.room, swing=swing))


@reacts(Leaping)
def leap(turn: Turn, leaping: Leaping) -> None:
    turn.push(Strike(room=leaping.room, swing=leaping.swing))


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
        if turned_aside(turn, attacker, blow.target, blow.tags):
            self._offer_another(turn, attacker)
            return
        roll = test.roll(rolling.dice_of(turn, attacker, answers))
        if not situations.friends(attacker, blow.target):
            economy.do_once(turn, attacker, economy.SUSTAIN)
        tags = (*blow.tags, *([] if test.edge == "normal" else [test.edge]))
        turn.push(JudgeAttack(roller=attacker.id, roll=roll, swing=self.swing, tags=tags))
        # These last until the damage is dealt, to which they may add.
        lapse_later(turn, attacker, effects.ended_by(attacker, "attack", test.counted))
        effects.lapse(turn, blow.target, "attacked", test.counted)

    def _offer_another(self, turn: Turn, attacker: Occupant) -> None:
        swing, reach = self.swing, self.swing.use.reach if self.swing.use and self.swing.spell else None
        others = [] if swing.opportunity else unwarded_foes(attacker)
        near = (each for each in others if reach is None or gap(attacker, each) <= reach)
        among = tuple(each.id for each in near if swing.model_copy(update={"target": each.id}).blow(turn))
        turn.push(StrikeAnother(room=self.room, chooser=attacker.id, among=among, swing=swing))


class StrikeAnother(TurnedAside, frozen=True):
    swing: Swing

    def picked(self, turn: Turn, chosen: str) -> None:
        turn.push(Strike(room=self.room, swing=self.swing.model_copy(update={"target": chosen})))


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
            self.roll,
            target.sheet.ac + blow.cover,
            feet=blow.feet,
            target_conditions=target.conditions,
            critical_range=keen,
        )
        if blow.deflected:
            outcome = "miss"
            wasted = Befell(who=attacker.who, verb="lose", rest="the shot to the wind")
            attacker.show(turn, wasted)
        elif self._interrupted(turn, blow, outcome):
            return
        decoyed = outcome != "miss" and _decoyed(turn, blow)
        event = AttackRolled(
            attacker=attacker.who,
            target=target.who,
            weapon=blow.attack.name,
            opportunity=swing.opportunity,
            roll=self.roll,
            cover=blow.cover,
            outcome="miss" if decoyed else outcome,
        )
        eyes = [each.eye(event) for each in attacker.scene.witnesses(attacker, target)]
        turn.emit(event, eyes, place=attacker.scene.id, narrate=event.outcome == "miss")
        # A guard that was raised against this attack is over with it.
        lapse_later(turn, target, effects.ended_by(target, "attacked"))
        if decoyed:
            target.show(turn, Befell(who=target.who, verb="lose", rest="a double"))
        elif outcome != "miss":
            tags = (*self.tags, *["critical"] * (outcome == "critical"))
            note = f"You hit {knowledge.called(turn, attacker.id, target.who)}{', critically' * (outcome != 'hit')}."
            hit = Occasion(
                moment="hit", owner=attacker.id, other=target.id, tags=tags, note=note, type=blow.attack.damage_type
            )
            triggers.offer(turn, hit)
            turn.push(Wound(room=attacker.scene.id, swing=swing, tags=tags, hit=event))
        elif swing.use and swing.spell:
            if swing.spell.half or d20.rule_value(blow.own(blow.tags), "potent"):
                turn.push(Wound(room=attacker.scene.id, swing=swing, tags=self.tags, glancing=True))
            branch(turn, swing.use, swing.spell.miss, [target.id])
        else:
            kind = blow.attack.damage_type
            missed = Occasion(
                moment="missed", owner=attacker.id, other=target.id, tags=self.tags, note="You miss.", type=kind
            )
            triggers.offer(turn, missed)

    def _interrupted(self, turn: Turn, blow: Blow, outcome: attacks.Outcome) -> bool:
        if outcome == "miss":
            return not self.offered and self.second_chance(turn, self.tags, blow.target.id)
        if self.interference(turn, blow.attacker, self.tags):
            return True
        foe = (
            knowledge.called(turn, blow.target.id, blow.attacker.who) if blow.target.sees(blow.attacker) else "someone"
        )
        ac = blow.target.sheet.ac + blow.cover
        note = f"{sentence(foe)} hits you with a {self.roll.total}, against your AC of {ac}."
        struck = Occasion(
            moment="struck",
            owner=blow.target.id,
            other=blow.attacker.id,
            tags=self.tags,
            note=note,
            margin=UNSTOPPABLE if outcome == "critical" and self.roll.natural == 20 else self.roll.total - ac,
        )
        return self.wait_for(turn, "struck", "struck" not in self.offered and triggers.offer(turn, struck))


def _decoyed(turn: Turn, blow: Blow) -> bool:
    """Each double left is a d6, and a 3 or more on any of them takes the hit."""
    target = blow.target
    for effect in target.effects if blow.attacker.sees(target) else ():
        doubles = d20.rule_value([each for each in target.sheet.traits if each.effect == effect.id], "decoy")
        left = doubles - effect.variables.get("lost", 0)
        faces = [rolled.die(turn, target.who, DECOY_DIE, "for a double") for _ in range(left)]
        if any(face >= DECOY_FACE for face in faces):
            if left == 1:
                effects.end(turn, target, effect.__eq__)
            else:
                effects.tally(turn, target, effect, "lost")
            return True
    return False
