"""Emotions in what authors write."""

from collections.abc import Iterable
from typing import Annotated, Any, Self

from pydantic import Field

from campaigns.authoring.kinds import Spec, authored
from campaigns.authoring.parts import CharacterKey
from campaigns.fields import Phrase
from campaigns.happenings import reacts
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import creatures
from characters.creatures import Creature
from rules.emotions import Kind
from social.hearts import emotions
from social.models import Emotion, Mood
from world.script import Condition, Conditions, Consequence, Occasion, condition, consequence
from world.story import cues, rows

Minutes = Annotated[int, Field(ge=1, le=525_600)]
Cause = Annotated[Phrase, Field(description="Why. Only the DM reads it.")]
Concealed = Annotated[bool, Field(description="It shows only to Insight, or to a friend in private.")]
WHOSE = "By default the NPC being dealt with, or else the actor."


@authored(Mood, icon="cloud-rain")
class MoodSpec(Spec, frozen=True):
    """An emotion that someone has from the start, or from when you save it, until its cause ends."""

    character: CharacterKey
    emotion: Kind
    cause: Cause = ""
    toward: CharacterKey | None = Field(None, description="Whom it is about, if it bears on nobody else.")
    until: Conditions = Field((), description="It ends when these all hold, of any one hero.")
    minutes: Minutes | None = Field(None, description="Or after this long.")
    concealed: Concealed = False

    def saved(self, turn: Turn, row: Mood, before: Self | None) -> None:
        self.deleting(turn, row)
        if who := creatures.lookup(turn, row.character_id):
            how: dict[str, Any] = {"minutes": self.minutes, "until": self.until, "concealed": self.concealed}
            toward = rows.character(turn, self.toward)
            emotions.feel(turn, who, self.emotion, self.cause or "the story", toward=toward, mood=row, **how)

    def deleting(self, turn: Turn, row: Mood) -> None:
        emotions.end(turn, turn.fetch(Emotion.objects.filter(mood=row.id)))

    def notes(self, viewer: Viewer, row: Mood) -> dict[str, list[str]]:
        return {"Now": ["It lasts." if viewer.fetch(Emotion.objects.filter(mood=row.id)) else "It has passed."]}


@reacts(cues.Begun)
def start_as_written(turn: Turn, notice: cues.Begun) -> None:
    for row in turn.fetch(Mood.objects.all()):
        rows.written(MoodSpec, row).saved(turn, row, None)


def _whose(viewer: Viewer, key: str | None, occasion: Occasion) -> Creature | None:
    return rows.character(viewer, key or occasion.npc or occasion.actor)


@condition("feels")
class Feels(Condition, frozen=True):
    """Someone has an emotion, whether or not it shows."""

    emotion: Kind
    character: CharacterKey | None = Field(None, description=WHOSE)

    def holds(self, viewer: Viewer, occasion: Occasion) -> bool:
        who = _whose(viewer, self.character, occasion)
        return who is not None and any(each.kind == self.emotion for each in emotions.of(who))

    def cues(self) -> Iterable[str]:
        return [emotions.CUE]


@consequence("feel")
class Feel(Consequence, frozen=True):
    """Give someone an emotion. A rally or a panic spreads to their allies."""

    emotion: Kind
    character: CharacterKey | None = Field(None, description=WHOSE)
    cause: Cause = ""
    minutes: Minutes | None = Field(None, description="By default, as long as such an emotion usually lasts.")
    until: Conditions = Field((), description="With these it is a mood, which lasts until they all hold.")
    concealed: Concealed = False

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        if who := _whose(turn, self.character, occasion):
            cause = self.cause or occasion.cause or "the story"
            emotions.feel(
                turn, who, self.emotion, cause, minutes=self.minutes, until=self.until, concealed=self.concealed
            )


@consequence("calm")
class Calm(Consequence, frozen=True):
    """End an emotion or a mood."""

    emotion: Kind
    character: CharacterKey | None = Field(None, description=WHOSE)

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        if who := _whose(turn, self.character, occasion):
            emotions.calm(turn, who, self.emotion, moods=True)
