from dataclasses import replace

from campaigns import gates
from campaigns.declarations import command
from campaigns.gates import DEED
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from combat import economy
from combat.fight import fight_of
from combat.ways.attempts import THIEVES_TOOLS, Forcing, Picking, carries
from rules import ways
from world.commands.movement import AtAnExit
from world.doors import Door
from world.models import Exit
from world.scene import Occupant
from world.ways import locks


def _check_locked(door: Door) -> None:
    if door.row.state != Exit.State.LOCKED:
        raise Refusal("no_change", "It is not locked.")


@command("pick_lock", costs=DEED)
class PickLock(AtAnExit):
    """Try a lock with thieves' tools. Failing takes ten minutes, and failing badly makes the lock harder."""

    @classmethod
    def suits(cls, actor: Occupant, door: Door) -> bool:
        pickable = door.row.state == Exit.State.LOCKED and not door.row.sealed_by and carries(actor, THIEVES_TOOLS)
        return pickable and not economy.obstacle(actor, economy.handiwork_takes(actor))

    def run(self, turn: Turn) -> None:
        actor, door = self.named(turn)
        _check_locked(door)
        if not carries(actor, THIEVES_TOOLS):
            actor.refuse("no_tools", "That takes thieves' tools.")
        if door.row.sealed_by:
            actor.refuse("locked", "It is held shut by magic, which no pick will move.")
        if not fight_of(actor):
            gates.check(turn, replace(DEED, minutes=ways.PICK_MINUTES))
        locks.approach(turn, actor, door)
        economy.spend(turn, actor, economy.handiwork_takes(actor))
        turn.push(Picking(room=actor.scene.id, character=actor.id, exit=door.row.id))


@command("force_door", costs=DEED)
class ForceDoor(AtAnExit):
    """Break a locked exit open with Athletics. A crowbar helps. It is loud, and failing badly hurts."""

    @classmethod
    def suits(cls, actor: Occupant, door: Door) -> bool:
        return door.row.state == Exit.State.LOCKED and not economy.obstacle(actor, "action")

    def run(self, turn: Turn) -> None:
        actor, door = self.named(turn)
        _check_locked(door)
        locks.approach(turn, actor, door)
        economy.spend(turn, actor, "action")
        turn.push(Forcing(room=actor.scene.id, character=actor.id, exit=door.row.id))
