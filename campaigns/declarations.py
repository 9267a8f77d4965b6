"""How a command is declared. The one declaration yields its validation, its schema and its place among the actions."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

from pydantic import BaseModel, Field, ValidationError

from campaigns import refusals
from campaigns.fields import Ref
from campaigns.gates import FREE, Cost
from campaigns.models import Seat

if TYPE_CHECKING:
    from campaigns.turn import Turn
    from campaigns.viewers import Viewer

# For each field that takes a choice, its values and their labels.
type Choices = dict[str, dict[str, str]]
# `server` commands come from timers and jobs; no seat can send one or learn of it.
Sender = Literal["anyone", "dm", "server"]


# There are hundreds of commands and events, so each builds its validator on first use and not at every start.
class Command(BaseModel, extra="forbid", defer_build=True):
    actor: Ref | None = None
    queue: bool = Field(False, description="Out of turn in a fight, keep it and offer it when the turn comes.")

    @property
    def may_wait(self) -> bool:
        return self.queue

    def run(self, turn: "Turn") -> None:
        raise NotImplementedError

    @classmethod
    def offer(cls, viewer: "Viewer") -> Choices | None:
        """The choices to show this viewer, or None when the command is of no use to them now."""
        return {}


@dataclass(frozen=True)
class Declaration:
    name: str
    model: type[Command]
    label: str
    sender: Sender
    cost: Cost
    # A lasting command changes no game row and is never undone.
    lasting: bool
    listed: bool
    # No record says which seat sent it.
    anonymous: bool
    for_spectators: bool

    def obstacle(self, seat: Seat) -> refusals.Refusal | None:
        """Why a seat cannot send it, whatever is going on in the game."""
        if self.sender == "dm" and not seat.is_dm:
            return refusals.forbidden("Only the DM can do that.")
        if seat.is_spectator and not self.for_spectators:
            return refusals.Refusal("spectator", "You are watching. The DM or the owner can make you a player.", 403)
        if seat.is_away and self.cost.character:
            return refusals.Refusal("away", "You are marked as away. Say that you are back, and play on.")
        return None


COMMANDS: dict[str, Declaration] = {}


def command[C: type[Command]](
    name: str,
    *,
    label: str = "",
    sender: Sender = "anyone",
    costs: Cost = FREE,
    lasting: bool = False,
    listed: bool = True,
    anonymous: bool = False,
    for_spectators: bool = False,
) -> Callable[[C], C]:
    def declare(model: C) -> C:
        if name in COMMANDS:
            raise ValueError(f"The command {name!r} is declared twice.")
        shown = label or name.replace("_", " ").capitalize()
        offered = listed and sender != "server"
        COMMANDS[name] = Declaration(name, model, shown, sender, costs, lasting, offered, anonymous, for_spectators)
        return model

    return declare


def public_commands() -> list[Declaration]:
    return [declared for declared in COMMANDS.values() if declared.sender != "server"]


def declaration_of(body: Any, *, from_seat: bool) -> Declaration:
    if not isinstance(body, Mapping) or not isinstance(body.get("type"), str):
        raise refusals.malformed('A command is an object with a "type".')
    declared = COMMANDS.get(body["type"])
    if declared is None or (from_seat and declared.sender == "server"):
        known = ", ".join(sorted(declared.name for declared in public_commands()))
        raise refusals.Refusal("unknown_command", f"There is no such command. The commands are: {known}.", 400)
    return declared


def parse(declared: Declaration, body: Mapping[str, Any]) -> Command:
    try:
        return declared.model.model_validate({name: value for name, value in body.items() if name != "type"})
    except ValidationError as error:
        raise refusals.invalid_fields(error) from None
