"""The `journal` view, and the search of a character's own journal and memories."""

from typing import Any

from django.contrib.postgres.search import SearchQuery, SearchVector
from django.db import connection

from campaigns import views
from campaigns.models import Perception
from campaigns.viewers import Viewer
from campaigns.views import view
from characters import creatures
from characters.creatures import Creature, Recalled
from world import knowledge
from world.lore import markdown
from world.lore.showing import HandedOut
from world.models import Chapter, Fact, Flag, Knower, Quest, Threat
from world.story import facts, quests, rows, threats
from world.story.facts import FactLearnt, FactSpec
from world.story.questing import QuestMoved
from world.story.threats import SignSeen

LANGUAGE = "english"
MOST_FOUND = 50
# A rumour can reach a whole town. The desk has all who know it.
MOST_KNOWERS = 20
# For the DM, who would otherwise have every hero's redrawn at each blow.
MOST_CHAPTERS = 50

_MATCHING = """
    SELECT place FROM unnest(%s::text[]) WITH ORDINALITY AS lines(line, place)
    WHERE to_tsvector(%s::regconfig, line) @@ websearch_to_tsquery(%s::regconfig, %s) ORDER BY place
"""


@view("journal", follows="people")
def journal(viewer: Viewer) -> dict[str, Any]:
    """The quests, facts, signs and chapters of the viewer's character. The DM has everyone's, and the threats."""
    if viewer.omniscient:
        return _everything(viewer)
    reader = creatures.lookup(viewer, viewer.character_id or "")
    if reader is None or _borrowed(viewer):
        return {"quests": [], "facts": [], "signs": [], "chapters": []}
    every = viewer.fetch(Quest.objects.all()) if reader.row.playable else []
    known = viewer.current(facts.known_by, reader.id)
    cast = facts.cast_of(viewer, known)
    knowledge.preload(viewer, cast)
    signs = viewer.fetch(Perception.objects.filter(character=reader.id, kind=SignSeen.__name__))
    return {
        "quests": [_quest(each) for each in every if quests.is_known_to(each, reader.id)],
        "facts": [{"id": each.fact_id, "text": facts.as_known(each), **_how(viewer, each, cast)} for each in known],
        "signs": [{"text": each.text, "when": rows.time_of(each.at)} for each in signs],
        "chapters": [_chapter(each) for each in viewer.fetch(Chapter.objects.filter(character=reader.id))],
    }


def _chapter(chapter: Chapter) -> dict[str, Any]:
    return {"id": chapter.id, "title": chapter.title, "text": chapter.text, "when": rows.time_of(chapter.at)}


def _borrowed(viewer: Viewer) -> bool:
    """A player who plays a lent hero, a companion, or a summoned or dominated creature is not given its mind."""
    if viewer.borrows(viewer.character_id):
        return True
    reader = None if viewer.is_dm else creatures.lookup(viewer, viewer.character_id or "")
    return reader is not None and not reader.row.playable


def _quest(quest: Quest) -> dict[str, Any]:
    spec, now = quests.spec_of(quest), quests.current(quest)
    reached = [each for each in map(spec.stage, quest.reached) if each and not each.ends]
    return {
        "id": quest.id,
        "name": spec.name,
        "summary": spec.summary,
        "status": quest.status,
        "stages": [{"text": each.text, "current": each == now} for each in reached],
        "ending": quest.epilogue,
    }


def _how(viewer: Viewer, knower: Knower, cast: dict[str, Creature]) -> dict[str, Any]:
    source = cast.get(knower.source) if knower.source_seen or viewer.omniscient else None
    teller = (
        knowledge.label(viewer, Recalled(viewer, source.row).who) if source else "Someone" if knower.source else None
    )
    return {"how": knower.how, "from": teller, "when": rows.time_of(knower.at)}


def _everything(viewer: Viewer) -> dict[str, Any]:
    known, counts = facts.first_knowers(viewer, Fact.objects.all(), MOST_KNOWERS)
    cast = facts.cast_of(viewer, known)
    knowers: dict[str, list[dict[str, Any]]] = {}
    for each in known:
        who = {"id": each.character_id, "name": cast[each.character_id].row.name, "from_id": each.source or None}
        knowers.setdefault(each.fact_id, []).append(who | _how(viewer, each, cast))
    signs = viewer.fetch(Perception.objects.filter(kind=SignSeen.__name__))
    return {
        "quests": [_quest(each) | _quest_in_full(each) for each in viewer.fetch(Quest.objects.all())],
        "facts": [
            _fact_in_full(each, knowers.get(each.id, []), counts[each.id])
            for each in viewer.fetch(Fact.objects.filter(id__in=counts))
        ],
        "signs": [
            {"text": text, "when": rows.time_of(at)} for text, at in dict.fromkeys((s.text, s.at) for s in signs)
        ],
        "chapters": [_chapter(each) | {"of": each.character.name} for each in _latest_chapters(viewer)],
        "threats": [_threat(each) for each in viewer.fetch(Threat.objects.all())],
        "flags": [each.name for each in viewer.fetch(Flag.objects.all())],
    }


