"""The DM's say over what the model proposes, line by line."""

from typing import Any

from pydantic import BaseModel, Field, JsonValue

from campaigns import actions, decisions, declarations, refusals, resolutions, views
from campaigns.declarations import Choices, Command, Declaration, command
from campaigns.events import Noted
from campaigns.fields import Ref
from campaigns.masks import refs
from campaigns.models import Decision, Resolution
from campaigns.proposals import Approval, Proposal
from campaigns.refusals import Refusal
from campaigns.steps import Answer, revive
from campaigns.turn import Turn
from campaigns.viewers import Viewer

Data = dict[str, Any]

KIND = "approval"
# The lists of the `room` view in which an id is looked for, and what names their rows.
AT_HAND = {"occupants": "label", "items": "name", "exits": "direction", "features": "name"}


def _pause(resolution: Resolution) -> Approval:
    pause = revive(resolution.stack[-1])
    if not isinstance(pause, Approval):
        raise refusals.not_found("open approval")
    return pause


def _choices(viewer: Viewer, declared: Declaration, proposal: Proposal, asker: str) -> Choices:
    """What the command would offer its sender. Any other id may give way to one of its kind in that room."""
    seat = next((each for each in viewer.seats if each.id == proposal.seat), viewer.seat)
    looker, found = Viewer(viewer.campaign, seat), dict[str, dict[str, str]]()
    try:
        looker.character_id = looker.character_id if proposal.seat else asker
        looker.become(proposal.body.get("actor"))
        room = views.read(looker, "room")
        kinds = [{row["id"]: row[label] for row in room.get(name, ())} for name, label in AT_HAND.items()]
        if "target" in refs(declared.model) and proposal.body.get("target") is None:
            found["target"] = kinds[0]
        for name in refs(declared.model):
            if alike := next((kind for kind in kinds if str(proposal.body.get(name)) in kind), None):
                found[name] = alike
        return found | (declared.model.offer(looker) or {})
    except Refusal:
        return found


def _editable(declared: Declaration, body: Data, choices: Choices) -> list[Data]:
    """Numbers, switches, choices and words, each with its present value. An id with nothing to choose from stays."""
    fields: list[Data] = []
    for field in actions.fields_of(declared.model, choices):
        value = body.get(field["name"], field["default"])
        words = field["kind"] == "text" and actions.takes_words(declared.model, field["name"])
        chosen = field["kind"] == "choice" and field["choices"] and isinstance(value, str | None)
        if chosen and value and all(each["value"] != value for each in field["choices"]):
            field["choices"] = [{"value": value, "label": "As proposed"}, *field["choices"]]
        if words:
            fields.append({**field, "default": value or ""})
        elif chosen or field["kind"] in ("number", "boolean"):
            fields.append({**field, "default": value, "required": value is not None})
    return fields


def _line(viewer: Viewer, number: int, proposal: Proposal, asker: str) -> Data:
    declared = declarations.COMMANDS.get(proposal.body.get("type", ""))
    fields = _editable(declared, proposal.body, _choices(viewer, declared, proposal, asker)) if declared else []
    return {"line": number, "says": proposal.says, "fields": fields}


@views.view("approvals", follows="decisions")
def approvals(viewer: Viewer) -> Data:
    """For the DM: what the model has proposed, oldest first, with the fields of each line that can be edited."""
    # One query gives both rows, since a command may commit between two.
    waiting = Decision.objects.filter(kind=KIND, answer__isnull=True).select_related("resolution")
    cards = []
    for decision in viewer.fetch(waiting) if viewer.is_dm and viewer.resolutions else []:
        pause = _pause(decision.resolution)
        lines = [_line(viewer, n, each, pause.asker) for n, each in enumerate(pause.proposals) if each.says]
        cards.append({"id": decision.id, "deadline": decision.deadline.isoformat(), "lines": lines})
    return {"approvals": cards}


class Amendment(BaseModel, extra="forbid"):
    line: int = Field(ge=0, description="Its number in the `approvals` view.")
    keep: bool = True
    fields: dict[str, JsonValue] = Field({}, max_length=50, description="New values for some of its fields.")


def _amended(turn: Turn, pause: Approval, amendment: Amendment) -> Proposal:
    proposal = pause.proposals[amendment.line]
    shown = {field["name"]: field["default"] for field in _line(turn, 0, proposal, pause.asker)["fields"]}
    if not amendment.fields.keys() <= shown.keys():
        raise refusals.malformed(f"The fields of that line that can be edited are: {', '.join(shown) or 'none'}.")
    changes = {name: value for name, value in amendment.fields.items() if value != shown[name]}
    if not changes:
        return proposal
    body = proposal.body | changes
    declarations.parse(declarations.COMMANDS[proposal.body["type"]], body)
    return proposal.model_copy(update={"body": body})


@command("approve", sender="dm", listed=False)
class Approve(Command):
    """Approve what the model proposed, with any lines dropped or edited. To reject it, `answer` its decision."""

    decision: Ref
    lines: list[Amendment] = Field([], max_length=100)

    def run(self, turn: Turn) -> None:
        decision = decisions.find(turn, self.decision)
        resolution = next(each for each in turn.resolutions if each.id == decision.resolution_id)
        pause = _pause(resolution)
        proposed = dict(enumerate(pause.proposals))
        kept = dict(proposed)
        for amendment in self.lines:
            if amendment.line not in kept or not kept[amendment.line].says:
                raise refusals.not_found("line")
            if amendment.keep:
                kept[amendment.line] = _amended(turn, pause, amendment)
            else:
                del kept[amendment.line]
        # An edit that the rules refuse leaves the card open, for the DM to try another.
        for place, (number, proposal) in enumerate(kept.items()):
            if place in turn.balked and proposal != proposed[number]:
                raise turn.balked[place]
        resolution.stack[-1] = pause.model_copy(update={"proposals": tuple(kept.values())}).stored()
        approved = any(each.says for each in kept.values())
        resolutions.settle(turn, decision, Answer(character="", choice="approve" if approved else "reject"))
        changed = {each.seat for number, each in proposed.items() if each.seat and kept.get(number) != each}
        if approved and changed:
            turn.announce(Noted(text="The DM has changed some of what follows."), changed)
