"""Putting a character in a room, taking them out, and what they take in on arriving."""

from campaigns.refusals import Refusal
from campaigns.turn import Turn
from characters import creatures
from characters.creatures import Creature
from characters.models import Character
from rules.grid import Cell
from world import knowledge, stage
from world.events import Arrived, Departed, Entered, ExitNoticed
from world.knowledge import Kind
from world.models import Placement, Room
from world.scene import Occupant, Scene

TOO_DARK = "Nothing can be seen here."


def free_cell(scene: Scene, near: Cell | None) -> Cell:
    cell = scene.grid.nearest_free(near or scene.grid.edge("up"), scene.taken())
    if cell is None:
        raise Refusal("no_room", "There is no space left in that room.")
    return cell


def put(turn: Turn, character: Character, scene: Scene, near: Cell | None = None) -> Occupant:
    """Stand an offstage character on the nearest free cell, telling nobody."""
    x, y = free_cell(scene, near)
    placed = Occupant(scene, turn.save(Placement(character=character, room_id=scene.id, x=x, y=y)))
    scene.occupants.append(placed)
    scene.occupants.sort(key=lambda each: each.row.ordinal)
    return placed


def leave(turn: Turn, mover: Occupant, direction: str | None = None) -> None:
    """Take a character offstage."""
    scene = mover.scene
    _meet(turn, scene)
    event = Departed(mover=mover.who, room=scene.id, direction=direction)
    eyes = [each.eye(event) for each in scene.witnesses(mover)]
    scene.occupants.remove(mover)
    turn.delete(mover.placement)
    if mover.row.playable:
        turn.refresh(None, "party")
    turn.emit(event, eyes, place=scene.id)


def enter(
    turn: Turn, character: Character, scene: Scene, near: Cell | None = None, direction: str | None = None
) -> Occupant:
    """Bring a character into a room from wherever they are. `direction` is the side that they come in by."""
    if elsewhere := stage.occupant(turn, character.id):
        leave(turn, elsewhere)
    mover = put(turn, character, scene, near)
    if character.playable:
        turn.refresh(None, "party")
        look_around(turn, mover, first_visit=not knowledge.knows(turn, mover.id, Kind.EXPLORED, scene.id))
    take_in(turn, mover)
    others = [each for each in scene.witnesses(mover) if each != mover]
    scene.emit(turn, Arrived(mover=mover.who, room=scene.id, direction=direction), others)
    return mover


def bring_on(turn: Turn, hero: Creature) -> None:
    """A hero who is waiting offstage arrives beside the others, or else at the first room's entrance."""
    living = (stage.occupant(turn, each.id) for each in creatures.heroes(turn) if not each.dead)
    if leader := next(filter(None, living), None):
        enter(turn, hero.row, leader.scene, leader.at)
        return
    room = Room.objects.filter(campaign=turn.campaign).first()
    if room is None:
        raise Refusal("no_room", "This campaign has no room yet.")
    enter(
        turn, hero.row, stage.any_room(turn, room.id), (room.entrance[0], room.entrance[1]) if room.entrance else None
    )


def call_up(turn: Turn, ref: str) -> Occupant:
    """Anyone that the DM names. Naming a hero who is waiting offstage brings them on."""
    named = creatures.find(turn, ref)
    if named.row.playable and not named.dead and stage.occupant(turn, named.id) is None:
        bring_on(turn, named)
    return stage.anyone(turn, named.id)


def description(looker: Occupant) -> str:
    return looker.scene.room.description if looker.sees_cell(looker.at) else TOO_DARK


def look_around(turn: Turn, hero: Occupant, *, first_visit: bool) -> None:
    scene = hero.scene
    event = Entered(
        mover=hero.who,
        title=scene.room.name,
        description=description(hero),
        first_visit=first_visit,
        present=tuple(each.who for each in scene.occupants if each != hero and hero.sees(each) and not each.dead),
        exits=tuple(door.direction for door in scene.doors if door.known_to(turn, hero.id)),
    )
    scene.emit(turn, event, [hero])


def take_in(turn: Turn, newcomer: Occupant) -> None:
    """Faces are remembered, and a hero learns the room and whatever their passive Perception finds."""
    scene = newcomer.scene
    _meet(turn, scene)
    if not newcomer.row.playable:
        return
    knowledge.learn(turn, newcomer.id, Kind.EXPLORED, scene.id)
    for door in scene.doors:
        noticed = door.row.hidden and newcomer.sees_cell(door.at) and newcomer.sheet.passive_perception >= door.row.dc
        if noticed and knowledge.learn(turn, newcomer.id, Kind.EXIT, door.row.id):
            scene.emit(turn, ExitNoticed(finder=newcomer.who, direction=door.direction), [newcomer])


def _meet(turn: Turn, scene: Scene) -> None:
    heroes = [each for each in scene.occupants if each.row.playable]
    people = [each for each in scene.occupants if not each.row.unnamed] if heroes else []
    knowledge.preload(turn, (each.id for each in people))
    for hero in heroes:
        for other in people:
            if other != hero and hero.sees(other):
                knowledge.learn(turn, hero.id, Kind.MET, other.id)
                if other.row.playable:
                    knowledge.learn(turn, hero.id, Kind.NAME, other.id)
