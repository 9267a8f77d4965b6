"""Those who offer to go along with a hero who is alone, as an author writes them."""

from collections.abc import Iterator
from typing import Self

from pydantic import Field

from campaigns.authoring.kinds import Spec, authored
from campaigns.authoring.parts import CharacterKey, Path
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import creatures
from world.hints.specs import Brief
from world.models import Volunteer
from world.story import cues

# The campaign has some. As a cue, this spares every other table the query.
CUE = "volunteers"


@authored(Volunteer, icon="user-plus", group="People")
class VolunteerSpec(Spec, frozen=True):
    """An NPC who offers to be the companion of a lone hero who sees them."""

    character: CharacterKey
    pitch: Brief = Field(description="What they say, without quotation marks.")

    def objections(self, turn: Turn, row: Volunteer, before: Self | None) -> Iterator[tuple[Path, str, str]]:
        if creatures.find(turn, self.character).row.playable:
            yield ("character",), "bad_target", "A hero cannot be a companion."

    def saved(self, turn: Turn, row: Volunteer, before: Self | None) -> None:
        self.deleting(turn, row)

    def deleting(self, turn: Turn, row: Volunteer) -> None:
        cues.after_an_edit(turn)
        turn.refresh(None, "room")


def _waiting_for(viewer: Viewer) -> Iterator[str]:
    return (CUE for _ in viewer.fetch(Volunteer.objects.all()))


cues.WAITING.append(_waiting_for)
