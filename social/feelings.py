from campaigns.turn import Turn
from rules import regard
from social.events import RegardChanged
from social.models import RegardChange, Relationship
from world.scene import Occupant


def between(turn: Turn, npc_id: str, toward_id: str) -> Relationship:
    """The stored feeling, or the unsaved one that everybody starts with."""
    stored = turn.fetch(Relationship.objects.filter(npc=npc_id, toward=toward_id))
    return stored[0] if stored else Relationship(npc_id=npc_id, toward_id=toward_id)


def record(turn: Turn, feeling: Relationship, change: int, cause: str) -> None:
    feeling.regard += change
    turn.save(feeling)
    turn.save(RegardChange(relationship_id=feeling.id, change=change, cause=cause, at=turn.clock.seconds))


def shift(turn: Turn, npc: Occupant, toward: Occupant, change: int, cause: str, *, by_talk: bool) -> None:
    """Move an NPC's regard for something that they perceived. The other notices only if they can see them."""
    feeling, today = between(turn, npc.id, toward.id), turn.clock.day
    gained = feeling.gained if feeling.day == today else 0
    before = feeling.regard
    change = regard.shift(before, change, gained, capped=by_talk)
    if not change:
        return
    if by_talk and change > 0:
        feeling.day, feeling.gained = today, gained + change
    record(turn, feeling, change, cause)
    turn.refresh([toward.id], "people")
    event = RegardChanged(npc=npc.who, toward=toward.who, before=before, after=feeling.regard, cause=cause)
    npc.scene.emit(turn, event, [npc, toward] if toward.sees(npc) else [npc])
