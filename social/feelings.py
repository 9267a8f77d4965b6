"""The stored feeling of one character for another, and how its regard moves."""

from collections.abc import Callable, Iterable, Mapping

from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters.creatures import Creature
from rules import regard, romance
from social.events import RegardChanged
from social.models import RegardChange, Relationship
from world import stage
from world.story import cues

CUE = "regard"

# Each gives whom an onlooker takes someone for, if that is somebody else.
GUISES: list[Callable[[Creature, Creature], Creature | None]] = []
# Each gives what colours an NPC's view of someone whom they have never met: causes, with their changes of regard.
FIRST_IMPRESSIONS: list[Callable[[Creature, Creature], Iterable[tuple[str, int]]]] = []


def whom(npc: Creature, toward: Creature) -> Creature:
    """Whom an NPC believes that they are dealing with. What they see done, they hold against that one."""
    return next(filter(None, (guise(npc, toward) for guise in GUISES)), toward)


def _known(viewer: Viewer) -> dict[tuple[str, str], Relationship]:
    return {}


def preload_pairs(viewer: Viewer, pairs: Iterable[tuple[str, str]]) -> None:
    """Load what the first of each pair feels for the second, in one query."""
    known = viewer.once(_known)
    if missing := set(pairs) - known.keys():
        npcs, towards = map(set, zip(*missing, strict=True))
        rows = viewer.fetch(Relationship.objects.filter(npc__in=npcs, toward__in=towards))
        known |= {(row.npc_id, row.toward_id): row for row in rows}
        for npc, toward in missing - known.keys():
            known[npc, toward] = Relationship(npc_id=npc, toward_id=toward, stranger=True)


def preload(viewer: Viewer, npcs: Iterable[str], towards: Iterable[str]) -> None:
    towards = set(towards)
    preload_pairs(viewer, ((npc, toward) for npc in npcs for toward in towards))


def between(viewer: Viewer, npc_id: str, toward_id: str) -> Relationship:
    """The stored feeling, or the unsaved one that everybody starts with. No guise is allowed for."""
    preload_pairs(viewer, [(npc_id, toward_id)])
    return viewer.once(_known)[npc_id, toward_id]


def plays_a_part(npc: Creature, toward: Creature) -> bool:
    """An NPC whose guise takes a hero in shows only what that guise would feel, and privately feels it too."""
    return toward.row.playable and npc.fools(toward.id)


def held(npc: Creature, toward: Creature, *, heard: bool = False) -> Relationship:
    """What an NPC shows to whoever they take someone to be, or feels for the very one that they have `heard` of."""
    if heard:
        return between(npc.viewer, npc.id, toward.id)
    return between(npc.viewer, npc.id_to(toward.id) if toward.row.playable else npc.id, whom(npc, toward).id)


def colouring(feeling: Relationship, npc: Creature, toward: Creature) -> list[tuple[str, int]]:
    """What is added to a stranger's regard. A guise has heard nothing."""
    if not feeling.stranger or feeling.npc_id != npc.id:
        return []
    return [(cause, change) for colour in FIRST_IMPRESSIONS for cause, change in colour(npc, toward) if change]


def regard_of(npc: Creature, toward: Creature, *, heard: bool = False) -> int:
    feeling = held(npc, toward, heard=heard)
    colour = sum(change for _, change in colouring(feeling, npc, toward if heard else whom(npc, toward)))
    return feeling.regard + regard.shift(feeling.regard, colour, 0, capped=False, betrayed=feeling.betrayed)


def face_to_face(viewer: Viewer, npc_id: str, toward_id: str) -> bool:
    toward = stage.occupant(viewer, toward_id)
    npc = toward.scene.get(npc_id) if toward else None
    return bool(toward and npc and toward.sees(npc))


def store(turn: Turn, feeling: Relationship) -> None:
    turn.once(_known)[feeling.npc_id, feeling.toward_id] = turn.save(feeling)


def reach(turn: Turn, feeling: Relationship, kind: regard.Milestone, cause: str, *, known: bool) -> None:
    """Only a betrayal, and its amends, can happen twice."""
    if kind in ("betrayal", "redemption") or all(each["kind"] != kind for each in feeling.milestones):
        milestone = {"kind": kind, "at": turn.clock.seconds, "cause": cause, "known": known}
        feeling.milestones = [*feeling.milestones, milestone]
        store(turn, feeling)


