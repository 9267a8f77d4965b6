from statistics import fmean
from typing import Any, get_args

from django.db.models import Q

from campaigns.viewers import Viewer
from campaigns.views import view
from characters import creatures
from characters.creatures import Creature
from characters.models import Character
from rules import regard
from rules.emotions import NATURES, strongest_first
from social import feelings
from social.hearts import bearing, emotions, reasons
from social.models import Relationship
from world import knowledge, script, stage
from world.lore import portraits
from world.models import Knowledge, Room
from world.scene import Occupant
from world.story.rows import time_of


@view("people")
def people(viewer: Viewer) -> dict[str, Any]:
    """The NPCs that the viewer's character has met, each as they last seemed. The DM reads how they are, and why."""
    hero = creatures.lookup(viewer, viewer.character_id or "")
    if hero is None:
        return {"people": _portrayed(viewer, _to_the_party(viewer)) if viewer.omniscient else []}
    bodies = {each.id if viewer.omniscient else each.id_to(hero.id): each for each in stage.in_sight(viewer)}
    known = knowledge.acquaintances(viewer, hero.id, bodies.values())
    npcs = [bodies.get(each.id, each) for each in known if each.id != hero.id and not each.row.playable]
    seen = {each.id: each.scene.room for each in bodies.values()}
    emotions.preload(viewer, (npc.id for npc in npcs if viewer.is_dm or npc.id in seen))
    _preload(viewer, npcs, [hero])
    own = {npc.id: feelings.between(viewer, npc.id, hero.id) for npc in npcs}
    elsewhere = {each.seen_in_id for npc, each in own.items() if npc not in bodies and each.seen_in_id}
    rooms = {each.id: each.name for each in viewer.fetch(Room.objects.filter(id__in=elsewhere))}
    why = reasons.why([feelings.held(npc, hero).id for npc in npcs]) if viewer.is_dm else {}
    listed = []
    for npc in npcs:
        here = seen[npc.id] if isinstance(npc, Occupant) else None
        person = _as_seen(npc, hero, here.name) if here else _as_remembered(npc, hero, own[npc.id], rooms)
        listed.append(_named(viewer, npc) | person | (_in_truth(npc, hero, why) if viewer.is_dm else {}))
    return {"people": _portrayed(viewer, listed, [portraits.taken_for(viewer, npc) for npc in npcs])}


def _portrayed(viewer: Viewer, people: list[dict[str, Any]], ids: list[str] | None = None) -> list[dict[str, Any]]:
    """`ids` are those of whom each is taken for, where that may not be who they are."""
    ids = ids or [each["id"] for each in people]
    faces = portraits.of(viewer, ids)
    return [each | {"portrait": faces.get(taken)} for each, taken in zip(people, ids, strict=True)]


def _preload(viewer: Viewer, npcs: list[Creature], heroes: list[Creature]) -> None:
    pairs = ((npc.id, each.id) for npc in npcs for hero in heroes for each in (hero, feelings.whom(npc, hero)))
    feelings.preload_pairs(viewer, pairs)


def _named(viewer: Viewer, npc: Creature) -> dict[str, Any]:
    return {"id": npc.id, "label": knowledge.label(viewer, npc.who)}


def _to_the_party(viewer: Viewer) -> list[dict[str, Any]]:
    """For a DM who looks as no one: those in the room and those whom any hero has met, with their regard for each."""
    heroes, here = script.heroes(viewer), {each.id for each in stage.in_sight(viewer)}
    met = Knowledge.objects.filter(kind=Knowledge.Kind.MET, character__in=[each.id for each in heroes])
    rows = Character.objects.filter(Q(id__in=here) | Q(id__in=met.values("subject")))
    npcs = creatures.wrap(viewer, viewer.fetch(rows.filter(playable=False, unnamed=False, guise_of="")))
    emotions.preload(viewer, (each.id for each in npcs))
    _preload(viewer, npcs, [*heroes])
    why = reasons.why([feelings.held(npc, hero).id for npc in npcs for hero in heroes])
    listed = []
    for npc in npcs:
        toward = [{"id": hero.id, "name": hero.row.name, **_felt(npc, hero, why)} for hero in heroes]
        mean = round(fmean(each["regard"] for each in toward)) if toward else regard.START
        felt = [reasons.emotion(each) for each in emotions.of(npc)]
        person = {"attitude": regard.band(mean), "regard": mean, "here": npc.id in here, "emotions": felt}
        listed.append(_named(viewer, npc) | person | {"toward": toward})
    return listed


def _history(feeling: Relationship, *, everything: bool) -> dict[str, Any]:
    known = (each for each in feeling.milestones if everything or each["known"])
    return {
        "familiarity": regard.familiarity(max(feeling.meetings, 1)),
        "milestones": [{"kind": each["kind"], "when": time_of(each["at"])} for each in known],
    }


def _as_seen(npc: Creature, hero: Creature, room: str) -> dict[str, Any]:
    manner = bearing.manner(npc, hero)
    return {
        "attitude": manner.band,
        "manner": manner.manner,
        "seems": bearing.seems(npc, hero),
        "romance": manner.romance or None,
        **_history(feelings.held(npc, hero), everything=True),
        "here": True,
        "last_seen": {"room": room, "when": None},
    }


def _as_remembered(npc: Creature, hero: Creature, feeling: Relationship, rooms: dict[str, str]) -> dict[str, Any]:
    shown = feeling.regard if feeling.last_shown is None else feeling.last_shown
    seemed, room = strongest_first(feeling.seemed), rooms.get(feeling.seen_in_id or "")
    return {
        "attitude": regard.band(shown),
        "manner": NATURES[seemed[0]].manner if seemed else regard.manner(shown),
        "seems": seemed,
        "romance": feeling.romance_shown if feeling.romance_shown and bearing.may_love(npc, hero) else None,
        **_history(feeling, everything=False),
        "here": False,
        "last_seen": {"room": room, "when": time_of(feeling.seen_at or 0)} if room else None,
    }


def _felt(npc: Creature, hero: Creature, why: dict[str, list[dict[str, Any]]]) -> dict[str, Any]:
    feeling, felt, taken_for = feelings.held(npc, hero), feelings.regard_of(npc, hero), feelings.whom(npc, hero)
    notes = [(f"{change:+}", cause, "until they meet") for cause, change in feelings.colouring(feeling, npc, taken_for)]
    if feelings.plays_a_part(npc, hero):
        notes.append((str(feelings.regard_of(npc, taken_for, heard=True)), "is their true regard", "behind the guise"))
    passing = [{"what": what, "cause": cause, "when": when} for what, cause, when in notes]
    return {"attitude": regard.band(felt), "regard": felt, "why": [*passing, *why.get(feeling.id, [])]}


def _in_truth(npc: Creature, hero: Creature, why: dict[str, list[dict[str, Any]]]) -> dict[str, Any]:
    feeling = feelings.held(npc, hero)
    return {
        **_felt(npc, hero, why),
        "romance": bearing.romance_of(npc, hero) or None,
        **_history(feeling, everything=True),
        "meetings": feeling.meetings,
        "standing": bearing.standing(npc, hero),
        "betrayed": feeling.betrayed,
        "ratings": {quality: getattr(feeling, quality) for quality in get_args(regard.Quality)},
        "marks": feeling.marks,
        "emotions": [reasons.emotion(each) for each in emotions.of(npc)],
    }
