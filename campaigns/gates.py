"""What a command costs, and the gates through which higher apps refuse it or charge for it."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from campaigns.refusals import Refusal

if TYPE_CHECKING:
    from campaigns.turn import Turn
    from campaigns.viewers import Viewer


@dataclass(frozen=True)
class Cost:
    # Done by a character, not by a seat.
    character: bool = False
    voice: bool = False
    # A deed: the character must be able to act, the room must not be waiting, and in a fight it must be their turn.
    turn: bool = False
    action: bool = False
    # The action is handiwork, which quick fingers do as a bonus action.
    deft: bool = False
    # It handles an object, which in a fight is free once a turn.
    handles: bool = False
    ruling: bool = False
    # How long it takes, if longer than a round.
    minutes: int = 0


FREE = Cost()
SPEECH = Cost(character=True, voice=True)
DEED = Cost(character=True, turn=True)
HANDLING = Cost(character=True, turn=True, handles=True)
ACTION = Cost(character=True, turn=True, action=True)
HANDIWORK = Cost(character=True, turn=True, action=True, deft=True)


class Gate:
    def admit(self, viewer: "Viewer") -> None:
        """Check the character that a viewer named, and turn a key into an id."""

    def check(self, viewer: "Viewer", cost: Cost) -> None:
        """Raise a `Refusal` if the viewer's character may not act now."""

    def check_means(self, viewer: "Viewer", cost: Cost) -> None:
        """Raise a `Refusal` if they cannot pay yet. This is asked once every gate has let them act."""

    def charge(self, turn: "Turn", cost: Cost) -> None:
        """Take the cost from the acting character."""

    def refund(self, turn: "Turn", character_id: str, cost: Cost) -> None:
        """Give back what `charge` took."""


GATES: list[Gate] = []


def gate[G: type[Gate]](kind: G) -> G:
    GATES.append(kind())
    return kind


def check_playing(viewer: "Viewer") -> None:
    if viewer.campaign.paused_at and not viewer.sent_by_dm:
        raise Refusal("paused", "The game is paused. Table talk goes on.")


def check(viewer: "Viewer", cost: Cost) -> None:
    if cost.character:
        check_playing(viewer)
    for each in GATES:
        each.check(viewer, cost)
    for each in GATES:
        each.check_means(viewer, cost)
    if cost.ruling and not viewer.can_rule:
        raise Refusal("needs_ruling", "That needs a ruling, and this table has no DM. Choose one of the actions.")


def charge(turn: "Turn", cost: Cost) -> None:
    check(turn, cost)
    for each in GATES:
        each.charge(turn, cost)


def refund(turn: "Turn", character_id: str, cost: Cost) -> None:
    for each in GATES:
        each.refund(turn, character_id, cost)
