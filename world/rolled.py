"""Telling of a save, a check or a plain die."""

from campaigns.events import roll_data
from campaigns.happenings import Event, Line
from campaigns.perception import Eye, Who
from campaigns.turn import Turn
from rules.dice import Roll
from rules.formulas import Amount


class Tested(Event, frozen=True):
    """A save or a check. Its DC is for the DM, and for the roller once it has been rolled."""

    entry_type = "roll"
    importance = 3
    who: Who
    roll: Roll
    dc: int | None
    passed: bool | None

    def tell(self, eye: Eye) -> Line:
        you = eye.character == self.who.id
        outcome = {} if self.passed is None else {"outcome": "success" if self.passed else "failure"}
        dc = {"dc": self.dc} if self.dc is not None and (you or eye.omniscient) else {}
        result = "".join([*(f" against DC {each}" for each in dc.values()), *(f", a {o}" for o in outcome.values())])
        text = f"{eye.does(self.who, 'roll')} {self.roll.label}: {self.roll.arithmetic}{result}."
        return Line(text, roll_data(self.roll, eye.label(self.who), you=you, **outcome, **dc))


def unseen(turn: Turn, who: Who, amount: Amount, label: str) -> int:
    """The total of a roll that only the DM is shown."""
    roll = amount.roll(turn.dice, label)
    if roll.faces:
        turn.emit(Tested(who=who, roll=roll, dc=None, passed=None), [])
    return roll.total


def die(turn: Turn, who: Who, sides: int, label: str) -> int:
    return unseen(turn, who, Amount(((1, sides),)), label)
