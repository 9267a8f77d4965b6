"""Reading and moving what NPCs feel."""

from collections.abc import Iterable

from campaigns.happenings import reacts
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters.creatures import Creature
from rules import regard
from social.events import RegardChanged
from social.models import RegardChange, Relationship
from world import stage
from world.events import Arrived, Moved
from world.story import cues

CUE = "regard"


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


def _face_to_face(turn: Turn, npc_id: str, toward_id: str) -> bool:
    toward = stage.occupant(turn, toward_id)
    npc = toward.scene.get(npc_id) if toward else None
    return bool(toward and npc and toward.sees(npc))


def record(turn: Turn, feeling: Relationship, change: int, cause: str) -> None:
    if _face_to_face(turn, feeling.npc_id, feeling.toward_id):
        feeling.last_shown = None
    elif feeling.last_shown is None:
        feeling.last_shown = feeling.regard
    feeling.regard += change
    turn.once(_known)[feeling.npc_id, feeling.toward_id] = turn.save(feeling)
    turn.save(RegardChange(relationship_id=feeling.id, change=change, cause=cause, at=turn.clock.seconds))
    cues.stir(turn, CUE)


def shift(turn: Turn, npc: Creature, toward: Creature, change: int, cause: str, *, by_talk: bool) -> None:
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
    told = [npc, toward] if _face_to_face(turn, npc.id, toward.id) else [npc]
    present = [body for each in told if (body := stage.occupant(turn, each.id))]
    turn.emit(event, [each.eye(event) for each in present], place=present[0].scene.id if present else "")


@reacts(Arrived, Moved)
def show_on_meeting(turn: Turn, event: Arrived | Moved) -> None:
    """What changed behind someone's back shows when they next see the NPC."""
    mover = stage.occupant(turn, event.mover.id)
    people = [each for each in mover.scene.occupants if not each.row.unnamed] if mover else []
    heroes, npcs = ([each.id for each in people if each.row.playable == hero] for hero in (True, False))
    for feeling in turn.fetch(Relationship.objects.filter(npc__in=npcs, toward__in=heroes, last_shown__isnull=False)):
        if _face_to_face(turn, feeling.npc_id, feeling.toward_id):
            feeling.last_shown = None
            turn.save(feeling)
            turn.refresh([feeling.toward_id], "people")
