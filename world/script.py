"""What an author can make happen, and on what conditions. Features, traps, quests and threats are written in it."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from pydantic import BaseModel, Field

from campaigns.authoring.clauses import Clause, Language
from campaigns.authoring.parts import MAX_LISTED
from campaigns.steps import Step
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from world import stage
from world.scene import Occupant, Scene

condition = Language("condition")
consequence = Language("consequence")


class Occasion(BaseModel, frozen=True):
    """What a script is about. Any part may be missing: nobody sets off a threat, and it is in no room."""

    actor: str = ""
    room: str = ""
    # The NPC who is being dealt with.
    npc: str = ""
    # What set it off, to be named as a cause.
    cause: str = ""

    def who(self, viewer: Viewer) -> Occupant | None:
        return stage.occupant(viewer, self.actor)

    def where(self, viewer: Viewer) -> Scene | None:
        return stage.scene(viewer, self.room) if self.room else None


class Condition(Clause, frozen=True):
    def holds(self, viewer: Viewer, occasion: Occasion) -> bool:
        """What has been deleted since makes it false, and is no error."""
        raise NotImplementedError


class Consequence(Clause, frozen=True):
    def happen(self, turn: Turn, occasion: Occasion) -> None:
        """It never refuses: what cannot happen any more is passed over."""
        raise NotImplementedError


Conditions = Annotated[tuple[Annotated[Condition, condition], ...], Field(max_length=MAX_LISTED)]
Consequences = Annotated[tuple[Annotated[Consequence, consequence], ...], Field(max_length=MAX_LISTED)]


def hold(viewer: Viewer, conditions: Iterable[Condition], occasion: Occasion) -> bool:
    return all(each.holds(viewer, occasion) for each in conditions)


def play(turn: Turn, consequences: Sequence[Consequence], occasion: Occasion) -> None:
    if consequences:
        turn.push(Happen(consequences=tuple(consequences), occasion=occasion))


class Happen(Step, frozen=True):
    """One at a time, so that each can wait for a roll before the next."""

    consequences: Consequences
    occasion: Occasion

    def run(self, turn: Turn) -> None:
        self.consequences[0].happen(turn, self.occasion)
        play(turn, self.consequences[1:], self.occasion)
