"""Choosing an NPC's memories for one call: the latest, those that bear on what was said, and the weightiest."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from django.contrib.postgres.search import SearchQuery
from django.db.models import QuerySet, Value

from llm.models.voices import SEARCHED, Recollection
from llm.voice import remembering
from world.scene import Occupant
from world.story.journal import LANGUAGE

RECENT = 10
RELEVANT = 5
WEIGHTY = 4
LEAST_WEIGHTY = 5
# The longest words of a line are the ones searched for, and one that is found this often tells nothing.
MOST_WORDS = 8
COMMON = 40


@dataclass(frozen=True)
class Recall:
    # Oldest first.
    recent: list[Recollection]
    # The most to the point first.
    earlier: list[Recollection]


def shared_with(npc: Occupant, heroes: Sequence[Occupant]) -> QuerySet[Recollection]:
    faces = [each.id_to(npc.id) for each in heroes]
    theirs = Recollection.objects.filter(npc=remembering.face(npc), heroes__contains=faces)
    return theirs if heroes else theirs.none()


def last_words(npc: Occupant, hero: Occupant) -> Recollection | None:
    """What a hero last said in an NPC's hearing, if that was lately."""
    latest = shared_with(npc, [hero]).order_by("-ordinal")[:RECENT]
    return next((each for each in latest if each.speaker == hero.id_to(npc.id)), None)


def recall(among: QuerySet[Recollection], about: str) -> Recall:
    recent = list(among.order_by("-ordinal")[:RECENT])[::-1]
    if len(recent) < RECENT:
        return Recall(recent, [])
    older = among.filter(ordinal__lt=recent[0].ordinal)
    weighty = older.filter(importance__gte=LEAST_WEIGHTY).order_by("-importance", "-ordinal")[:WEIGHTY]
    return Recall(recent, list({each.ndl: each for each in (*_bearing_on(about, older), *weighty)}.values()))


def _bearing_on(about: str, among: QuerySet[Recollection]) -> list[Recollection]:
    """A rare word counts for more than a common one. Each is looked up in the index, and no text is read to rank it."""
    words = sorted(dict.fromkeys(about.lower().split()), key=len, reverse=True)[:MOST_WORDS]
    searched = among.alias(searched=SEARCHED).order_by()
    lookups = [
        searched.filter(searched=SearchQuery(word, config=LANGUAGE)).values_list(Value(place), "ordinal", "id")[:COMMON]
        for place, word in enumerate(words)
    ]
    hits = list(lookups[0].union(*lookups[1:], all=True)) if lookups else []
    found, scores = Counter(word for word, _, _ in hits), defaultdict[tuple[int, str], float](float)
    for word, ordinal, row in hits:
        if found[word] < COMMON:
            scores[ordinal, row] += 1 / found[word]
    best = [row for _, row in sorted(scores, key=lambda key: (scores[key], key), reverse=True)[:RELEVANT]]
    return sorted(Recollection.objects.filter(id__in=best), key=lambda each: best.index(each.id))
