"""Rules that the DM sets aside for one deed.

A rule that can give way asks `viewer.waives(code, character)` just before it would refuse. That one question lets the
deed through under a waiver, and without one marks the refusal as a kind that the DM can allow.
"""

from typing import TYPE_CHECKING, Unpack

from campaigns.declarations import Command
from campaigns.refusals import Extras, Recourse, Refusal
from campaigns.steps import Step

if TYPE_CHECKING:
    from campaigns.turn import Turn

# These say nothing about whether the deed could be done.
NO_RULE = frozenset({"no_character", "no_change", "paused", "too_many_rulings", "waiting"})
# Whom a waiver is for when it covers one of the DM's own tools.
NOBODY = ""


class Waiver(Step, frozen=True):
    """It lies under a deed's steps, so it holds until the last of them has run, across any wait, and no longer."""

    character: str
    rules: tuple[str, ...]

    def run(self, turn: "Turn") -> None:
        pass


class Overruling(Command):
    """A command that stands for a character's deed, and whose refusals have the same recourse."""


class Tool(Command):
    """A command of the DM's that `allow` can send again, because it may `refuse`."""


def refuse(turn: "Turn", code: str, detail: str, **extra: Unpack[Extras]) -> None:
    """Refuse a `Tool` by a rule that the DM can waive. Under a waiver it returns, and the command goes on."""
    if not turn.waives(code, NOBODY):
        if turn.sent_by_dm and turn.proposing is None:
            extra["recourse"] = "allow"
        raise Refusal(code, detail, 409, **extra)


def is_by_the_rules(refusal: Refusal) -> bool:
    return refusal.status == 409 and refusal.code not in NO_RULE


def recourse(turn: "Turn", refusal: Refusal) -> Recourse | None:
    """What the sender of a refused deed can do about it: waive the rule, make a ruling, or ask the DM."""
    if not is_by_the_rules(refusal) or not turn.has_dm:
        return None
    if not turn.sent_by_dm:
        return "appeal"
    return "allow" if refusal.waivable else "rule"
