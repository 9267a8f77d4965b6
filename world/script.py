"""What an author can make happen, and on what conditions. Features, traps, quests and threats are written in it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from campaigns.authoring.clauses import Clause, Language
from campaigns.authoring.parts import MAX_LISTED
from campaigns.events import Noted
from campaigns.steps import Step
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from world import stage
from world.models import Placement
from world.scene import Occupant, Scene

condition = Language("condition")
consequence = Language("consequence")

# The most consequences that one command sets off. Nesting multiplies them, and must not hold the campaign's lock.
MOST_AT_ONCE = 1_000
# The cue of a condition that does not say what could change it.
ANYTHING = "*"

Whom = Literal["actor", "party", "room", "heroes"]
Who = Annotated[Whom, Field(description="Whoever set it off, the heroes here, everyone here, or every hero anywhere.")]


class Occasion(BaseModel, frozen=True):
    """What a script is about. Any part may be missing: nobody sets off a threat, and it is in no room."""

    actor: str = ""
    room: str = ""
    # The NPC who is being dealt with.
    npc: str = ""
    # What set it off, to be named as a cause.
    cause: str = ""
    # The second of the clock at which it fell due, if the clock has run on past that.
    at: int | None = None

    def who(self, viewer: Viewer) -> Occupant | None:
        return stage.occupant(viewer, self.actor)

    def where(self, viewer: Viewer) -> Scene | None:
        return stage.scene(viewer, self.room) if self.room else None

    def now(self, viewer: Viewer) -> int:
        return viewer.clock.seconds if self.at is None else self.at

    def people(self, viewer: Viewer, whom: Whom) -> list[Occupant]:
        """The living among them. Where there is no room, the party is every hero."""
        scene = self.where(viewer)
        if whom == "actor":
            found = list(filter(None, [self.who(viewer)]))
        elif whom == "heroes" or (whom == "party" and not self.room):
            found = heroes(viewer)
        else:
            found = [each for each in scene.occupants if whom == "room" or each.row.playable] if scene else []
        return [each for each in found if not each.dead]

    def about(self, someone: Occupant) -> "Occasion":
        return self.model_copy(update={"actor": someone.id, "room": someone.scene.id})


def heroes(viewer: Viewer) -> list[Occupant]:
    """Those who are on stage and alive, oldest first."""
    placed = viewer.fetch(Placement.objects.filter(character__playable=True).order_by("character__ordinal"))
    return [hero for each in placed if (hero := stage.occupant(viewer, each.character_id)) and not hero.dead]


class Condition(Clause, frozen=True):
    def holds(self, viewer: Viewer, occasion: Occasion) -> bool:
        """What has been deleted since makes it false, and is no error."""
        raise NotImplementedError

    def cues(self) -> Iterable[str]:
        """The happenings after which a quest should look at it again, as `world.story.cues` names them."""
        return [ANYTHING]


class Consequence(Clause, frozen=True):
    def happen(self, turn: Turn, occasion: Occasion) -> None:
        """It never refuses: what cannot happen any more is passed over."""
        raise NotImplementedError


Conditions = Annotated[tuple[Annotated[Condition, condition], ...], Field(max_length=MAX_LISTED)]
Consequences = Annotated[tuple[Annotated[Consequence, consequence], ...], Field(max_length=MAX_LISTED)]


def hold(viewer: Viewer, conditions: Iterable[Condition], occasion: Occasion) -> bool:
    return all(each.holds(viewer, occasion) for each in conditions)


def cues_of(conditions: Iterable[Condition]) -> set[str]:
    return {cue for each in conditions for cue in each.cues()}


def play(turn: Turn, consequences: Sequence[Consequence], occasion: Occasion) -> None:
    if consequences:
        turn.push(Happen(consequences=tuple(consequences), occasion=occasion))


class Happen(Step, frozen=True):
    """One at a time, so that each can wait for a roll before the next."""

    consequences: Consequences
    occasion: Occasion

    def run(self, turn: Turn) -> None:
        played = next(turn.once(_played))
        if played < MOST_AT_ONCE:
            self.consequences[0].happen(turn, self.occasion)
            play(turn, self.consequences[1:], self.occasion)
        elif played == MOST_AT_ONCE:
            turn.announce(Noted(text=f"A script was cut short after {MOST_AT_ONCE:,} consequences."), [])


def _played(viewer: Viewer) -> Iterator[int]:
    return count()
