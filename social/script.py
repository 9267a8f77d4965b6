"""Regard in what authors write."""

from collections.abc import Iterable

from pydantic import Field

from campaigns.authoring.parts import CharacterKey
from campaigns.fields import Phrase
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import creatures
from characters.creatures import Creature
from rules.regard import HIGHEST, LOWEST
from social import feelings
from world.script import Condition, Consequence, Occasion, condition, consequence

WHOSE = "Whose regard. By default, that of the NPC being dealt with."


def _pairs(viewer: Viewer, key: str | None, occasion: Occasion) -> list[tuple[Creature, Creature]]:
    """The NPC with whoever set the script off, or with each hero in play if nobody did."""
    npc = creatures.lookup(viewer, key or occasion.npc, by_key=True)
    if npc is None or npc.row.playable or npc.dead:
        return []
    ids = [occasion.actor] if occasion.actor else [each for seat in viewer.seats for each in seat.characters]
    feelings.preload(viewer, [npc.id], ids)
    return [(npc, other) for each in ids if (other := creatures.lookup(viewer, each)) and other != npc]


class OnRegard(Condition, frozen=True):
    regard: int = Field(ge=LOWEST, le=HIGHEST)
    npc: CharacterKey | None = Field(None, title="NPC", description=WHOSE)

    def cues(self) -> Iterable[str]:
        return [feelings.CUE]

    def felt(self, viewer: Viewer, occasion: Occasion) -> list[int]:
        return [feelings.between(viewer, npc.id, other.id).regard for npc, other in _pairs(viewer, self.npc, occasion)]


@condition("regard_at_least")
class RegardAtLeast(OnRegard, frozen=True):
    """An NPC thinks at least this well of the hero."""

    def holds(self, viewer: Viewer, occasion: Occasion) -> bool:
        return any(each >= self.regard for each in self.felt(viewer, occasion))


@condition("regard_at_most")
class RegardAtMost(OnRegard, frozen=True):
    """An NPC thinks no better than this of the hero."""

    def holds(self, viewer: Viewer, occasion: Occasion) -> bool:
        return any(each <= self.regard for each in self.felt(viewer, occasion))


@consequence("shift_regard")
class ShiftRegard(Consequence, frozen=True):
    """An NPC thinks better or worse of the hero. It counts as a deed, so the daily cap does not apply."""

    by: int = Field(ge=-HIGHEST, le=HIGHEST)
    npc: CharacterKey | None = Field(None, title="NPC", description=WHOSE)
    cause: Phrase = Field("", description="Why. Only the DM reads it.")

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        for npc, other in _pairs(turn, self.npc, occasion):
            feelings.shift(turn, npc, other, self.by, self.cause or occasion.cause or "the story", by_talk=False)
