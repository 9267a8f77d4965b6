"""Notices and events, and the registry through which a higher app reacts to a lower one's."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar

from pydantic import BaseModel

from campaigns.perception import Eye, Who

if TYPE_CHECKING:
    from campaigns.turn import Turn


@dataclass(frozen=True, slots=True)
class Line:
    """An event as one perceiver gets it. The text alone is enough to play by."""

    text: str
    data: dict[str, Any] = field(default_factory=dict)


class Notice(BaseModel, frozen=True, defer_build=True):
    """Something that other apps may react to, but that nobody perceives and the log does not keep."""


EVENTS: dict[str, type["Event"]] = {}


class Event(Notice, frozen=True):
    """Something that happened. It holds the whole truth; `tell` decides how much of it one perceiver gets.

    Its class's name is stored in the log and in memories, and is searched for there.
    """

    entry_type: ClassVar[str] = "event"
    # The views that are out of date for whoever perceived it.
    stale: ClassVar[tuple[str, ...]] = ()
    # From 1 to 10: how much it weighs as a memory.
    importance: ClassVar[int] = 2
    narrated: ClassVar[bool] = False

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        if EVENTS.setdefault(cls.__name__, cls) is not cls:
            raise ValueError(f"Two events are named {cls.__name__}.")

    def tell(self, eye: Eye) -> Line:
        raise NotImplementedError

    @property
    def cast(self) -> list[Who]:
        """Everyone that it names, in the order of its fields."""
        values = (item for value in self.__dict__.values() for item in (value if type(value) is tuple else [value]))
        return [value for value in values if type(value) is Who]


@dataclass(frozen=True, slots=True)
class Beat:
    """A narrated event, with the seats that perceived it in full and the eye that they share."""

    event: Event
    place: str
    seats: frozenset[str]
    eye: Eye
    # Its place among the command's beats and asides.
    order: int = 0
    eyes: Sequence[Eye] = ()


@dataclass(frozen=True, slots=True)
class Aside:
    """An event that calls for no prose, but may colour the prose of the same command."""

    event: Event
    place: str
    eyes: Sequence[Eye]
    order: int


_REACTIONS: defaultdict[type[Notice], list[Callable[["Turn", Any], None]]] = defaultdict(list)


def reacts[R: Callable[["Turn", Any], None]](*kinds: type[Notice]) -> Callable[[R], R]:
    """Run a function inside the same transaction whenever one of these happens. Lower apps react first."""

    def register(reaction: R) -> R:
        for kind in kinds:
            _REACTIONS[kind].append(reaction)
        return reaction

    return register


def react(turn: "Turn", notice: Notice) -> None:
    for reaction in _REACTIONS.get(type(notice), ()):
        reaction(turn, notice)
