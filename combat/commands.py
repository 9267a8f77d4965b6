from functools import cache
from typing import Annotated, Any, ClassVar

from pydantic import Field

from campaigns import refusals
from campaigns.declarations import Choices, Command, command
from campaigns.events import Noted
from campaigns.fields import Ref
from campaigns.gates import ACTION, DEED
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import compendium
from characters.homebrew import library_of
from combat import aggression, economy, muster, situations, strikes, swings, tactics
from combat.fight import Fight, fight_in, fight_of
from combat.manifest import MAX_COMBATANTS, Participant, Relation
from combat.models import Encounter
from combat.rounds import NextTurn
from rules.grid import CELL_FEET
from world import effects, presence, stage, walking
from world.scene import Occupant, Scene

EXTRA_AS = {"bonus": "as a bonus action", "nothing": "as part of the same action"}


@command("attack", costs=DEED)
class Attack(Command):
    """Attack someone you see, or a foe you have lost sight of. Outside a fight this starts one, and you go first."""

    target: Ref
    with_: str | None = Field(None, alias="with", title="With", description="An attack's id; by default the first.")
    approach: bool = Field(False, description="Walk into reach first, if need be.")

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
        attack = next((each for each in extras or attacker.sheet.attacks if self.with_ in (None, each.id)), None)
        if attack is None:
            raise refusals.not_found("attack on your sheet")
        if not self.approach and not swings.can_strike(attacker, target, attack):
            raise Refusal("out_of_reach", f"They are out of reach of your {attack.name}.")
        if not aggression.turn_on(turn, attacker, target):
            return
        economy.spend(turn, attacker, swings.extra_takes(attacker, attack) if extras else "attack", attack)
        if extras:
            economy.do_once(turn, attacker, swings.EXTRA)
        economy.do_once(turn, attacker, f"with:{attack.id}")
        economy.do_once(turn, attacker, f"at:{target.id}")
        if self.approach:
            walking.set_off(turn, attacker, aggression.approach(attacker, target, attack))
        swing = swings.Swing(attacker=attacker.id, target=target.id, weapon=attack.id, extra=bool(extras))
        turn.push(strikes.Strike(room=scene.id, swing=swing))

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        attacker = stage.actor(viewer)
        weapons = {each.id: each.name for each in attacker.sheet.attacks}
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
        tactics.manoeuvre(turn, stage.actor(turn), self.manoeuvre)

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        return (
            None if economy.obstacle(stage.actor(viewer), tactics.MANOEUVRES[cls.manoeuvre]) else super().offer(viewer)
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
        if not tactics.stand(turn, stage.actor(turn)):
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
        turn.push(NextTurn.of(self.fight(turn)))


@command("skip_turn", label="Skip their turn")
class SkipTurn(Command):
    """Pass over a hero whose player is away. For the campaign's owner; the DM can simply act for them."""

    def run(self, turn: Turn) -> None:
        if turn.seat and not turn.seat.manages:
            raise refusals.forbidden("Only the DM or the campaign's owner can skip a turn.")
        absent = _holding_up(turn)
        if absent is None or not (fight := fight_of(absent)):
            raise Refusal("no_change", "Nobody else's hero has the turn.")
        turn.announce(Noted(text=f"{absent.row.name}'s turn is skipped."))
        if not economy.obstacle(absent, "action"):
            tactics.manoeuvre(turn, absent, "dodge")
        turn.push(NextTurn.of(fight))

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        return {} if viewer.seat and viewer.seat.is_owner and not viewer.is_dm and _holding_up(viewer) else None


def _holding_up(viewer: Viewer) -> Occupant | None:
    """Another seat's hero whose turn it is, with no decision open whose deadline would move things on."""
    waiting = {each.place for each in viewer.resolutions}
    fights = viewer.fetch(Encounter.objects.filter(status=Encounter.Status.ACTIVE).exclude(room__in=waiting))
    active = filter(None, (stage.occupant(viewer, each.active) for each in fights))
    return next((each for each in active if each.row.playable and not viewer.controls(each.id)), None)


@command("start_encounter", label="Start a fight", sender="dm")
class StartEncounter(Command):
    """Start a fight. Sides are neutral to each other unless a relation says otherwise."""

    participants: list[Participant] = Field(min_length=1, max_length=MAX_COMBATANTS)
    relations: list[Relation] = Field([], max_length=200)
    room: Ref | None = Field(None, description="By default the first character's room.")
    objectives: Annotated[list[Any], Field(max_length=0)] = Field([], description="None yet but defeating the foe.")

    def run(self, turn: Turn) -> None:
        sides = {each.side for each in self.participants}
        for relation in self.relations:
            if relation[0] == relation[1] or not sides.issuperset(relation[:2]):
                raise refusals.malformed(f"A relation is between two of these sides: {', '.join(sorted(sides))}.")
        muster.begin(turn, self._scene(turn), Encounter(relations=self.relations), self.participants)

    def _scene(self, turn: Turn) -> Scene:
        first = next((each.character for each in self.participants if each.character is not None), None)
        if self.room is None and first is not None:
            return presence.call_up(turn, first).scene
        return stage.room_or_focus(turn, self.room)

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        scene = stage.focus(viewer)
        if scene is None or fight_in(scene):
            return None
        library = library_of(viewer)
        return {
            "character": {each.id: each.row.name for each in scene.occupants if not each.dead},
            "monster": {slug: library.monster(slug).name for slug in library.own_slugs("monster")} | _monsters(),
            "room": {scene.id: scene.room.name},
        }


@cache
def _monsters() -> dict[str, str]:
    return {slug: compendium.monster_name(slug) for slug in compendium.monster_slugs()}
