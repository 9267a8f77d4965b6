"""What can be said to whom, how each challenge stands, and keeping both current."""

from collections.abc import Iterable, Iterator
from typing import Any

from campaigns.events import PassingTime
from campaigns.happenings import reacts
from campaigns.steps import Step
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from campaigns.views import ANY, view
from rules import challenges as rules
from rules.time import DAY
from social import tales
from social.events import Spoke
from social.models.requests import Dealing, Motive, Request, Topic
from social.talk import challenges, company, motives, requests, topics
from social.talk.challenges import Challenge
from world import knowledge, script, stage
from world.scene import Occupant
from world.story import cues, facts


def _meter(viewer: Viewer, challenge: Challenge) -> dict[str, Any]:
    asked = challenge.npc if viewer.omniscient else challenge.asked_of(viewer.character_id or "")
    npc = {"npc": asked and asked.id, "npc_name": knowledge.label(viewer, asked.who) if asked else "Someone"}
    return challenge.shown(viewer.character_id or "") | npc


@view("challenges", follows="people")
def meters(viewer: Viewer) -> dict[str, Any]:
    """The requests that the viewer's character has made or heard made, and how each stands."""
    begun = challenges.begun(viewer)
    knowledge.preload(viewer, (each.npc.id for each in begun if each.npc.row.seen_as))
    return {"challenges": [_meter(viewer, each) for each in begun]}


@view("conversation", follows=ANY)
def conversation(viewer: Viewer) -> dict[str, Any]:
    """The NPCs in sight, with what each can be asked. The DM has all that is written for them."""
    if viewer.omniscient:
        npcs = [each for each in stage.in_sight(viewer) if not each.row.playable and not each.dead]
        return {"people": [_as_written(each) for each in npcs], "facts": []}
    hero = stage.occupant(viewer, viewer.character_id)
    if hero is None or not hero.row.playable:
        return {"people": [], "facts": []}
    asked = {(each.npc_id, each.subject) for each in company.dealings(viewer, Dealing.Kind.ASKED, hero=hero.id)}
    hero.scene.preload_names()
    talkers, unread = company.talkers_around(hero), motives.can_size_up(hero)
    people = [
        _person(hero, npc, asked, talks=npc in talkers) | {"can_size_up": npc in unread}
        for npc in company.npcs_around(hero)
    ]
    return {
        "people": [each for each in people if each["topics"] or each["requests"]],
        "facts": [{"id": each.fact_id, "text": facts.as_known(each)} for each in tales.known(hero)],
    }


def _person(hero: Occupant, npc: Occupant, asked: set[tuple[str, str]], *, talks: bool) -> dict[str, Any]:
    def buttons(labels: dict[str, str]) -> list[dict[str, Any]]:
        return [{"id": ref, "label": label, "asked": (face, ref) in asked} for ref, label in labels.items() if talks]

    viewer, face = hero.viewer, npc.id_to(hero.id)
    written = {each.id: topics.spec_of(each).label for each in topics.written_for(hero, npc)}
    others = {each.id: knowledge.label(viewer, each.who) for each in topics.acquaintances(hero) if each.id != face}
    usual = [topics.NEWS] if knowledge.knows(viewer, hero.id, knowledge.Kind.NAME, face) else [topics.WHO, topics.NEWS]
    return {
        "id": npc.id,
        "label": knowledge.label(viewer, npc.who),
        "topics": buttons(written | {ref: topics.USUAL[ref] for ref in usual}),
        "opinions": buttons(others),
        "motives": [_motive(each) for each in motives.found(hero, npc)],
        "requests": [
            _request(ref, each, motives.on_offer(hero, npc, each.row.spent if known else ()), begun=known)
            for ref, each in requests.open_to(hero, npc).items()
            for known in [each.is_begun_for(hero.id)]
        ],
    }


def _motive(motive: Motive) -> dict[str, Any]:
    spec = motives.spec_of(motive)
    return {"id": motive.id, "kind": spec.kind, "text": spec.text}


