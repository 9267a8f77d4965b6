"""Conditions and consequences in the OpenAPI schema. They nest within each other, so each is written out once."""

from typing import Any

from campaigns.authoring.clauses import LANGUAGES, MARK

type Schema = dict[str, Any]

_REF = "#/components/schemas/"


def add_clauses(result: Schema, **_: Any) -> Schema:
    """A post-processing hook."""
    components = result["components"]["schemas"]
    for noun, language in LANGUAGES.items():
        forms: list[Schema] = []
        for name, clause in sorted(language.clauses.items()):
            own = f"{noun.title()}.{name}"
            schema = clause.model_json_schema(ref_template=f"{_REF}{own}.{{model}}")
            components |= {f"{own}.{part}": definition for part, definition in schema.pop("$defs", {}).items()}
            components[own] = schema
            forms += _forms(name, own, schema)
        components[noun.title()] = {"anyOf": forms}
    _link(components)
    return result


def _forms(name: str, own: str, schema: Schema) -> list[Schema]:
    """All its fields, the first one's value alone, or its name alone."""
    values: list[Schema] = [{"$ref": _REF + own}]
    needed, first = set(schema.get("required", ())), next(iter(schema["properties"]), None)
    if first and needed <= {first}:
        values.append(schema["properties"][first])
    written = {"type": "object", "properties": {name: {"anyOf": values}}, "required": [name]}
    return [{"title": name, **written, "additionalProperties": False}, *([] if needed else [{"const": name}])]


def _link(schema: Any) -> None:
    if isinstance(schema, dict) and MARK in schema:
        schema["$ref"] = _REF + schema.pop(MARK).title()
    for each in schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else ():
        _link(each)
