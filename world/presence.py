"""Putting a character in a room, taking them out, and what they take in on arriving."""

from collections import defaultdict
from collections.abc import Sequence

from campaigns.refusals import Refusal
from campaigns.turn import Turn
from characters import creatures
from characters.creatures import Creature
from characters.models import Character
from rules.grid import Cell
from world import knowledge, stage, walking
from world.events import Arrived, Departed, Departing, Entered, JoinedParty, PassedBy
from world.knowledge import Kind
from world.models import Placement, Room
from world.scene import Occupant, Scene
from world.senses import descriptions, flames, noticing, records, stealth, traces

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
    scene.add(placed)
    if carried := turn.once(flames.in_transit).pop(character.id, (scene, []))[1]:
        flames.store(turn, scene, [*records.flames(scene.room), *carried])
    return placed


def leave(turn: Turn, mover: Occupant, direction: str | None = None, company: Sequence[Occupant] = ()) -> None:
    """Take a character offstage, with any who go along."""
    scene = mover.scene
    meet(turn, scene)
    for each in (mover, *company):
        turn.notify(Departing(character=each.id))
    event = Departed(mover=mover.who, company=tuple(each.who for each in company), room=scene.id, direction=direction)
    eyes = [each.eye(event) for each in scene.witnesses(mover, *company)]
    for each in (mover, *company):
        turn.once(flames.in_transit)[each.id] = scene, flames.take_along(turn, each)
        scene.remove(each)
        turn.delete(each.placement)
        if each.row.playable:
            turn.refresh(None, "party")
    turn.emit(event, eyes, place=scene.id)
    for each in company:
        turn.notify(Departed(mover=each.who, room=scene.id, direction=direction))


def enter(
    turn: Turn,
    character: Character,
    scene: Scene,
    near: Cell | None = None,
    direction: str | None = None,
    *,
    company: Sequence[Character] = (),
    passing: bool = False,
    hidden: int | None = None,
) -> Occupant:
    """Bring a character into a room from wherever they are. `direction` is the side that they come in by.

    `hidden` is a Stealth total with which they slip in.
    """
    if elsewhere := stage.occupant(turn, character.id):
        leave(turn, elsewhere)
    mover, *others = party = [put(turn, each, scene, near) for each in (character, *company)]
    if hidden is not None:
        stealth.set_total(turn, mover, hidden, quietly=True)
    # Those who find the room the same share one event, so that it is narrated once.
    alike: dict[Entered, list[Occupant]] = defaultdict(list)
    for hero in (each for each in party if each.row.playable):
        turn.refresh(None, "party")
        first = not knowledge.knows(turn, hero.id, Kind.EXPLORED, scene.id)
        alike[_sight(turn, hero, party, PassedBy if passing else Entered, first_visit=first)].append(hero)
    for found, (hero, *rest) in alike.items():
        together = {"mover": hero.who, "company": tuple(each.who for each in rest)}
        scene.emit(turn, found.model_copy(update=together), [hero, *rest])
    traces.show(turn, scene, [each for each in party if each.row.playable])
    for each in party:
        take_in(turn, each)
    event = Arrived(mover=mover.who, company=tuple(each.who for each in others), room=scene.id, direction=direction)
    scene.emit(turn, event, [each for each in scene.witnesses(*party) if each not in party])
    for each in others:
        turn.notify(Arrived(mover=each.who, room=scene.id, direction=direction))
    return mover


def shift(turn: Turn, mover: Occupant, near: Cell) -> None:
    """Put someone on another cell of their room, with no walk."""
    scene, watching = mover.scene, walking.onlookers(mover)
    mover.stand_on(turn, scene.grid.nearest_free(near, scene.taken(but=mover)) or mover.at)
    walking.tell_of_move(turn, mover, watching)


def bring_on(turn: Turn, hero: Creature) -> None:
    """A hero who is waiting offstage arrives beside the others, or else at the first room's entrance."""
    living = (stage.occupant(turn, each.id) for each in creatures.heroes(turn) if not each.dead)
    if leader := next(filter(None, living), None):
        enter(turn, hero.row, leader.scene, leader.at)
        turn.notify(JoinedParty(character=hero.id, beside=leader.id))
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
    return looker.scene.room.description if looker.sees_room else TOO_DARK


def look_around(turn: Turn, hero: Occupant, *, first_visit: bool) -> None:
    hero.scene.emit(turn, _sight(turn, hero, [hero], Entered, first_visit=first_visit), [hero])
    traces.show(turn, hero.scene, [hero])


def _sight(turn: Turn, hero: Occupant, party: list[Occupant], kind: type[Entered], *, first_visit: bool) -> Entered:
    scene = hero.scene
    return kind(
        mover=party[0].who,
        title=scene.room.name,
        description=description(hero),
        first_visit=descriptions.behold(turn, hero) or first_visit,
        present=tuple(each.who for each in scene.occupants if each not in party and hero.sees(each) and not each.dead),
        exits=tuple(door.direction for door in scene.doors if door.known_to(turn, hero.id)),
    )


def take_in(turn: Turn, newcomer: Occupant) -> None:
    """Faces are remembered, and a hero learns the room and whatever their passive Perception finds."""
    scene = newcomer.scene
    meet(turn, scene)
    if not newcomer.row.playable:
        return
    knowledge.learn(turn, newcomer.id, Kind.EXPLORED, scene.id)
    descriptions.behold(turn, newcomer)
    noticing.look_about(turn, newcomer)


def meet(turn: Turn, scene: Scene) -> None:
    heroes = [each for each in scene.occupants if each.row.playable]
    people = [each for each in scene.occupants if not each.row.unnamed] if heroes else []
    knowledge.preload(turn, (each.id for each in people))
    for hero in heroes:
        for other in people:
            if other != hero and hero.sees(other):
                knowledge.learn(turn, hero.id, Kind.MET, other.id_to(hero.id))
                if other.row.playable:
                    knowledge.learn(turn, hero.id, Kind.NAME, other.id)
