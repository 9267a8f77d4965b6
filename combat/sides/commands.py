from typing import Literal

from pydantic import Field

from campaigns import refusals
from campaigns.declarations import Choices, Command, command
from campaigns.fields import Name, Ref
from campaigns.gates import DEED
from campaigns.refusals import Refusal
from campaigns.steps import Step
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from combat import economy
from combat.fight import Fight, Outcome, fight_in, fight_of
from combat.manifest import Stance
from combat.sides import allegiance, charms, transitions
from combat.sides.events import Betrayed, SideChanged
from world import stage, walking
from world.editing import checks
from world.events import Leaving
from world.scene import Occupant, Scene


def changed(happened: bool, otherwise: str) -> None:
    if not happened:
        raise Refusal("no_change", otherwise)


def fight_at(turn: Turn, scene: Scene) -> Fight:
    """A blow that waits for dice counts on the sides staying as they are."""
    fight = fight_in(scene)
    if fight is None:
        raise Refusal("no_fight", f"There is no fight in {scene.room.name}.")
    checks.not_waiting(turn, scene.room)
    return fight


def living(turn: Turn, ref: str) -> Occupant:
    who = stage.anyone(turn, ref)
    if who.dead:
        raise Refusal("dead", f"{who.row.name} is dead.")
    checks.not_waiting(turn, who.scene.room)
    return who


def _known_side(fight: Fight, side: str) -> str:
    if side not in (sides := transitions.sides_of(fight)):
        raise refusals.malformed(f"The sides in that fight are: {', '.join(sides)}.")
    return side


def _watched(viewer: Viewer) -> Fight | None:
    return fight_in(stage.focus(viewer))


def _sides(fight: Fight) -> dict[str, str]:
    return {each: each for each in transitions.sides_of(fight)}


def people(viewer: Viewer, *, heroes: bool = True) -> dict[str, str]:
    return {e.id: e.row.name for e in stage.in_sight(viewer) if not e.dead and (heroes or not e.row.playable)}


@command("surrender", costs=DEED)
class Surrender(Command):
    """Lay down your arms. Foes leave you alone, and the fight is over when no hero fights on."""

    def run(self, turn: Turn) -> None:
        if not transitions.surrender(turn, stage.actor(turn)):
            raise Refusal("no_fight", "You are not fighting.")

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        own = economy.place_of(stage.actor(viewer))
        return {} if own and own.fighting else None


@command("flee", costs=DEED)
class Flee(Command):
    """From the edge of a place with no exit that you can use, get clear of the fight. Foes in reach may strike."""

    def run(self, turn: Turn) -> None:
        who = stage.actor(turn)
        if not fight_of(who):
            raise Refusal("no_fight", "You are not in a fight.")
        if transitions.usable_exits(who):
            raise Refusal("no_way", "There is an exit here. Get to it, and leave by it.")
        if who.at not in transitions.way_out(who):
            raise Refusal("out_of_reach", "Move to the edge of the map first.")
        walking.check_mobile(who)
        turn.notify(Leaving(character=who.id, to=None))
        turn.push(GetClear(character=who.id))

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        who = stage.actor(viewer)
        cornered = fight_of(who) and not transitions.usable_exits(who)
        return {} if cornered and who.at in transitions.way_out(who) else None


class GetClear(Step, frozen=True):
    character: str

    def run(self, turn: Turn) -> None:
        if (who := stage.occupant(turn, self.character)) and who.can_act:
            transitions.escape(turn, who)


@command("set_standing", label="Surrender or escape", sender="dm")
class SetStanding(Command):
    """Have someone surrender, escape at once by the nearest exit, or take up arms again."""

    target: Ref
    standing: Literal["surrendered", "fled", "fighting"]

    def run(self, turn: Turn) -> None:
        who = living(turn, self.target)
        fight_at(turn, who.scene)
        change = {"surrendered": transitions.surrender, "fled": transitions.escape, "fighting": transitions.resume}
        changed(change[self.standing](turn, who), f"{who.row.name} is that already, down, or not in the fight.")

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        fight = _watched(viewer)
        bodies = filter(None, map(fight.body, fight.combatants)) if fight else ()
        return {"target": {each.id: each.row.name for each in bodies if each.up}} if fight else None


