"""Reading and moving what NPCs feel."""

from collections.abc import Iterable

from campaigns.turn import Turn
from campaigns.viewers import Viewer
from rules import regard
from social.events import RegardChanged
from social.models import RegardChange, Relationship
from world import stage
from world.scene import Occupant


def _known(viewer: Viewer) -> dict[tuple[str, str], Relationship]:
    return {}


def preload(viewer: Viewer, npcs: Iterable[str], towards: Iterable[str]) -> None:
    """Load what each of these NPCs feels for each of those characters, in one query."""
    known, towards = viewer.once(_known), set(towards)
    if missing := {(npc, toward) for npc in npcs for toward in towards} - known.keys():
        rows = viewer.fetch(Relationship.objects.filter(npc__in={npc for npc, _ in missing}, toward__in=towards))
        stored = {(row.npc_id, row.toward_id): row for row in rows}
        known |= {pair: stored.get(pair) or Relationship(npc_id=pair[0], toward_id=pair[1]) for pair in missing}


def between(viewer: Viewer, npc_id: str, toward_id: str) -> Relationship:
    """The stored feeling, or the unsaved one that everybody starts with."""
    preload(viewer, [npc_id], [toward_id])
    return viewer.once(_known)[npc_id, toward_id]


def record(turn: Turn, feeling: Relationship, change: int, cause: str) -> None:
    toward = stage.occupant(turn, feeling.toward_id)
    npc = toward.scene.get(feeling.npc_id) if toward else None
    if toward and npc and toward.sees(npc):
        feeling.last_shown = None
        turn.refresh([toward.id], "people")
    elif feeling.last_shown is None:
        feeling.last_shown = feeling.regard
    feeling.regard += change
    turn.once(_known)[feeling.npc_id, feeling.toward_id] = turn.save(feeling)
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
    event = RegardChanged(npc=npc.who, toward=toward.who, before=before, after=feeling.regard, cause=cause)
    npc.scene.emit(turn, event, [npc, toward] if toward.sees(npc) else [npc])