def _latest_chapters(viewer: Viewer) -> list[Chapter]:
    latest = Chapter.objects.filter(campaign=viewer.campaign).order_by("-ordinal").values("id")[:MOST_CHAPTERS]
    return viewer.fetch(Chapter.objects.filter(id__in=latest).select_related("character"))


def _quest_in_full(quest: Quest) -> dict[str, Any]:
    spec = quests.spec_of(quest)
    ahead = [{"key": each.key, "text": each.text} for each in spec.stages if each.key not in quest.reached]
    return {"key": quest.key, "secret": spec.secret, "public": spec.public, "unreached": ahead}


def _fact_in_full(fact: Fact, knowers: list[dict[str, Any]], count: int) -> dict[str, Any]:
    written = rows.written(FactSpec, fact).model_dump(include={"key", "text", "subject", "truth", "secret"})
    return {"id": fact.id, **written, "knowers": knowers, "more_knowers": count - len(knowers)}


def _threat(threat: Threat) -> dict[str, Any]:
    spec = threats.spec_of(threat)
    return {
        "id": threat.id,
        "key": threat.key,
        "name": spec.name,
        "goal": spec.goal,
        "status": threat.status,
        "next_at": rows.time_of(threats.due(threat)) if threat.status == Threat.Status.ACTIVE else None,
        "steps": [
            {"note": each.note, "signs": [sign.text for sign in each.signs], "taken": place < threat.taken}
            for place, each in enumerate(spec.steps)
        ],
    }


def search(viewer: Viewer, words: str) -> list[dict[str, Any]]:
    """Lines of the viewer's journal that match, and then their character's memories, the latest first."""
    if _borrowed(viewer):
        return []
    words = words.replace("\x00", " ")
    return [*written_down(viewer, words), *_in_memory(viewer, words)][:MOST_FOUND]


def written_down(viewer: Viewer, words: str) -> list[dict[str, Any]]:
    pages = viewer.once(journal)
    lines = [
        {"kind": "quest", "text": f"{quest['name']}: {text}", "when": None}
        for quest in pages["quests"]
        for text in (quest["summary"], *(each["text"] for each in quest["stages"]), quest["ending"])
        if text
    ]
    for kind in ("fact", "sign"):
        lines += [{"kind": kind, "text": each["text"], "when": each.get("when")} for each in pages[f"{kind}s"]]
    lines += [
        {"kind": "chapter", "text": f"{each['title']}: {each['text']}", "when": each["when"]}
        for each in pages["chapters"]
    ]
    lines += _handed_out(viewer)
    with connection.cursor() as cursor:
        cursor.execute(_MATCHING, [[each["text"] for each in lines], LANGUAGE, LANGUAGE, words])
        return [lines[place - 1] for (place,) in cursor.fetchall()]


def _handed_out(viewer: Viewer) -> list[dict[str, Any]]:
    """A line for each paragraph, so that a match is short enough to read, or to put in a prompt."""
    had = views.read(viewer, "handouts")
    return [
        {
            "kind": kind,
            "id": each["id"],
            "text": ": ".join(filter(None, [each["title"], text])),
            "when": each.get("when"),
        }
        for kind, listed in (("lore", had["lore"]), ("picture", had["pictures"]))
        for each in listed
        for text in _passages(each) or [""]
    ]


def _passages(handout: dict[str, Any]) -> list[str]:
    written = (line for part in ("text", "secret") for line in markdown.paragraphs(handout.get(part, "")))
    return [*filter(None, [handout["description"]]), *written]


def _in_memory(viewer: Viewer, words: str) -> list[dict[str, Any]]:
    memories = Perception.objects.filter(campaign=viewer.campaign)
    if not viewer.omniscient:
        memories = memories.filter(character=viewer.character_id or "")
    journalled = [each.__name__ for each in (FactLearnt, HandedOut, QuestMoved, SignSeen)]
    matching = memories.exclude(kind__in=journalled).alias(words=SearchVector("text", config=LANGUAGE))
    found = matching.filter(words=SearchQuery(words, config=LANGUAGE, search_type="websearch")).order_by("-ordinal")
    lines = dict.fromkeys(found.values_list("text", "at")[:MOST_FOUND])
    return [{"kind": "memory", "text": text, "when": rows.time_of(at)} for text, at in lines]
