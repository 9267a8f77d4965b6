"""The `actions` view: each command that a viewer could send now, as a form drawn from its declaration."""

from functools import cache
from typing import Any

from campaigns import gates
from campaigns.declarations import COMMANDS, Choices, Command, Declaration
from campaigns.fields import RARE
from campaigns.refusals import Refusal
from campaigns.viewers import Viewer
from campaigns.views import ANY, view

type Schema = dict[str, Any]

_KINDS = {"string": "text", "integer": "number", "boolean": "boolean"}


@view("actions", follows=ANY)
def actions(viewer: Viewer) -> dict[str, Any]:
    """The commands that are legal now, with their fields and choices."""
    offered = (_action(viewer, declared) for declared in COMMANDS.values() if declared.listed)
    return {"actions": [action for action in offered if action]}


def _action(viewer: Viewer, declared: Declaration) -> dict[str, Any] | None:
    if viewer.seat and declared.obstacle(viewer.seat):
        return None
    blocked = None
    try:
        gates.check(viewer, declared.cost)
    except Refusal as refusal:
        if refusal.code != "needs_ruling":
            return None
        blocked = {"code": refusal.code, "detail": refusal.detail}
    choices = declared.model.offer(viewer)
    if choices is None:
        return None
    schema = _schema(declared.model)
    return {
        "type": declared.name,
        "label": declared.label,
        "help": " ".join(schema.get("description", "").split()),
        "dm": declared.sender == "dm",
        "blocked": blocked,
        "fields": fields_of(declared.model, choices),
    }


def fields_of(model: type[Command], choices: Choices) -> list[dict[str, Any]]:
    schema = _schema(model)
    return _fields(schema, schema, choices)


def takes_words(model: type[Command], name: str) -> bool:
    """Whether a text field is for people's words, which have a limit, and not for an id."""
    schema = _schema(model)
    shape = unwrapped(schema["properties"][name], schema)
    return "maxLength" in shape and "pattern" not in shape


@cache
def _schema(model: type[Command]) -> Schema:
    return model.model_json_schema()


def unwrapped(schema: Schema, root: Schema) -> Schema:
    """A field's type, without the wrapping that makes it optional or names it."""
    schema = schema.get("anyOf", [schema])[0]
    named: Schema = root.get("$defs", {}).get(schema.get("$ref", "").rpartition("/")[2], schema)
    return named


def _fields(schema: Schema, root: Schema, choices: Choices) -> list[dict[str, Any]]:
    fields = []
    for name, declared in schema["properties"].items():
        if name in Command.model_fields or RARE.items() <= declared.items():
            continue
        shape = unwrapped(declared, root)
        items = unwrapped(shape.get("items", {}), root)
        options = choices.get(name)
        if options is None and "enum" in shape:
            options = {value: value.replace("_", " ").capitalize() for value in shape["enum"]}
        field = {
            "name": name,
            "label": declared.get("title", name.capitalize()),
            "kind": _kind(shape, items) if options is None else "choice",
            "required": name in schema.get("required", ()),
            "default": declared.get("default"),
            "choices": None if options is None else [{"value": key, "label": text} for key, text in options.items()],
        }
        if "properties" in items:
            field["fields"] = _fields(items, root, choices)
        elif "prefixItems" in items:
            parts = {part["title"].lower().replace(" ", "_"): part for part in items["prefixItems"]}
            field |= {"positional": True, "fields": _fields({"properties": parts, "required": parts}, root, {})}
        fields.append(field)
    return fields


def _kind(shape: Schema, items: Schema) -> str:
    if "prefixItems" in shape:
        return "cell"
    return "numbers" if items.get("type") == "integer" else _KINDS.get(shape.get("type", ""), "structured")
