"""Steps: the small typed pieces of a resolution, which can be stored while one of them waits for a person.

A step holds ids, numbers and rules but no rows, and checks its conditions again when it runs, since the game may have
moved on. Its stored name and fields are part of the saved game: add fields with defaults, and rename none.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel

if TYPE_CHECKING:
    from campaigns.turn import Turn

STEPS: dict[str, type["Step"]] = {}


class Step(BaseModel, frozen=True, defer_build=True):
    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        if STEPS.setdefault(cls.__name__, cls) is not cls:
            raise ValueError(f"Two steps are named {cls.__name__}.")

    def run(self, turn: "Turn") -> None:
        raise NotImplementedError

    def stored(self) -> dict[str, Any]:
        return {"step": type(self).__name__, **self.model_dump(mode="json")}


class Unattended(Step, frozen=True):
    """While it lies under other steps, they do not wait for this character's player."""

    character: str

    def run(self, turn: "Turn") -> None:
        pass


def revive(stored: Mapping[str, Any]) -> Step:
    return STEPS[stored["step"]].model_validate(stored)


@dataclass(frozen=True)
class Question:
    kind: str
    prompt: str
    # Each option with its label. The default, taken at the deadline, need not be among them.
    options: Mapping[str, str]
    default: str
    # Whose it is to answer; nobody's means the DM's.
    character: str = ""
    # The sides of each die whose face may be typed in.
    dice: Sequence[int] = ()
    watchers: Sequence[str] = ()
    waiting_for: str = ""
    # For what takes thought or words. In play by post it then waits as long as a turn, or a day.
    least_seconds: int = 0
    # The longest that it waits, whatever the table's setting.
    most_seconds: int | None = None


class Answer(BaseModel, frozen=True):
    character: str
    choice: str
    faces: tuple[int, ...] = ()
    text: str = ""


class Pause(Step, frozen=True):
    """A step that may wait. Its questions open together, and its answers arrive together, in the order asked."""

    # The room in which deeds are refused while it waits, if any.
    room: str = ""

    def questions(self, turn: "Turn") -> Sequence[Question]:
        """With none, it is answered at once."""
        raise NotImplementedError

    def answered(self, turn: "Turn", answers: Sequence[Answer]) -> None:
        raise NotImplementedError
