"""One hero's memories, chosen for a recap, a chapter or a question. Each is worded as that hero perceived it."""

import re
from collections.abc import Sequence

from django.contrib.postgres.search import SearchQuery, SearchRank, SearchVector
from django.db.models import F, QuerySet
from django.utils.text import Truncator

from campaigns.models import Campaign, Perception, Seat
from campaigns.viewers import Viewer
from combat.casting.events import PowerUsed
from combat.events import AttackRolled
from llm.ndl.scripts import LEAST_IMPORTANCE
from social.talk.requests import Attempted
from world.commands.rulings import Proposed
from world.events import PassedBy
from world.harm import ConditionChanged, Harmed, Healed
from world.models import Chapter
from world.rolled import Tested
from world.story.journal import LANGUAGE

LONGEST_LINE = 240
MOST_WORDS = 40
# They matter in the moment, and are no part of the story afterwards.
_BLOW_BY_BLOW = (AttackRolled, Attempted, ConditionChanged, Harmed, Healed, PassedBy, PowerUsed, Tested)


def through_the_eyes_of(campaign: Campaign, character: str, *, borrowed: bool = False) -> Viewer:
    """It sits at no real seat, so it has nothing from the DM's, or from a player's other characters."""
    return Viewer(
        campaign, Seat(campaign=campaign, characters=[character], borrowed={character: ""} if borrowed else {})
    )


def of(character: str) -> QuerySet[Perception]:
    """The latest first. A player's own questions and intentions are not among them."""
    return Perception.objects.filter(character=character).exclude(kind=Proposed.__name__).order_by("-ordinal")


def weightiest(among: QuerySet[Perception], most: int) -> list[str]:
    """In the order in which they happened. Of two that weigh the same, the later is kept."""
    story = among.filter(importance__gte=LEAST_IMPORTANCE).exclude(kind__in=[each.__name__ for each in _BLOW_BY_BLOW])
    chosen: dict[str, int] = {}
    for text, ordinal in story.order_by("-importance", "-ordinal").values_list("text", "ordinal")[: most * 3]:
        if len(chosen) < most:
            chosen.setdefault(text, ordinal)
    return [Truncator(text).chars(LONGEST_LINE) for text in sorted(chosen, key=chosen.__getitem__)]


def any_word_of(question: str) -> str:
    """A search for any of its words. Postgres stems them, and drops those that say nothing."""
    return " or ".join(re.findall(r"\w+", question)[:MOST_WORDS])


def about(character: str, question: str, most: int) -> list[str]:
    query = SearchQuery(any_word_of(question), config=LANGUAGE, search_type="websearch")
    matching = of(character).alias(words=SearchVector("text", config=LANGUAGE)).filter(words=query)
    best = matching.alias(rank=SearchRank(F("words"), query)).order_by("-rank", "-importance", "-ordinal")
    return list(dict.fromkeys(best.values_list("text", flat=True)[: most * 3]))[:most]


def chapters(characters: Sequence[str], most: int) -> list[str]:
    """The latest few, oldest first."""
    latest = Chapter.objects.filter(character__in=characters).order_by("-through")[:most]
    return [f"{each.title}: {each.text}" for each in reversed(latest)]
