"""What a room looks like. Once a player has seen that, only the DM changes it."""

from campaigns.turn import Turn
from world import knowledge
from world.knowledge import Kind
from world.scene import Occupant


def behold(turn: Turn, hero: Occupant) -> bool:
    """Note that a hero sees their room, if they do, and say whether it is for the first time."""
    room = hero.scene.room
    if not hero.sees_room:
        return False
    if not room.frozen and turn.seat_of(hero.id):
        room.frozen = True
        turn.save(room)
    return knowledge.learn(turn, hero.id, Kind.FOUND, room.id)