def record(turn: Turn, feeling: Relationship, change: int, cause: str, *, seen: bool) -> None:
    """Apply a change that is within bounds. Unless it is `seen`, the other goes on believing what they last saw."""
    if seen:
        feeling.last_shown = None
    elif feeling.last_shown is None:
        feeling.last_shown = feeling.regard
    feeling.regard += change
    feeling.romance = romance.sustained(feeling.romance, feeling.regard)
    store(turn, feeling)
    turn.save(RegardChange(relationship_id=feeling.id, change=change, cause=cause, at=turn.clock.seconds))
    if not feeling.stranger and regard.are_friends(feeling.regard, feeling.meetings):
        reach(turn, feeling, "friendship", cause, known=seen)


def acquaint(turn: Turn, npc: Creature, toward: Creature, *, seen: bool) -> None:
    """A stranger's reputation becomes part of the NPC's own feeling, and from then on moves it no more."""
    feeling = held(npc, toward)
    if feeling.stranger:
        for cause, colour in colouring(feeling, npc, whom(npc, toward)):
            if change := regard.shift(feeling.regard, colour, 0, capped=False, betrayed=feeling.betrayed):
                record(turn, feeling, change, cause, seen=seen)
        feeling.stranger = False
        store(turn, feeling)


def _paced(turn: Turn, feeling: Relationship, change: int, *, by_talk: bool) -> int:
    """The change that really applies. A gain by talk is counted against the day's."""
    today = turn.clock.day
    gained = feeling.gained if feeling.day == today else 0
    change = regard.shift(feeling.regard, change, gained, capped=by_talk, betrayed=feeling.betrayed)
    if by_talk and change > 0:
        feeling.day, feeling.gained = today, gained + change
    return change


def shift(
    turn: Turn,
    npc: Creature,
    toward: Creature,
    change: int,
    cause: str,
    *,
    by_talk: bool = False,
    heard: bool = False,
    obvious: bool = False,
) -> int:
    """Move an NPC's regard, and return by how much. The other is told if they see them, unless it is `obvious`."""
    if npc.row.playable or npc == toward:
        return 0
    if change and not heard and plays_a_part(npc, toward):
        shift_many(turn, [(npc.id, whom(npc, toward).id, change, cause)], by_talk=by_talk)
    feeling, seen = held(npc, toward, heard=heard), face_to_face(turn, npc.id, toward.id)
    if seen and not heard:
        acquaint(turn, npc, toward, seen=True)
        feeling.dealings = True
        store(turn, feeling)
    before = feeling.regard
    if not (change := _paced(turn, feeling, change, by_talk=by_talk)):
        return 0
    seen = seen and feeling is held(npc, toward)
    record(turn, feeling, change, cause, seen=seen)
    cues.stir(turn, CUE)
    if seen and obvious:
        turn.refresh([toward.id], *RegardChanged.stale)
    event = RegardChanged(npc=npc.who, toward=toward.who, before=before, after=feeling.regard, cause=cause)
    present = [
        body for each in ([npc, toward] if seen and not obvious else [npc]) if (body := stage.occupant(turn, each.id))
    ]
    turn.emit(event, [each.eye(event) for each in present], place=present[0].scene.id if present else "")
    return change


def shift_many(turn: Turn, changes: Iterable[tuple[str, str, int, str]], *, by_talk: bool = False) -> None:
    """For news that reaches many: each is an NPC's id, the id of whom it is about, a change and its cause.

    It takes one query however many there are, and makes no entries.
    """
    changes = [each for each in changes if each[0] != each[1]]
    preload_pairs(turn, ((npc, toward) for npc, toward, _, _ in changes))
    for npc, toward, change, cause in changes:
        feeling = between(turn, npc, toward)
        if applied := _paced(turn, feeling, change, by_talk=by_talk):
            record(turn, feeling, applied, cause, seen=False)
    if changes:
        _refresh_those_watching(turn, changes)
        cues.stir(turn, CUE)


def _refresh_those_watching(turn: Turn, changes: Iterable[tuple[str, str, int, str]]) -> None:
    """Only someone who is with the NPC can tell, and a stale view would hint at it to anyone else."""
    seated = {each for seat in turn.seats for each in seat.characters}
    bodies = {each: stage.occupant(turn, each) for each in seated.intersection(toward for _, toward, _, _ in changes)}
    beside = {toward for npc, toward, _, _ in changes if (body := bodies.get(toward)) and body.scene.get(npc)}
    turn.refresh(beside, "people")


def is_fresh(turn: Turn, feeling: Relationship, deed: str, seconds: int) -> bool:
    """Whether a deed counts, which it does once in so long."""
    now = turn.clock.seconds
    running: Mapping[str, int] = {each: ends for each, ends in feeling.lately.items() if ends > now}
    if deed in running:
        return False
    feeling.lately = {**running, deed: now + seconds}
    store(turn, feeling)
    return True
