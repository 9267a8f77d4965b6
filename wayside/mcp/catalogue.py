"""Which tools a token is offered, and how a call reaches one."""

from typing import Any

from mcp import types

from campaigns import declarations
from campaigns.api import untrusted
from campaigns.declarations import COMMANDS, Declaration
from campaigns.refusals import Refusal
from campaigns.tokens import Access
from wayside.mcp import schemas
from wayside.mcp.tools import TOOLS, SendCommand, Sending, Tool

# The commands that are tools of their own. All of them would be over two hundred, which is more than clients take,
# and every tool is read again with each message to a model. `send_command` reaches the others.
EVERYDAY = (
    *("take_hero", "say", "ooc", "do", "ask", "roll", "move", "go", "open", "close", "search", "take", "drop", "give"),
    *("buy", "sell", "steal", "request", "attack", "cast", "end_turn", "answer"),
    *("narrate", "start_encounter", "damage", "heal", "set_condition", "pass_time", "rewind"),
)


def offered(access: Access) -> list[types.Tool]:
    """A token for several campaigns gets the DM's tools if it has the DM's seat at any of them."""
    is_dm = access.seats().filter(is_dm=True).exists()
    general = [
        _general(name, tool)
        for name, tool in TOOLS.items()
        if not (tool.writes and access.read_only)
        and not (tool.for_dm and not is_dm)
        and not (tool.takes_a_seat and access.campaign_id)
    ]
    commands = [] if access.read_only else [COMMANDS[name] for name in EVERYDAY]
    return general + [_command(each) for each in commands if is_dm or each.sender != "dm"]


def _general(name: str, tool: type[Tool]) -> types.Tool:
    hints = types.ToolAnnotations(read_only_hint=not tool.writes, open_world_hint=False)
    return _described(name, schemas.of(tool), hints)


def _command(declared: Declaration) -> types.Tool:
    schema = schemas.of(declared.model)
    schema["properties"] = schema["properties"] | schemas.of(Sending)["properties"]
    hints = types.ToolAnnotations(destructive_hint=declared.sender == "dm", open_world_hint=False)
    return _described(declared.name, schema, hints)


def _described(name: str, schema: schemas.Schema, hints: types.ToolAnnotations) -> types.Tool:
    description = " ".join(schema.pop("description", name).split())
    return types.Tool(name=name, description=description, input_schema=schema, annotations=hints)


async def call(access: Access, name: str, arguments: dict[str, Any]) -> dict[str, Any]:
    """Any command can be called by its name, offered or not. The token and the seat decide, as they do over REST."""
    untrusted.check(arguments)
    if name in TOOLS:
        return await untrusted.validate(TOOLS[name], arguments).answer(access)
    if name not in (each.name for each in declarations.public_commands()):
        raise Refusal("not_found", "There is no such tool.", 404)
    sending = {each: arguments[each] for each in Sending.model_fields if each in arguments}
    fields = {each: value for each, value in arguments.items() if each not in sending}
    return await untrusted.validate(SendCommand, {"type": name, "fields": fields, **sending}).answer(access)
