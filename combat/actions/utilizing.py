from pydantic import Field

from campaigns import refusals
from campaigns.declarations import COMMANDS, Choices, Command, command, parse
from campaigns.fields import Ref
from campaigns.gates import HANDIWORK
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from combat import economy
from combat.actions import base
from world import stage

# The commands that handle one object, each with the field that names it.
HANDLING = {"open": "exit", "close": "exit", "take": "item", "light": "item", "douse": "item"}


def _objects(viewer: Viewer) -> dict[str, tuple[str, str]]:
    """For each object at hand, the command that handles it and a label."""
    found: dict[str, tuple[str, str]] = {}
    for name, field in HANDLING.items():
        declared = COMMANDS[name]
        for ref, label in (declared.model.offer(viewer) or {}).get(field, {}).items():
            found.setdefault(ref, (name, f"{declared.label}: {label}"))
    return found


@command("utilize", costs=HANDIWORK)
class Utilize(Command):
    """Use your action to handle one more object than the one that is free each turn."""

    object: Ref | None = Field(None, description="An exit or an item. With none, the next that you handle is paid for.")

    def run(self, turn: Turn) -> None:
        who, _ = base.fighter(turn)
        if self.object is None:
            economy.gain(turn, who, economy.UTILIZE)
            return
        if (found := _objects(turn).get(self.object)) is None:
            raise refusals.not_found("object here")
        parse(COMMANDS[found[0]], {HANDLING[found[0]]: self.object}).run(turn)

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        if economy.may_handle(stage.actor(viewer)):
            return None
        return {"object": {ref: label for ref, (_, label) in _objects(viewer).items()}}
