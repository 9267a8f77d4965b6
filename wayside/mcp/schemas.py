"""A command's JSON schema, cut to a size that a model can read. What is cut can be asked for by name."""

import json
import re
from functools import cache
from typing import Any

from pydantic import BaseModel

from campaigns import refusals
from campaigns.authoring.schema import add_clauses

type Schema = dict[str, Any]

# Characters for the definitions that a schema refers to. All of a character's would be a hundred thousand.
ROOM = 6_000
_ROOT = ""
_REFERENCE = re.compile(r'"#/\$defs/([^"]+)"')


@cache
def _parts(model: type[BaseModel]) -> dict[str, Schema]:
    whole = model.model_json_schema(ref_template="#/components/schemas/{model}")
    parts = {**whole.pop("$defs", {}), _ROOT: whole}
    add_clauses({"components": {"schemas": parts}})
    local: dict[str, Schema] = json.loads(json.dumps(parts).replace('"#/components/schemas/', '"#/$defs/'))
    return {name: _untitled(part) for name, part in local.items()}


def _untitled(schema: Any) -> Any:
    """A title only repeats a name. A field that is called `title` has a schema as its value, and stays."""
    if isinstance(schema, dict):
        return {name: _untitled(each) for name, each in schema.items() if name != "title" or isinstance(each, dict)}
    return [_untitled(each) for each in schema] if isinstance(schema, list) else schema


def of(model: type[BaseModel], part: str = _ROOT) -> Schema:
    """The schema of a model or of one of its parts, with the nearest definitions that fit."""
    parts = _parts(model)
    if part not in parts:
        raise refusals.not_found("part")
    waiting, room, kept = _REFERENCE.findall(json.dumps(parts[part])), ROOM, dict[str, Schema]()
    for name in waiting:
        if name in kept:
            continue
        if len(text := json.dumps(parts[name])) > room:
            kept[name] = {"description": f"Left out: call describe_command with part {name}."}
        else:
            kept[name], room = parts[name], room - len(text)
            waiting += _REFERENCE.findall(text)
    return parts[part] | ({"$defs": kept} if kept else {})
