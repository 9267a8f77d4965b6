"""What a script needs of the interpreter, which lives in a higher app: a d20 test, or the casting of a spell."""

from typing import TYPE_CHECKING, Literal

from campaigns.happenings import Notice
from campaigns.steps import Step
from campaigns.turn import Turn
from rules.abilities import ABILITIES, SKILLS

if TYPE_CHECKING:
    Tested = str
else:
    Tested = Literal[(*SKILLS, *ABILITIES)]


class RollCalled(Notice, frozen=True):
    room: str
    rollers: tuple[str, ...]
    of: Tested
    dc: int
    save: bool = False
    # The roller's own doing, which at a table of clicked dice rolls at once.
    chosen: bool = False
    tags: tuple[str, ...] = ()


class Judged(Step, frozen=True):
    """The base of a step that follows a called roll, which fills in how it went."""

    passed: tuple[str, ...] = ()
    failed: tuple[str, ...] = ()


def call_for(turn: Turn, roll: RollCalled, then: Judged) -> None:
    turn.notify(roll)
    turn.push(then)


class SpellCalled(Notice, frozen=True):
    """A spell is wanted, to work on a feature. A reaction refuses if it cannot be cast, or else pays when told to."""

    caster: str
    spell: str
    pay: bool
