"""Reaching an exit, and opening, shutting, locking and unlocking it."""

from campaigns.refusals import Refusal
from campaigns.steps import Step
from campaigns.turn import Turn
from rules.grid import CELL_FEET, Cell
from rules.grid import feet as feet_between
from world import knowledge, stage, walking
from world.doors import Door
from world.events import UsingExit
from world.knowledge import Kind
from world.models import Exit
from world.scene import Occupant, Scene
from world.ways.events import Banged, DoorMoved, Revealed

AFTER = {
    "open": Exit.State.OPEN,
    "force": Exit.State.OPEN,
    "close": Exit.State.CLOSED,
    "unlock": Exit.State.CLOSED,
    "lock": Exit.State.LOCKED,
    "seal": Exit.State.LOCKED,
}
# From how far someone may push through a crowd at an exit.
CROWD_FEET = 15


def known_doors(who: Occupant) -> list[Door]:
    return [door for door in who.scene.doors if door.known_to(who.viewer, who.id)]


def has_key(who: Occupant, door: Door) -> bool:
    return bool(door.row.lock_key and door.key_among(who.items))


def bars(who: Occupant, door: Door) -> bool:
    """Whether a lock keeps someone out. A sealed one yields to its sealer, and to no key."""
    if door.row.state != Exit.State.LOCKED:
        return False
    kept_out = who.id != door.row.sealed_by if door.row.sealed_by else not has_key(who, door)
    return kept_out and not who.excused("locked")


def check_passable(who: Occupant, door: Door) -> None:
    if bars(who, door):
        raise Refusal("locked", "It is held shut by magic." if door.row.sealed_by else "It is locked.")


def check_whole(door: Door) -> None:
    if door.row.broken:
        raise Refusal("broken", "It has been broken open, and will not shut.")


def _beside(who: Occupant, door: Door) -> list[Cell]:
    """The cells from which they can use it. Outside a fight, a crowd in the doorway lets them by."""
    grid, taken = who.scene.grid, who.sees_taken()
    rings = (grid.reachable(door.at, feet) for feet in range(2 * CELL_FEET, CROWD_FEET + 1, CELL_FEET))
    adjacent = grid.within(door.at, CELL_FEET)
    if who.at in adjacent or not taken.issuperset(adjacent) or walking.fight_is_on(who.scene):
        return adjacent
    return next((ring for ring in rings if not taken.issuperset(ring)), adjacent)


def approach(turn: Turn, who: Occupant, door: Door, *, quiet: bool = False) -> None:
    """Push the walk to an exit, or refuse it."""
    walking.set_off(turn, who, _beside(who, door), to_an_exit=True, quiet=quiet)


def at_hand(who: Occupant | None, exit_id: str) -> Door | None:
    door = next((door for door in who.scene.doors if door.row.id == exit_id), None) if who else None
    return door if who and door and who.can_act and who.at in _beside(who, door) else None


def sides(turn: Turn, scene: Scene, door: Door) -> list[tuple[Scene, Door]]:
    beyond = stage.scene(turn, door.beyond) if door.beyond else None
    return [(scene, door), *([(beyond, door.far_side)] if beyond else [])]


def change(turn: Turn, scene: Scene, door: Door, deed: str, by: Occupant | None = None) -> None:
    """Do one of `AFTER` to an exit, and tell those on either side who see it."""
    door.row.state = AFTER[deed]
    if door.row.state != Exit.State.LOCKED:
        door.row.sealed_by = ""
    turn.save(door.row)
    if by:
        give_away(turn, door, by)
    for room, side in sides(turn, scene, door):
        aware = [each for each in room.occupants if side.known_to(turn, each.id)]
        turn.refresh([each.id for each in aware], "room", "map")
        who = by.who if by and room is scene else None
        told = [each for each in aware if each == by or each.sees_cell(side.at)]
        if told or room is scene:
            room.emit(turn, DoorMoved(by=who, exit=door.row.id, called=side.called, deed=deed, state=AFTER[deed]), told)


