"""Quests as an author writes them."""

from collections.abc import Iterator
from typing import Literal, Self

from pydantic import Field

from campaigns.authoring.kinds import Lookup, Spec, authored
from campaigns.authoring.parts import MAX_LISTED, CharacterKey, ItemKey, Part, Path
from campaigns.fields import Key, Name, Prose, Words
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from world.models import Quest
from world.script import Conditions, Consequences
from world.story import cues, rows
from world.story.gifts import MOST


class Branch(Part, frozen=True):
    when: Conditions = Field(min_length=1)
    to: Key = Field(description="The key of the stage that it leads to.")


class Stage(Part, frozen=True):
    key: Key
    text: Words = Field(description="What the journal says once it is reached.")
    until: Conditions = Field((), description="It is complete when these all hold of one hero.")
    then: Consequences = Field((), description="What happens when it is completed, or when it ends the quest.")
    next: Key | None = Field(None, description="The stage that follows. By default the next in the list.")
    branches: tuple[Branch, ...] = Field((), max_length=20, description="Other ways on, which are tried first.")
    ends: Literal["done", "failed"] | None = Field(None, description="Reaching it ends the quest, with its text.")


class Reward(Part, frozen=True):
    xp: int = Field(0, ge=0, le=MOST, title="XP", description="For each hero.")
    gp: int = Field(0, ge=0, le=MOST, title="Gold", description="Shared among the heroes.")
    items: tuple[ItemKey, ...] = Field((), max_length=20, description="For the hero who finished it.")
    giver: CharacterKey | None = Field(None, alias="from", description="Whose purse and pack pay.")


@authored(Quest, icon="scroll-text", group="Story")
class QuestSpec(Spec, frozen=True):
    """Something for the heroes to do. They see only the stages that they have reached."""

    name: Name
    summary: Prose = Field("", description="What the heroes are told as it begins.")
    secret: Prose = Field("", description="For the DM alone.")
    requires: Conditions = Field((), description="It cannot begin until these all hold of one hero.")
    automatic: bool = Field(True, description="It begins as soon as it can. Otherwise a script or the DM begins it.")
    public: bool = Field(
        True, description="Every hero knows of it. Otherwise only whoever began it, and whom they tell."
    )
    main: bool = Field(False, description="Its end, however it comes, is the adventure's ending.")
    stages: tuple[Stage, ...] = Field(min_length=1, max_length=MAX_LISTED)
    fails_when: Conditions = Field((), description="It fails when these all hold of one hero.")
    reward: Reward = Reward()
    ending: Prose = Field("", description="What is read when its last stage is completed.")
    failure: Prose = Field("", description="What is read when it fails.")

    def stage(self, key: str | None) -> Stage | None:
        return next((each for each in self.stages if each.key == key), None)

    def after(self, stage: Stage) -> Stage | None:
        return self.stage(stage.next) or next(iter(self.stages[self.stages.index(stage) + 1 :]), None)

    def faults(self, lookup: Lookup) -> Iterator[tuple[Path, str]]:
        keys = [each.key for each in self.stages]
        for index, stage in enumerate(self.stages):
            if keys.index(stage.key) != index:
                yield ("stages", index, "key"), f"Two stages have the key “{stage.key}”."
            if stage.ends and (stage.until or stage.next or stage.branches):
                yield ("stages", index, "ends"), "A stage that ends the quest waits for nothing and leads nowhere."
            ways: list[tuple[Path, str | None]] = [(("next",), stage.next)]
            ways += [(("branches", place, "to"), each.to) for place, each in enumerate(stage.branches)]
            for path, to in ways:
                if to is not None and to not in keys[index + 1 :]:
                    yield ("stages", index, *path), f"No later stage has the key “{to}”. A quest only goes forward."

    def saved(self, turn: Turn, row: Quest, before: Self | None) -> None:
        self.deleting(turn, row)

    def deleting(self, turn: Turn, row: Quest) -> None:
        if row.status != Quest.Status.WAITING:
            turn.refresh(None if self.public else row.knowers, "journal")
        cues.after_an_edit(turn)

    def notes(self, viewer: Viewer, row: Quest) -> dict[str, list[str]]:
        return {"Status": [row.status.capitalize()], "Stages reached": list(row.reached)}


def spec_of(quest: Quest) -> QuestSpec:
    return rows.written(QuestSpec, quest)


def current(quest: Quest) -> Stage | None:
    """The last stage reached that an edit has not taken away, or else the first."""
    if quest.status != Quest.Status.ACTIVE:
        return None
    spec = spec_of(quest)
    return next(filter(None, map(spec.stage, reversed(quest.reached))), spec.stages[0])


def is_known_to(quest: Quest, character_id: str) -> bool:
    """Of a hero."""
    return quest.status != Quest.Status.WAITING and (spec_of(quest).public or character_id in quest.knowers)
