"""Hints as an author writes them."""

from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import Field, StringConstraints

from campaigns.authoring.kinds import Lookup, Spec, authored
from campaigns.authoring.parts import Path, RoomKey
from campaigns.authoring.wording import quoted, suggestion
from campaigns.declarations import public_commands
from campaigns.fields import Key, Words
from campaigns.turn import Turn
from world.hints.moments import MOMENTS, Moment
from world.models import Hint
from world.story import cues

# Anything said at one of these volumes counts as doing it.
VOLUMES = ("whisper", "shout")
Brief = Annotated[Words, StringConstraints(max_length=240)]


@authored(Hint, icon="lightbulb", group="Story")
class HintSpec(Spec, frozen=True):
    """A line of advice on how to play. Each player sees it when it fits, until they do the thing or dismiss it."""

    text: Brief = Field(description="Name nothing that the hero may not know yet.")
    moment: Moment = Field("start", description="When it fits, judged by what the hero perceives.")
    room: RoomKey | None = Field(None, description="It fits only here.")
    until: tuple[Key, ...] = Field(
        (), max_length=10, description="Commands, or `whisper` or `shout`. By default those that go with its moment."
    )

    @property
    def ended_by(self) -> tuple[str, ...]:
        return self.until or MOMENTS[self.moment].until

    def faults(self, lookup: Lookup) -> Iterator[tuple[Path, str]]:
        known = [*VOLUMES, *(each.name for each in public_commands() if each.sender == "anyone")]
        for index, name in enumerate(self.until):
            if name not in known:
                yield ("until", index), f"A player has no command {quoted(name)}.{suggestion(name, known)}"

    def saved(self, turn: Turn, row: Hint, before: Self | None) -> None:
        self.deleting(turn, row)

    def deleting(self, turn: Turn, row: Hint) -> None:
        cues.after_an_edit(turn)
        turn.refresh(None, "hint")