def give_away(turn: Turn, door: Door, *users: Occupant) -> None:
    """A hidden exit is no secret from those who see it used."""
    for each in users[0].scene.witnesses(*users) if door.row.hidden else ():
        if knowledge.learn(turn, each.id, Kind.EXIT, door.row.id):
            turn.refresh([each.id], "room", "map")


def lay_bare(turn: Turn, scene: Scene, door: Door) -> None:
    """Make a hidden exit plain to everyone, from both sides."""
    if not door.row.hidden:
        return
    for room, side in sides(turn, scene, door):
        room.refresh(turn, "room", "map")
        if told := [each for each in room.occupants if not side.known_to(turn, each.id) and each.sees_cell(side.at)]:
            room.emit(turn, Revealed(direction=side.direction), told)
    door.row.hidden = False
    turn.save(door.row)


def bang(turn: Turn, door: Door, by: Occupant, *, gave: bool) -> None:
    """Both rooms hear it, whether or not they know of the exit."""
    for room, side in sides(turn, by.scene, door):
        hearers = [each for each in room.occupants if _hears(each) and not each.sees(by)]
        for direction in side.direction, None:
            if told := [each for each in hearers if side.known_to(turn, each.id) == bool(direction)]:
                room.emit(turn, Banged(direction=direction, gave=gave), told)


def _hears(who: Occupant) -> bool:
    return who.aware and "deafened" not in who.conditions and not who.under("silenced")


class Swing(Step, frozen=True):
    """Open or close an exit, unlocking it first if need be."""

    character: str
    exit: str
    opened: bool

    def run(self, turn: Turn) -> None:
        who = stage.occupant(turn, self.character)
        door = at_hand(who, self.exit)
        if not who or not door or (door.row.state == Exit.State.OPEN) == self.opened or door.row.broken:
            return
        if self.opened and (bars(who, door) or turn.notify(UsingExit(character=who.id, exit=self.exit))):
            return
        if door.row.state == Exit.State.LOCKED:
            change(turn, who.scene, door, "unlock", who)
        change(turn, who.scene, door, "open" if self.opened else "close", who)


class TurnKey(Step, frozen=True):
    character: str
    exit: str

    def run(self, turn: Turn) -> None:
        who = stage.occupant(turn, self.character)
        door = at_hand(who, self.exit)
        if who and door and door.row.state != Exit.State.LOCKED and not door.row.broken and has_key(who, door):
            change(turn, who.scene, door, "lock", who)


def _nearest(caster: Occupant, feet: int, doors: list[Door]) -> Door | None:
    near = (door for door in doors if feet_between(caster.at, door.at) <= feet)
    return min(near, key=lambda door: feet_between(caster.at, door.at), default=None)


def knockable(caster: Occupant, feet: int) -> Door | None:
    locked = [door for door in known_doors(caster) if door.row.state == Exit.State.LOCKED and caster.sees_cell(door.at)]
    return _nearest(caster, feet, locked)


def sealable(caster: Occupant, feet: int) -> Door | None:
    shut = [door for door in known_doors(caster) if door.row.state != Exit.State.OPEN and not door.row.sealed_by]
    return _nearest(caster, feet, shut)


def knock(turn: Turn, caster: Occupant, feet: int) -> bool:
    """Undo the nearest lock in sight, magical or not, with a noise that both rooms hear."""
    if door := knockable(caster, feet):
        change(turn, caster.scene, door, "unlock", caster)
        bang(turn, door, caster, gave=False)
    return door is not None


def seal(turn: Turn, caster: Occupant, feet: int) -> bool:
    """Lock the nearest shut exit against keys and picks, until its sealer opens it."""
    if door := sealable(caster, feet):
        door.row.sealed_by = caster.id
        change(turn, caster.scene, door, "seal", caster)
    return door is not None
