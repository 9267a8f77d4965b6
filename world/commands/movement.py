from pydantic import Field

from campaigns import refusals
from campaigns.declarations import Choices, Command, command
from campaigns.fields import Ref
from campaigns.gates import DEED, HANDLING, Cost
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from rules import conditions
from rules.grid import Cell
from world import stage, walking
from world.doors import Door
from world.models import Exit
from world.scene import Occupant
from world.ways import following, journeys, locks
from world.ways.bearings import Chart


@command("move", costs=DEED)
class Move(Command):
    """Walk to a cell of this room."""

    to: Cell

    def run(self, turn: Turn) -> None:
        walker = stage.actor(turn)
        if not walker.scene.grid.holds(self.to):
            raise Refusal("no_way", "That is a wall, or outside the room.")
        if self.to == walker.at:
            raise Refusal("no_way", "You are there already.")
        if self.to in walker.sees_taken():
            raise Refusal("occupied", "Someone is standing there.")
        walking.set_off(turn, walker, [self.to])

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        return {} if conditions.can_move(stage.actor(viewer).conditions) else None


class AtAnExit(Command):
    exit: str = Field(description="An exit's id, or its direction.")

    @classmethod
    def suits(cls, actor: Occupant, door: Door) -> bool:
        """Whether to offer an exit for this command."""
        raise NotImplementedError

    def named(self, turn: Turn) -> tuple[Occupant, Door]:
        actor = stage.actor(turn)
        door = next((door for door in locks.known_doors(actor) if self.exit in (door.row.id, door.direction)), None)
        if door is None:
            raise refusals.not_found("exit")
        return actor, door

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        actor = stage.actor(viewer)
        doors = [door for door in locks.known_doors(actor) if cls.suits(actor, door)]
        return {"exit": {door.row.id: door.label for door in doors}} if doors else None


@command("go", costs=DEED)
class Go(AtAnExit):
    """Leave by an exit with whoever follows you, opening it if it is shut and unlocking it if you have the key."""

    @classmethod
    def suits(cls, actor: Occupant, door: Door) -> bool:
        return not locks.bars(actor, door)

    def run(self, turn: Turn) -> None:
        actor, door = self.named(turn)
        journeys.set_out(turn, actor, [door])


@command("open", costs=HANDLING)
class Open(AtAnExit):
    """Open an exit without going through it, unlocking it if you have the key."""

    @classmethod
    def suits(cls, actor: Occupant, door: Door) -> bool:
        return door.row.state != Exit.State.OPEN and not locks.bars(actor, door)

    def run(self, turn: Turn) -> None:
        actor, door = self.named(turn)
        locks.check_passable(actor, door)
        if door.row.state == Exit.State.OPEN:
            raise Refusal("no_change", "It is open already.")
        locks.approach(turn, actor, door)
        turn.push(locks.Swing(character=actor.id, exit=door.row.id, opened=True))


@command("close", costs=HANDLING)
class Close(AtAnExit):
    """Shut an exit."""

    @classmethod
    def suits(cls, actor: Occupant, door: Door) -> bool:
        return door.row.state == Exit.State.OPEN and not door.row.broken

    def run(self, turn: Turn) -> None:
        actor, door = self.named(turn)
        locks.check_whole(door)
        if door.row.state != Exit.State.OPEN:
            raise Refusal("no_change", f"It is {door.row.state} already.")
        locks.approach(turn, actor, door)
        turn.push(locks.Swing(character=actor.id, exit=door.row.id, opened=False))


@command("lock", costs=HANDLING)
class Lock(AtAnExit):
    """Shut an exit, and lock it with its key."""

    @classmethod
    def suits(cls, actor: Occupant, door: Door) -> bool:
        return door.row.state != Exit.State.LOCKED and not door.row.broken and locks.has_key(actor, door)

    def run(self, turn: Turn) -> None:
        actor, door = self.named(turn)
        locks.check_whole(door)
        if door.row.state == Exit.State.LOCKED:
            raise Refusal("no_change", "It is locked already.")
        if not locks.has_key(actor, door):
            raise Refusal("no_key", "You have no key that fits it.")
        locks.approach(turn, actor, door)
        turn.push(locks.TurnKey(character=actor.id, exit=door.row.id))


@command("travel", costs=DEED)
class Travel(Command):
    """Go to a room that you have explored, by the ways that you know, with whoever follows you."""

    to: Ref = Field(description="A room's id, from the map.")

    def run(self, turn: Turn) -> None:
        actor = stage.actor(turn)
        chart = Chart(turn, actor.id)
        room = next((r for r in chart.rooms.values() if self.to == r.id or (turn.is_dm and self.to == r.key)), None)
        if room is None:
            raise refusals.not_found("room")
        if room.id == actor.scene.id:
            raise Refusal("no_way", "You are there already.")
        if walking.fight_is_on(actor.scene):
            raise Refusal("fight_in_progress", "There is a fight here. Get to an exit, and leave by it.")
        if not (route := chart.route(room.id)):
            raise Refusal("no_way", f"You know of no way to {room.name} that is not locked.")
        journeys.set_out(turn, actor, [way.door for way in route])

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        actor = stage.actor(viewer)
        if walking.fight_is_on(actor.scene) or not conditions.can_move(actor.conditions):
            return None
        chart = viewer.once(Chart, actor.id)
        rooms = {room: chart.rooms[room].name for room in chart.trips()}
        return {"to": rooms} if rooms else None


@command("follow", costs=Cost(character=True))
class Follow(Command):
    """Keep beside someone as they walk, and go with them when they leave. If they follow you, they take the lead."""

    target: Ref

    def run(self, turn: Turn) -> None:
        actor = stage.actor(turn)
        leader = actor.scene.named(self.target, [actor, *following.candidates(actor)])
        if leader == actor:
            raise Refusal("self_target", "You cannot follow yourself.")
        if following.leader_id(turn, actor.id) == leader.id:
            raise Refusal("no_change", "You are following them already.")
        following.begin(turn, actor, leader)

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        actor = stage.actor(viewer)
        if actor.dead or walking.fight_is_on(actor.scene):
            return None
        others = [each for each in following.candidates(actor) if each.id != following.leader_id(viewer, actor.id)]
        others.sort(key=lambda each: not each.row.playable)
        return {"target": actor.scene.labels(others)} if others else None


@command("stay", label="Stop following", costs=Cost(character=True))
class Stay(Command):
    """Stop following, and go your own way."""

    def run(self, turn: Turn) -> None:
        actor = stage.actor(turn)
        if not following.leader_id(turn, actor.id):
            raise Refusal("no_change", "You are not following anyone.")
        following.end(turn, actor)

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        return {} if following.leader_id(viewer, stage.actor(viewer).id) else None
