"""When an adventure is over."""

from collections.abc import Iterator

from campaigns.happenings import reacts
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import levelling
from world import script
from world.models import Quest
from world.story import cues
from world.story.questing import QuestMoved
from world.story.quests import spec_of

# As a cue, this spares a table that is in the middle of its story the query.
ENDED = "ended"


def _last(viewer: Viewer) -> Quest | None:
    """The main quests tell, or where none is marked, all that the whole table has had in hand."""
    public = [each for each in viewer.fetch(Quest.objects.all()) if spec_of(each).public]
    telling = [each for each in public if spec_of(each).main] or public
    if any(each.status == Quest.Status.ACTIVE for each in telling):
        return None
    return next((each for each in reversed(telling) if each.status != Quest.Status.WAITING), None)


def reached(viewer: Viewer) -> Quest | None:
    """The quest with which the story has ended, unless it has gone on since."""
    return _last(viewer) if cues.awaited(viewer, ENDED) else None


def is_the_end(turn: Turn, moved: QuestMoved) -> bool:
    last = _last(turn) if moved.change in ("done", "failed") else None
    if last is None:
        return False
    (spec,) = map(spec_of, turn.fetch(Quest.objects.filter(id=moved.quest)))
    return spec.public and spec.main == spec_of(last).main


def _waiting_for(viewer: Viewer) -> Iterator[str]:
    if _last(viewer):
        yield ENDED


cues.WAITING.append(_waiting_for)


@reacts(QuestMoved)
def grant_the_milestone(turn: Turn, moved: QuestMoved) -> None:
    """With no DM, nobody else could."""
    if moved.change == "done" and not (levelling.by_xp(turn) or turn.has_dm) and is_the_end(turn, moved):
        for hero in (each for each in script.heroes(turn) if each.row.build):
            with levelling.watching(turn, hero):
                hero.row.levels_granted += 1
                hero.save(turn)
