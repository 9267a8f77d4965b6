"""What a script can ask of a quest, and do to one."""

from collections.abc import Iterable, Iterator
from typing import Literal

from pydantic import Field

from campaigns.authoring.kinds import Lookup
from campaigns.authoring.parts import Path
from campaigns.fields import Key
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from world.models import Quest
from world.script import Condition, Consequence, Occasion, condition, consequence
from world.story import rows
from world.story.questing import Status, advance, begin, finish, later_stages, met_by, share
from world.story.quests import current, spec_of
from world.story.rows import QuestKey


def _misspelt(lookup: Lookup, quest: str, **stages: str | None) -> Iterator[tuple[Path, str]]:
    for field, key in stages.items():
        if key and (spec := lookup("quest", quest)) and not spec.stage(key):
            yield (field,), f"{spec.name} has no stage “{key}”."


@condition("quest")
class QuestStands(Condition, frozen=True):
    """A quest is under way, or stands as you say."""

    quest: QuestKey
    status: Literal["waiting", "active", "done", "failed"] | None = None
    stage: Key | None = Field(None, description="It is at this stage now.")
    reached: Key | None = Field(None, description="It has been at this stage.")

    def faults(self, lookup: Lookup) -> Iterator[tuple[Path, str]]:
        return _misspelt(lookup, self.quest, stage=self.stage, reached=self.reached)

    def holds(self, viewer: Viewer, occasion: Occasion) -> bool:
        quest = rows.by_key(viewer, Quest, self.quest)
        if quest is None or (self.reached and self.reached not in quest.reached):
            return False
        if self.stage and not ((stage := current(quest)) and stage.key == self.stage):
            return False
        return quest.status == self.status if self.status else bool(self.reached) or quest.status == Status.ACTIVE

    def cues(self) -> Iterable[str]:
        return [f"quest:{self.quest}"]


@condition("quest_done")
class QuestDone(Condition, frozen=True):
    """A quest has been completed."""

    quest: QuestKey

    def holds(self, viewer: Viewer, occasion: Occasion) -> bool:
        return QuestStands(quest=self.quest, status="done").holds(viewer, occasion)

    def cues(self) -> Iterable[str]:
        return [f"quest:{self.quest}"]


class OnAQuest(Consequence, frozen=True):
    quest: QuestKey

    def _row(self, turn: Turn, status: Status) -> Quest | None:
        quest = rows.by_key(turn, Quest, self.quest)
        return quest if quest and quest.status == status else None


@consequence("start_quest")
class StartQuest(OnAQuest, frozen=True):
    """Begin a quest, if what it requires holds. If it is under way, the actor comes to know of it."""

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        heroes = occasion.people(turn, "actor" if occasion.actor else "party")
        if quest := self._row(turn, Status.ACTIVE):
            share(turn, quest, heroes)
        elif (quest := self._row(turn, Status.WAITING)) and met_by(turn, spec_of(quest).requires, heroes, occasion):
            begin(turn, quest, occasion)


@consequence("advance_quest")
class AdvanceQuest(OnAQuest, frozen=True):
    """Complete a quest's present stage, or go on to a later one."""

    to: Key | None = Field(None, description="The key of a later stage.")

    def faults(self, lookup: Lookup) -> Iterator[tuple[Path, str]]:
        return _misspelt(lookup, self.quest, to=self.to)

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        if quest := self._row(turn, Status.ACTIVE):
            to = next((each for each in later_stages(quest) if each.key == self.to), None)
            if to or self.to is None:
                advance(turn, quest, occasion, to)


@consequence("fail_quest")
class FailQuest(OnAQuest, frozen=True):
    """A quest that is under way fails."""

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        if quest := self._row(turn, Status.ACTIVE):
            finish(turn, quest, "failed", spec_of(quest).failure, occasion)
