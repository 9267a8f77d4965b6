"""A hero who joins a game that is under way: how strong they are, where they arrive, and what they take over."""

from collections.abc import Callable
from typing import Any

from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import catching_up, creatures, levelling
from characters.creatures import Creature
from characters.homebrew import library_of
from rules.grid import Cell
from world import knowledge, presence, stage
from world.companions import membership, roster
from world.editing import checks
from world.events import JoinedParty
from world.knowledge import Kind
from world.models import Room
from world.scene import Occupant, Scene
from world.ways import following
from world.ways.bearings import Chart

# Each says whether a fight is on in a room, or waits there for the heroes to come back.
DANGERS: list[Callable[[Scene], bool]] = []
# Each gives a cell near someone that is out of harm's way, if there is any harm to be out of.
SHELTERS: list[Callable[[Occupant], Cell | None]] = []


def party(viewer: Viewer) -> list[Creature]:
    """The living heroes whom someone plays, or with none, the dead."""
    seated = [each for each in creatures.heroes(viewer) if viewer.seat_of(each.id)]
    return [each for each in seated if not each.dead] or seated


def is_late(turn: Turn, hero: Creature) -> bool:
    """They wait offstage, or still stand where the story began while the party has moved on."""
    body, others = stage.occupant(turn, hero.id), party(turn)
    if body is None or not others:
        return bool(others)
    first = Room.objects.filter(campaign=turn.campaign).first()
    untouched = body.up and not hero.row.xp and body.scene.room == first and not _travelled(hero)
    return untouched and not _unsafe(body.scene) and any(each.row.xp or _travelled(each) for each in others)


def _travelled(hero: Creature) -> bool:
    return len(knowledge.subjects(hero.viewer, hero.id, Kind.EXPLORED)) > 1


def _unsafe(scene: Scene) -> bool:
    return any(danger(scene) for danger in DANGERS)


def catch_up(turn: Turn, hero: Creature) -> None:
    """Before they are seated, so that they do not count towards the level that they rise to."""
    others, level = party(turn), levelling.party_level(turn)
    if others and catching_up.raise_to(turn, hero, level):
        catching_up.outfit(turn, hero, others)


def understudies(viewer: Viewer) -> list[dict[str, Any]]:
    """The companions whom a player with no living hero may take, as the `party` view has them."""
    seat = viewer.seat
    if seat is None or seat.is_dm or seat.is_spectator:
        return []
    if any(viewer.controls(each.id) and each.id not in seat.borrowed and not each.dead for each in party(viewer)):
        return []
    free = (each for each in roster.members(viewer) if each["you"] or not each["seat"])
    return [each for each in free if each["kind"] == "companion" and each["life"] not in (None, "dead")]


def promote(turn: Turn, companion: Creature) -> None:
    """A companion becomes a hero. A person takes up a class, and any other creature stays what it is."""
    row, body = companion.row, stage.occupant(turn, companion.id)
    assert body
    checks.not_waiting(turn, body.scene.room)
    membership.release(turn, companion)
    if row.monster and library_of(turn).monster(row.monster).type == "humanoid":
        catching_up.take_up_a_class(turn, companion)
    catch_up(turn, companion)
    row.playable, row.unnamed = True, False
    companion.save(turn)
    presence.take_in(turn, body)


def arrive(turn: Turn, hero: Creature, others: list[Creature]) -> None:
    """Beside one of the others. If they have all fallen, a little way back along their road."""
    bodies = [body for each in others if (body := stage.occupant(turn, each.id))]
    leader = max(bodies, key=lambda each: (each.up, turn.controls(each.id), each.row.died_at or 0), default=None)
    here = stage.occupant(turn, hero.id)
    if leader and here and here.scene is leader.scene:
        presence.look_around(turn, here, first_visit=True)
    elif leader and (leader.up or not (leader.dead or _unsafe(leader.scene))):
        shelter = next(filter(None, (find(leader) for find in SHELTERS)), leader.at)
        body = presence.enter(turn, hero.row, leader.scene, shelter)
        turn.notify(JoinedParty(character=hero.id, beside=leader.id))
        if turn.controls(leader.id) and not following.leader_id(turn, hero.id):
            following.begin(turn, body, leader)
    elif refuge := leader and _refuge(turn, leader):
        presence.enter(turn, hero.row, refuge)
    elif here:
        presence.look_around(turn, here, first_visit=True)
    else:
        presence.bring_on(turn, hero)


def _refuge(turn: Turn, fallen: Occupant) -> Scene | None:
    """The nearest room that they had come through and that holds no fight."""
    chart = Chart(turn, fallen.id)
    nearest = sorted(chart.trips().items(), key=lambda each: each[1].minutes)
    scenes = filter(None, (stage.scene(turn, room) for room, _ in nearest))
    return next((each for each in scenes if not _unsafe(each)), None)


def take_over(turn: Turn, hero: Creature) -> None:
    """The companions of the dead follow them, and they have the map that their player's dead hero made."""
    body = stage.occupant(turn, hero.id)
    assert body
    for row in list(roster.companions(turn).values()):
        follower = stage.occupant(turn, row.character_id)
        if follower and not follower.dead and creatures.find(turn, row.hero_id).dead:
            row.hero_id = hero.id
            membership.amend(turn, row, hero=hero.row.key)
            if follower.up and follower.scene is not body.scene and not _unsafe(body.scene):
                presence.enter(turn, follower.row, body.scene, body.at)
    dead = [each for each in creatures.heroes(turn) if each.dead and turn.controls(each.id)]
    for fallen in sorted(dead, key=lambda each: each.row.died_at or 0)[-1:]:
        chart = Chart(turn, fallen.id)
        knowledge.preload(turn, chart.rooms)
        for room, ways in chart.ways.items():
            knowledge.learn(turn, hero.id, Kind.EXPLORED, room)
            for way in ways:
                if way.door.row.hidden:
                    knowledge.learn(turn, hero.id, Kind.EXIT, way.door.row.id)
                way.door.row.remembered = {hero.id: way.state} | way.door.row.remembered
                turn.save(way.door.row)