def _request(ref: str, challenge: Challenge, leverage: dict[str, str], *, begun: bool) -> dict[str, Any]:
    return {
        "id": ref,
        "objective": challenge.spec.objective,
        "skills": challenge.skills,
        "leverage": [{"id": each, "label": label} for each, label in leverage.items()],
        "challenge": _meter(challenge.npc.viewer, challenge) if begun else None,
    }


def _as_written(npc: Occupant) -> dict[str, Any]:
    def request(challenge: Challenge) -> dict[str, Any]:
        row, spec = challenge.row, challenge.spec
        own = {"key": row.key, "never": spec.never, "dc": rules.base_dc(npc.row.tier, challenge.severity, spec.dc)}
        return _request(row.id, challenge, {}, begun=bool(row.heard_by)) | own

    written = company.rows_of(Topic, npc)
    return {
        "id": npc.id,
        "label": npc.row.name,
        "topics": [
            {"id": each.id, "label": topics.spec_of(each).label, "asked": bool(each.answered)} for each in written
        ],
        "opinions": [],
        "motives": [_motive(each) for each in company.rows_of(Motive, npc)],
        "requests": [request(Challenge(each, npc)) for each in company.rows_of(Request, npc)],
        "can_size_up": False,
    }


def _cues_of(written: Iterable[Topic | Request]) -> set[str]:
    specs = (topics.spec_of(each) if isinstance(each, Topic) else challenges.spec_of(each) for each in written)
    return script.cues_of(each for spec in specs for each in spec.when)


def _waiting_for(viewer: Viewer) -> Iterator[str]:
    written = viewer.fetch(Request.objects.all())
    yield from _cues_of([*viewer.fetch(Topic.objects.all()), *written])
    if any(until > viewer.clock.seconds for each in written for until in (each.closed_until, *each.refused.values())):
        yield challenges.REOPENING


cues.WAITING.append(_waiting_for)


class RedrawTopics(Step, frozen=True):
    """What can be asked may hang on something that happened elsewhere, or to someone else."""

    changed: tuple[str, ...]

    def run(self, turn: Turn) -> None:
        heroes = script.heroes(turn)
        around = {hero: {each.id for each in company.npcs_around(hero)} for hero in heroes}
        npcs = {each for ids in around.values() for each in ids}
        written: list[Topic | Request] = [*turn.fetch(Topic.objects.filter(npc__in=npcs))]
        written += turn.fetch(Request.objects.filter(npc__in=npcs))
        touched = {each.npc_id for each in written if _cues_of([each]) & {*self.changed, script.ANYTHING}}
        if affected := [hero.id for hero, ids in around.items() if ids & touched]:
            turn.refresh(affected, "conversation")


@reacts(cues.Stirred)
def keep_topics_current(turn: Turn, stirred: cues.Stirred) -> None:
    if stirred.cues:
        turn.push_last(RedrawTopics(changed=stirred.cues), cues.OFFSTAGE)


@reacts(Spoke)
def follow_the_talk(turn: Turn, spoke: Spoke) -> None:
    """Words to or from an NPC may change what can be asked. Those between heroes redraw nothing."""
    talking = (stage.occupant(turn, each.id) for each in (spoke.speaker, spoke.to) if each)
    if any(each and not each.row.playable for each in talking):
        turn.refresh({spoke.speaker.id, *spoke.understood}, "conversation")


@reacts(PassingTime)
def reopen_with_time(turn: Turn, passing: PassingTime) -> None:
    """A closed challenge reopens by the clock, and a new day allows a new look at someone."""
    now = turn.clock.seconds
    if now // DAY != (now + passing.seconds) // DAY:
        turn.refresh(None, "conversation")
    if cues.awaited(turn, challenges.REOPENING):
        for row in turn.fetch(Request.objects.filter(heard_by__len__gt=0, granted=False)):
            if any(now < until <= now + passing.seconds for until in (row.closed_until, *row.refused.values())):
                turn.refresh(row.heard_by, "challenges")
