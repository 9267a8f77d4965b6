"""What a script needs of the interpreter, which lives in a higher app: a d20 test, or the casting of a spell."""

from typing import TYPE_CHECKING, Literal

from campaigns.happenings import Notice
from campaigns.steps import Step
from campaigns.turn import Turn
from rules.abilities import ABILITIES, SKILLS
from rules.dice import Modifier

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
    # The creature on whom it is meant to work, and what the occasion adds to the sheet.
    against: str = ""
    advantage: bool = False
    disadvantage: bool = False
    modifiers: tuple[Modifier, ...] = ()


class Judged(Step, frozen=True):
    """The base of a step that follows a called roll, which fills in how it went."""

    passed: tuple[str, ...] = ()
    failed: tuple[str, ...] = ()
    # Each roller's final total.
    totals: dict[str, int] = {}


def call_for(turn: Turn, roll: RollCalled, then: Judged) -> None:
    turn.notify(roll)
    turn.push(then)


class SpellCalled(Notice, frozen=True):
    """A spell is wanted, to work on a feature. A reaction refuses if it cannot be cast, or else pays when told to."""

    caster: str
    spell: str
    pay: bool
