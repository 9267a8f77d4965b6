from typing import ClassVar

from pydantic import Field

from campaigns import refusals
from campaigns.declarations import Choices, Command, command
from campaigns.fields import Ref
from campaigns.gates import ACTION, DEED
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from combat import aggression, economy, holds, manoeuvres, situations, strikes, swings
from combat.casting import routines
from combat.fight import Fight, fight_of
from combat.rounds import NextTurn
from rules import sheet
from rules.grid import CELL_FEET
from world import effects, stage, walking
from world.scene import Occupant

EXTRA_AS = {"bonus": "as a bonus action", "nothing": "as part of the same action"}


def _can_use(attacker: Occupant, attack: sheet.Attack) -> bool:
    return swings.gripped(attacker, attack) is not None and not routines.obstacle(attacker, attack.id)


@command("attack", costs=DEED)
class Attack(Command):
    """Attack someone you see, or a foe you have lost sight of. Outside a fight this starts one, and you go first."""

    target: Ref
    with_: str | None = Field(None, alias="with", title="With", description="An attack's id; by default the first.")
    approach: bool = Field(False, description="Walk into reach first, if need be.")
    spare: bool = Field(False, title="Knock out", description="A melee blow that would kill knocks out instead.")

    def run(self, turn: Turn) -> None:
        attacker = stage.actor(turn)
        scene = attacker.scene
        refusal = economy.obstacle(attacker, "attack")
        extras = [each for each in swings.extra_attacks(attacker) if refusal and self.with_ in (None, each.id)]
        if refusal and not extras:
            raise refusal
        target = scene.named(self.target, situations.attackable(attacker))
        if target == attacker:
            raise Refusal("self_target", "You cannot attack yourself.")
        if target.dead:
            raise Refusal("dead", "They are dead already.")
        in_hand = sorted(extras or attacker.sheet.attacks, key=lambda each: not _can_use(attacker, each))
        attack = next((each for each in in_hand if self.with_ in (None, each.id)), None)
        if attack is None:
            raise refusals.not_found("attack on your sheet")
        holds.check_willing(attacker, target)
        swings.check_hands(attacker, attack)
        if not extras and (refusal := routines.obstacle(attacker, attack.id)):
            raise refusal
        if not self.approach and not swings.may_strike(attacker, target, attack):
            raise Refusal("out_of_reach", f"They are out of reach of your {attack.name}.")
        if not aggression.turn_on(turn, attacker, target):
            return
        economy.spend(turn, attacker, swings.extra_takes(attacker, attack) if extras else "attack", attack)
        if extras:
            economy.do_once(turn, attacker, swings.EXTRA)
        else:
            routines.note(turn, attacker, attack.id)
        economy.do_once(turn, attacker, f"with:{attack.id}")
        economy.do_once(turn, attacker, f"at:{target.id}")
        if self.approach:
            walking.set_off(turn, attacker, aggression.approach(attacker, target, attack))
        swing = swings.Swing(
            attacker=attacker.id, target=target.id, weapon=attack.id, extra=bool(extras), spare=self.spare
        )
        turn.push(strikes.Strike(room=scene.id, swing=swing))

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        attacker = stage.actor(viewer)
        weapons = {each.id: each.name for each in attacker.sheet.attacks if _can_use(attacker, each)}
        if economy.obstacle(attacker, "attack"):
            weapons = {
                each.id: f"{each.name}, {EXTRA_AS[swings.extra_takes(attacker, each)]}"
                for each in swings.extra_attacks(attacker)
            }
        if not weapons:
            return None
        fight = fight_of(attacker)
        foes = fight.foes(attacker) if fight else []
        others = [each for each in attacker.scene.occupants if not (each.row.playable and attacker.row.playable)]
        targets = [each for each in dict.fromkeys([*foes, *others]) if each != attacker and not each.dead]
        targets = [each for each in targets if not holds.spares(attacker, each)]
        labels = attacker.scene.labels(filter(situations.attackable(attacker).__contains__, targets))
        return {"target": labels, "with": weapons} if labels else None


class InAFight(Command):
    def fight(self, turn: Turn) -> Fight:
        fight = fight_of(stage.actor(turn))
        if fight is None:
            raise Refusal("no_fight", "You are not in a fight.")
        return fight

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        return {} if fight_of(stage.actor(viewer)) else None


class Manoeuvre(InAFight):
    manoeuvre: ClassVar[str]

    def run(self, turn: Turn) -> None:
        self.fight(turn)
        manoeuvres.manoeuvre(turn, stage.actor(turn), self.manoeuvre)

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        return (
            None
            if economy.obstacle(stage.actor(viewer), manoeuvres.MANOEUVRES[cls.manoeuvre])
            else super().offer(viewer)
        )


@command("dash", costs=DEED)
class Dash(Manoeuvre):
    """Double how far you can move this turn."""

    manoeuvre = "dash"


@command("disengage", costs=DEED)
class Disengage(Manoeuvre):
    """Move this turn without provoking opportunity attacks."""

    manoeuvre = "disengage"


@command("dodge", costs=DEED)
class Dodge(Manoeuvre):
    """Attacks that you see coming have disadvantage until your next turn."""

    manoeuvre = "dodge"


@command("stand", label="Stand up", costs=DEED)
class Stand(Command):
    """Get up off the ground, which in a fight takes half your speed. Walking does this for you."""

    def run(self, turn: Turn) -> None:
        if not manoeuvres.stand(turn, stage.actor(turn)):
            raise Refusal("no_change", "You are on your feet, or have too little movement left to get there.")

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        return {} if "prone" in stage.actor(viewer).row.conditions else None


@command("rouse", costs=ACTION)
class Rouse(Command):
    """Shake someone next to you out of a magical sleep or daze."""

    target: Ref

    def run(self, turn: Turn) -> None:
        actor = stage.actor(turn)
        effects.lapse(turn, actor.scene.named(self.target, _dazed_beside(actor)), "shaken")

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        actor = stage.actor(viewer)
        return {"target": actor.scene.labels(dazed)} if (dazed := _dazed_beside(actor)) else None


def _dazed_beside(actor: Occupant) -> list[Occupant]:
    near = (each for each in actor.scene.occupants if actor.feet_to(each) <= CELL_FEET and actor.sees(each))
    return [each for each in near if effects.ended_by(each, "shaken")]


@command("end_turn", costs=DEED)
class EndTurn(InAFight):
    """Let the next combatant act."""

    def run(self, turn: Turn) -> None:
        fight = self.fight(turn)
        if not economy.has_the_turn(stage.actor(turn)):
            raise Refusal("no_change", "There is no turn of yours to end.")
        turn.push(NextTurn.of(fight))
