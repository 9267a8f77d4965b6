"""Attacking a cell. Until the blow lands, nothing about it depends on whether anyone is there."""

from collections.abc import Sequence
from dataclasses import replace

from pydantic import Field

from campaigns import refusals
from campaigns.declarations import Choices, Command, command
from campaigns.events import roll_data
from campaigns.gates import DEED
from campaigns.happenings import Event, Line
from campaigns.perception import Eye, Who
from campaigns.refusals import Refusal
from campaigns.steps import Answer, Pause, Question
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from combat import aggression, economy, rolling, situations, swings
from combat.actions import base
from combat.casting.start import lapse_later
from combat.fight import fight_of
from combat.hiding import Emerge
from combat.strikes import JudgeAttack
from combat.swings import Swing
from rules import attacks
from rules.d20 import Test
from rules.dice import Roll
from rules.grid import Cell, feet
from rules.sheet import Attack
from world import effects, stage
from world.scene import Occupant


class HitNothing(Event, frozen=True):
    entry_type = "roll"
    stale = ("encounter",)
    importance = 3
    attacker: Who
    weapon: str
    at: Cell
    roll: Roll

    def tell(self, eye: Eye) -> Line:
        spot = f"the spot at {self.at[0]}, {self.at[1]}"
        roll = self.roll.model_copy(update={"label": f"{self.weapon} attack on {spot}"})
        text = f"{eye.does(self.attacker, 'attack')} {spot} ({self.weapon}): {roll.arithmetic}, a miss."
        data = roll_data(roll, eye.label(self.attacker), outcome="miss", you=eye.character == self.attacker.id)
        return Line(text, data | {"attacker": eye.id(self.attacker), "target": None, "at": list(self.at)})


class Guess(Pause, frozen=True):
    character: str
    weapon: str
    at: Cell

    def _aimed(self, turn: Turn) -> tuple[Occupant, Test, Attack, set[str]] | None:
        who = stage.occupant(turn, self.character)
        attack = next((each for each in who.sheet.attacks if each.id == self.weapon), None) if who else None
        if not who or not attack or not who.can_act:
            return None
        how = "melee" if feet(who.at, self.at) <= attack.reach else "ranged"
        tags = {"attack", how, *(attack.tags - {"melee", "ranged"})}
        usual = attack.tags | who.sheet.tags | {"attack"}
        test = Test.of("attack", "", attack.modifiers, usual, situations.traits(who, None, tags))
        unseen = who.placement.stealth is not None or "invisible" in who.conditions
        return who, replace(test, advantage=test.advantage or unseen, disadvantage=True), attack, tags

    def questions(self, turn: Turn) -> Sequence[Question]:
        if (aimed := self._aimed(turn)) is None:
            return []
        who, test, attack, _ = aimed
        edge = "" if test.edge == "normal" else f", with {test.edge}"
        return rolling.ask_for(who, f"Roll to hit that spot with your {attack.name}{edge}.", test.sides, forced=False)

    def answered(self, turn: Turn, answers: Sequence[Answer]) -> None:
        if (aimed := self._aimed(turn)) is None:
            return
        who, test, attack, tags = aimed
        roll = test.roll(rolling.dice_of(turn, who, answers))
        economy.do_once(turn, who, economy.SUSTAIN)
        if swing := self._lands(turn, who, roll):
            edge = [] if test.edge == "normal" else [test.edge]
            turn.push(JudgeAttack(roller=who.id, roll=roll, swing=swing, tags=(*tags, *edge)))
        else:
            Emerge(character=who.id).run(turn)
            event = HitNothing(attacker=who.who, weapon=attack.name, at=self.at, roll=roll)
            who.show(turn, event)
        lapse_later(turn, who, effects.ended_by(who, "attack", test.counted))

    def _lands(self, turn: Turn, who: Occupant, roll: Roll) -> Swing | None:
        """A friend is never struck by mistake."""
        there = (each for each in who.scene.occupants if each.at == self.at and not each.under("absent"))
        for target in (each for each in there if not situations.friends(who, each)):
            swing = Swing(attacker=who.id, target=target.id, weapon=self.weapon)
            if (blow := swing.blow(turn)) is None or blow.deflected:
                continue
            ac, keen = target.sheet.ac + blow.cover, who.sheet.critical_range
            if attacks.outcome(roll, ac, feet=blow.feet, critical_range=keen) != "miss":
                fight = fight_of(who)
                foe = fight is not None and target in fight.foes(who)
                if foe or (not target.row.playable and aggression.turn_on(turn, who, target)):
                    return swing
        return None


@command("attack_at", label="Attack a spot", costs=DEED)
class AttackAt(Command):
    """Attack a cell where you guess that an unseen foe is, with disadvantage. An empty cell reads as a miss."""

    at: Cell
    with_: str | None = Field(None, alias="with", title="With", description="An attack's id; by default the first.")

    def run(self, turn: Turn) -> None:
        who, _ = base.fighter(turn)
        grid = who.scene.grid
        attack = next((each for each in who.sheet.attacks if self.with_ in (None, each.id)), None)
        if attack is None:
            raise refusals.not_found("attack on your sheet")
        swings.check_hands(who, attack)
        if self.at == who.at:
            raise Refusal("self_target", "You cannot attack yourself.")
        if self.at in who.sees_taken():
            raise Refusal("bad_target", "You can see who is there. Attack them.")
        if not grid.holds(self.at) or feet(who.at, self.at) > attack.farthest or not grid.clear_line(who.at, self.at):
            raise Refusal("out_of_reach", f"That is out of reach of your {attack.name}.")
        economy.spend(turn, who, "attack", attack)
        economy.do_once(turn, who, f"with:{attack.id}")
        turn.push(Guess(room=who.scene.id, character=who.id, weapon=attack.id, at=self.at))

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        who = stage.actor(viewer)
        if not fight_of(who) or economy.obstacle(who, "attack"):
            return None
        return {"with": {each.id: each.name for each in who.sheet.attacks}}
