"""Changing where someone stands in a fight. Each function says whether it changed anything, and none refuses."""

from campaigns.turn import Turn
from combat.economy import place_of
from combat.fight import Fight, save_in_view, stance
from combat.manifest import Stance
from combat.models import Combatant
from combat.sides.events import Escaped, Resumed, SideChanged, StanceChanged, Surrendered
from rules.grid import CELL_FEET, Cell, feet
from world import presence, stage
from world.doors import Door
from world.models import Exit
from world.scene import Occupant
from world.ways import locks


def _stand(turn: Turn, own: Combatant, standing: str) -> None:
    own.standing = standing
    save_in_view(turn, own)


def surrender(turn: Turn, who: Occupant) -> bool:
    own = place_of(who)
    if own is None or not own.fighting or not who.up:
        return False
    _stand(turn, own, Combatant.Standing.SURRENDERED)
    who.show(turn, Surrendered(room=who.scene.id, who=who.who))
    return True


def resume(turn: Turn, who: Occupant) -> bool:
    """Someone who has surrendered takes up arms again."""
    own = place_of(who)
    if own is None or not own.surrendered or who.dead:
        return False
    _stand(turn, own, Combatant.Standing.FIGHTING)
    who.show(turn, Resumed(room=who.scene.id, who=who.who))
    return True


def usable_exits(who: Occupant) -> list[Door]:
    """The nearest first."""
    doors = (each for each in locks.known_doors(who) if not locks.bars(who, each))
    return sorted(doors, key=lambda each: feet(who.at, each.at))


def way_out(who: Occupant) -> list[Cell]:
    """The cells from which someone can get away: beside an exit that they can use, or with none the map's edge."""
    grid = who.scene.grid
    if doors := usable_exits(who):
        return [cell for door in doors for cell in grid.within(door.at, CELL_FEET)]
    across = [(x, y) for x in range(grid.width) for y in (0, grid.height - 1)]
    down = [(x, y) for y in range(grid.height) for x in (0, grid.width - 1)]
    return list(filter(grid.holds, dict.fromkeys([*across, *down])))


def escape(turn: Turn, who: Occupant) -> bool:
    """At once, by the nearest exit or off the map. A hero is never offstage, and so keeps clear where they are."""
    own = place_of(who)
    if own is None or not who.up:
        return False
    door = next(iter(usable_exits(who)), None)
    beyond = stage.scene(turn, door.beyond) if door and door.beyond else None
    if beyond and beyond.grid.nearest_free(beyond.grid.edge("up"), beyond.taken()) is None:
        beyond = None
    direction = door.direction if door and (beyond or not who.row.playable) else None
    _stand(turn, own, Combatant.Standing.FLED)
    who.show(turn, Escaped(room=who.scene.id, who=who.who, direction=direction))
    if door and beyond:
        if door.row.state != Exit.State.OPEN:
            door.row.state, door.row.sealed_by = Exit.State.OPEN, ""
            turn.save(door.row)
            for scene in who.scene, beyond:
                scene.refresh(turn, "room", "map")
        presence.leave(turn, who, direction)
        presence.enter(turn, who.row, beyond, door.far_side.at, door.far_side.direction)
    elif not who.row.playable:
        presence.leave(turn, who, direction)
    return True


def sides_of(fight: Fight) -> list[str]:
    held = (side for each in fight.combatants for side in (each.side, each.allegiance))
    return list(dict.fromkeys([*held, *(side for relation in fight.row.relations for side in relation[:2])]))


def change_side(turn: Turn, who: Occupant, side: str, kind: type[SideChanged] = SideChanged) -> bool:
    """Someone takes a side for good, which they fight for even if they had surrendered."""
    own = place_of(who)
    if own is None or who.dead or own.allegiance == side:
        return False
    if own.home_side:
        # A domination outlasts the change of heart, which shows when it ends.
        own.home_side = side
    else:
        own.side = side
    _stand(turn, own, Combatant.Standing.FIGHTING)
    who.show(turn, kind(room=who.scene.id, who=who.who, side=side))
    return True


def set_stance(turn: Turn, fight: Fight, side: str, other: str, to: Stance) -> bool:
    """It is told to those who can see someone of each side, and takes the place of what was stated before."""
    if side == other or stance(fight.row, side, other) == to:
        return False
    fight.row.relations = [*fight.row.relations, [side, other, to]]
    turn.save(fight.row)
    scene = fight.scene
    camps = [[body for each, body in fight.standing() if each.side == name] for name in (side, other)]
    told = [each for each in scene.witnesses(*camps[0]) if any(map(each.sees, camps[1]))]
    firsts = tuple(camp[0].who for camp in camps if camp)
    scene.emit(turn, StanceChanged(room=scene.id, sides=(side, other), stance=to, firsts=firsts), told)
    for each in fight.combatants:
        if each.side in (side, other):
            turn.refresh(each.seen_by, "encounter")
    return True