@command("change_side", sender="dm")
class ChangeSide(Command):
    """Put someone on another side of the fight in their room. A bystander joins it."""

    target: Ref
    side: Name

    def run(self, turn: Turn) -> None:
        who = living(turn, self.target)
        fight = fight_at(turn, who.scene)
        side, own = _known_side(fight, self.side), fight.entry(who)
        treason = own and own.allegiance == fight.party_side and fight.hostile(fight.party_side, side)
        moved = allegiance.take_side(turn, fight, who, side, Betrayed if treason else SideChanged)
        changed(moved, f"{who.row.name} is on that side already." if own else "The fight is full.")

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        return {"target": people(viewer), "side": _sides(fight)} if (fight := _watched(viewer)) else None


@command("betray", label="Betray the party", sender="dm")
class Betray(Command):
    """Have an NPC turn on the party. A companion leaves it, and outside a fight this starts one."""

    target: Ref
    side: Name | None = Field(None, description="By default the party's first enemy, or a side of their own.")

    def run(self, turn: Turn) -> None:
        who = living(turn, self.target)
        if who.row.playable:
            raise Refusal("bad_target", "To set a hero against the others, change their side.")
        changed(allegiance.betray(turn, who, self.side), f"{who.row.name} has nobody here left to betray.")

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        return {"target": found} if (found := people(viewer, heroes=False)) else None


@command("charm", sender="dm")
class Charm(Command):
    """Have one creature charm another, who then cannot harm it. End it early with End effect."""

    target: Ref
    by: Ref
    rounds: int | None = Field(None, ge=1, le=1_000_000, description="By default until it is ended.")
    dominate: bool = Field(False, description="They also fight for the charmer, and are played as the charmer is.")

    def run(self, turn: Turn) -> None:
        who, by = living(turn, self.target), living(turn, self.by)
        if who == by:
            raise Refusal("self_target", "Nobody charms themself.")
        if who.scene is not by.scene:
            raise Refusal("not_here", f"{by.row.name} is not with {who.row.name}.")
        laid = charms.charm(turn, who, by, rounds=self.rounds, dominate=self.dominate)
        changed(laid, f"{who.row.name} is under that charm already, or cannot be charmed.")

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        return {"target": found, "by": found} if len(found := people(viewer)) > 1 else None


class InARoom(Command):
    room: Ref | None = Field(None, description="By default the one that you are looking at.")


@command("set_relation", sender="dm")
class SetRelation(InARoom):
    """Say how two sides stand to each other from now on. Peace with the party's last enemy is a truce."""

    side: Name
    other: Name
    stance: Stance

    def run(self, turn: Turn) -> None:
        fight = fight_at(turn, stage.room_or_focus(turn, self.room))
        if _known_side(fight, self.side) == _known_side(fight, self.other):
            raise refusals.malformed("A relation is between two different sides.")
        changed(transitions.set_stance(turn, fight, self.side, self.other, self.stance), "That is how they stand.")

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        fight = _watched(viewer)
        if fight is None or len(sides := _sides(fight)) < 2:
            return None
        return {"side": sides, "other": sides, "room": {fight.scene.id: fight.scene.room.name}}


@command("end_encounter", label="End the fight", sender="dm")
class EndEncounter(InARoom):
    """End a fight now, with an outcome for the party. Whatever it was waiting for is dropped."""

    outcome: Outcome = "truce"

    def run(self, turn: Turn) -> None:
        scene = stage.room_or_focus(turn, self.room)
        allegiance.decree(turn, fight_in(scene) or fight_at(turn, scene), self.outcome)

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        return {"room": {fight.scene.id: fight.scene.room.name}} if (fight := _watched(viewer)) else None
