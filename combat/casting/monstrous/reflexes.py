"""Reactions to a miss or to another's turn, and putting somebody else in the way of a blow."""

from campaigns.happenings import reacts
from campaigns.turn import Turn
from combat import economy
from combat.casting import triggers
from combat.casting.motion import put
from combat.casting.triggers import Occasion
from combat.casting.use import Use, amend, performs
from combat.events import AttackRolled, TurnStarting
from combat.fight import fight_of
from combat.strikes import JudgeAttack
from rules.activities import Moment, Plain
from world import stage
from world.scene import Occupant


def _answers(who: Occupant, moment: Moment) -> bool:
    """A quick look, since most have nothing to say to most moments."""
    lists = [*(each.effect.activities for each in who.effects), *(each.power.activities for each in who.sheet.powers)]
    return any(each.trigger == moment for activities in lists for each in activities)


@reacts(AttackRolled)
def on_a_miss(turn: Turn, rolled: AttackRolled) -> None:
    who = stage.occupant(turn, rolled.target.id) if rolled.outcome == "miss" else None
    if who and _answers(who, "evaded"):
        triggers.offer(turn, Occasion(moment="evaded", owner=who.id, other=rolled.attacker.id, note="You are missed."))


@reacts(TurnStarting)
def on_anothers_turn(turn: Turn, notice: TurnStarting) -> None:
    who = stage.occupant(turn, notice.character)
    fight = fight_of(who)
    if not who or not fight:
        return
    for own in (each for each in fight.combatants if each.reaction_used):
        if (body := fight.body(own)) and body.has_rule("reactive"):
            economy.refund(turn, body, "reaction")
    for foe in (each for each in fight.foes(who) if each.row.monster and _answers(each, "other-turn-start")):
        note = "A foe's turn begins."
        triggers.offer(turn, Occasion(moment="other-turn-start", owner=foe.id, other=who.id, note=note))


@performs("redirect")
def redirect(turn: Turn, use: Use, user: Occupant, outcome: Plain, targets: list[Occupant]) -> None:
    other, here, there = targets[0], user.at, targets[0].at
    if amend(turn, JudgeAttack, lambda judge: {"swing": judge.swing.model_copy(update={"target": other.id})}):
        put(turn, user, there)
        put(turn, other, here)
