"""The story so far, for a player who sits down late. It holds only what is no secret within the party."""

from collections.abc import Iterator

from campaigns.happenings import Event, Line
from campaigns.perception import Eye
from campaigns.turn import Turn
from world import script
from world.models import Quest
from world.story import facts, quests

TITLE = "The story so far"
MOST_STAGES = MOST_FACTS = 8
MOST_ENDED = 4


class CaughtUp(Event, frozen=True):
    entry_type = "recap"
    hero: str
    body: str

    def tell(self, eye: Eye) -> Line:
        return Line(f"{TITLE}. {self.body}", {"title": TITLE, "body": self.body, "source": "template", "id": self.hero})


def _quests(turn: Turn) -> Iterator[str]:
    begun = turn.fetch(Quest.objects.exclude(status=Quest.Status.WAITING))
    public = [each for each in begun if quests.spec_of(each).public]
    for quest in [each for each in public if each.status != Quest.Status.ACTIVE][-MOST_ENDED:]:
        how = "is done" if quest.status == Quest.Status.DONE else "has failed"
        yield f"{quests.spec_of(quest).name} {how}. {quest.epilogue}".strip()
    for quest in (each for each in public if each.status == Quest.Status.ACTIVE):
        spec, now = quests.spec_of(quest), quests.current(quest)
        if behind := [each.text for each in map(spec.stage, quest.reached) if each and each != now]:
            yield "\n• ".join([f"In {spec.name}, these are behind you:", *behind[-MOST_STAGES:]])


def _common_knowledge(turn: Turn, newcomer: str) -> Iterator[str]:
    """What one hero alone knows may be their secret, so it takes two at least."""
    others = [each.id for each in script.heroes(turn) if each.id != newcomer and turn.seat_of(each.id)]
    if len(others) < 2:
        return
    first, *rest = (facts.known_by(turn, each) for each in others)
    theirs = [{facts.as_known(each) for each in known} for known in rest]
    told = (facts.as_known(each) for each in first if not facts.is_confided(each))
    if shared := [text for text in told if all(text in known for known in theirs)]:
        yield "\n• ".join(["The others all know this, and can retell it to you:", *shared[-MOST_FACTS:]])


def tell(turn: Turn, newcomer: str) -> None:
    """The player reads it, and the hero learns nothing. One whose last hero died has read it all before."""
    seat = turn.seat_of(newcomer)
    if seat is None or seat.is_dm:
        return
    parts = [*_quests(turn), *_common_knowledge(turn, newcomer)]
    if parts and not seat.entries.filter(type="quest").exists():
        turn.announce(CaughtUp(hero=newcomer, body="\n\n".join(parts)), [seat.id])
