from datetime import datetime
from typing import Any, Literal

from campaigns.happenings import Event, Line, Notice
from campaigns.perception import Eye
from rules.dice import Roll


class Closing(Notice, frozen=True):
    """A command's last step has run or begun to wait. Reactions may still emit and schedule, but push nothing."""

    # The command as it came.
    sent: Any = None


class HoldChanged(Notice, frozen=True):
    """A room began or stopped waiting for a decision."""

    room: str


class DecisionOpened(Notice, frozen=True):
    """A decision's clock has started, or has started afresh after a rewind."""

    decision: str
    kind: str
    # The room that it holds, if any.
    room: str


class OutOfTurn(Notice, frozen=True):
    """A command that may wait was refused for coming too soon. A reaction keeps it, or raises the refusal again."""

    command: dict[str, Any]
    code: str
    detail: str


class Rewound(Notice, frozen=True):
    """Game rows were put back. Reactions mend the rows that are not journalled."""

    # The keys of the turns that were undone.
    turns: tuple[str, ...] = ()


class Resumed(Notice, frozen=True):
    """A pause is over, in a lasting command. Its jobs are still held."""

    since: datetime


class SeatsChanged(Notice, frozen=True):
    """Someone has gone, come back, changed roles or changed their consent."""


class PassingTime(Notice, frozen=True):
    """The clock is about to move on."""

    seconds: int
    # The characters who have lived through this time already, round by round.
    played: frozenset[str] = frozenset()


class Noted(Event, frozen=True):
    """A plain line about the table itself, such as who joined."""

    entry_type = "note"
    text: str

    def tell(self, eye: Eye) -> Line:
        return Line(self.text)


class Overridden(Event, frozen=True):
    """The DM set a rule or a die aside."""

    entry_type = "override"
    text: str
    rules: tuple[str, ...] = ()

    def tell(self, eye: Eye) -> Line:
        return Line(self.text, {"rules": list(self.rules)})


class TableTalk(Event, frozen=True):
    entry_type = "ooc"
    name: str
    words: str

    def tell(self, eye: Eye) -> Line:
        return Line(f"{self.name} (table talk): {self.words}", {"name": self.name, "words": self.words})


class Narrated(Event, frozen=True):
    entry_type = "narration"
    importance = 4
    text: str
    source: Literal["model", "template", "dm"]
    # The events that it tells of, as its readers perceived them.
    ndl: str = ""

    def tell(self, eye: Eye) -> Line:
        return Line(self.text, {"source": self.source} | ({"ndl": self.ndl} if self.ndl and eye.omniscient else {}))


class Asked(Event, frozen=True):
    entry_type = "decision"
    decision: str
    kind: str
    prompt: str
    options: dict[str, str]

    def tell(self, eye: Eye) -> Line:
        return Line(self.prompt, {"decision": self.decision, "kind": self.kind, "options": list(self.options)})


class TimePassed(Event, frozen=True):
    entry_type = "time"
    minutes: int
    now: str

    def tell(self, eye: Eye) -> Line:
        return Line(f"Time passes. It is {self.now}.", {"minutes": self.minutes, "now": self.now})


def roll_data(roll: Roll, who: str, **more: Any) -> dict[str, Any]:
    """What every `roll` entry holds, so that any of them can be drawn as the same card."""
    return {**roll.model_dump(mode="json"), "faces": list(roll.faces), "who": who, **more}
