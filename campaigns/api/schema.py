"""The OpenAPI schema. Its commands and views come from their declarations, so it cannot fall behind them."""

from typing import Any

from drf_spectacular.extensions import OpenApiAuthenticationExtension, OpenApiSerializerExtension
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.plumbing import ComponentIdentity, ResolvedComponent
from drf_spectacular.utils import OpenApiParameter
from pydantic import BaseModel

from campaigns import actions, declarations
from campaigns.api import problems, shapes
from campaigns.api.authentication import BearerAuthentication
from campaigns.api.base import CONDITIONAL
from campaigns.views import VIEWS

type Schema = dict[str, Any]

_REF = "#/components/schemas/{model}"
COMMAND = {"$ref": _REF.format(model="Command")}

_KNOWN = OpenApiParameter("If-None-Match", str, OpenApiParameter.HEADER, description="The ETag that you have.")
_UNCHANGED = OpenApiParameter(
    "If-Match", str, OpenApiParameter.HEADER, description="The ETag that you read. If it has changed, 412."
)
_TOO_MUCH: Schema = {
    "description": "`rate_limited` or `busy`; nothing changed.",
    "headers": {"Retry-After": {"description": "How many seconds to wait.", "schema": {"type": "integer"}}},
}
_CONDITIONS = {"GET": _KNOWN, **dict.fromkeys(CONDITIONAL, _UNCHANGED)}


def query_parameters(model: type[BaseModel]) -> list[OpenApiParameter]:
    """The query string that `Route.query` reads with this model."""
    schema = model.model_json_schema()
    return [
        OpenApiParameter(name, actions.unwrapped(field, schema), description=field.pop("description", ""))
        for name, field in schema["properties"].items()
    ]


class Bearer(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = BearerAuthentication
    name = "token"

    def get_security_definition(self, auto_schema: AutoSchema) -> Schema:
        return {"type": "http", "scheme": "bearer"}


class Operation(AutoSchema):
    """A docstring's first paragraph is the summary, and any route may answer with a problem."""

    def get_summary(self) -> str:
        return super().get_description().partition("\n\n")[0].removesuffix(".")

    def get_description(self) -> str:  # type: ignore[override]
        return super().get_description().partition("\n\n")[2]

    def get_override_parameters(self) -> list[Any]:
        names = OpenApiParameter("view", str, OpenApiParameter.PATH, enum=sorted(VIEWS))
        conditions = [_CONDITIONS[self.method]] if self.method in _CONDITIONS else []
        return [names, *conditions] if "{view}" in self.path else conditions

    def get_operation(self, *args: Any, **kwargs: Any) -> Schema | None:
        operation = super().get_operation(*args, **kwargs)
        if operation:
            problem = self.resolve_serializer(shapes.Problem, "response")  # type: ignore[arg-type]
            content = {problems.MEDIA_TYPE: {"schema": problem.ref}}
            operation["responses"]["4XX"] = {"description": "Refused; nothing changed.", "content": content}
            operation["responses"]["429"] = _TOO_MUCH | {"content": content}
            if self.method == "GET":
                operation["responses"]["304"] = {"description": "It is as you last read it."}
        return operation


class Model(OpenApiSerializerExtension):  # type: ignore[no-untyped-call]
    """Describes a pydantic model by what it accepts. The stock extension describes what it would dump."""

    target_class = BaseModel
    match_subclasses = True
    priority = 1

    def get_name(self, auto_schema: AutoSchema, direction: str) -> str:
        return str(self.target.__name__)

    def get_identity(self, auto_schema: AutoSchema, direction: str) -> Any:
        return _identity(self._schemas()[0])

    def map_serializer(self, auto_schema: AutoSchema, direction: str) -> Schema:
        schema, parts = self._schemas()
        for name, part in parts.items():
            component = ResolvedComponent(name, "schemas", part, _identity(part))  # type: ignore[no-untyped-call]
            auto_schema.registry.register_on_missing(component)
        return schema

    def _schemas(self) -> tuple[Schema, dict[str, Schema]]:
        schema = self.target.model_json_schema(ref_template=_REF)
        return schema, schema.pop("$defs", {})


def _identity(schema: Schema) -> Any:
    """Two components may share a name if they say the same, as a model does whether it is nested or not."""
    return ComponentIdentity(schema)  # type: ignore[no-untyped-call]


def add_commands(result: Schema, **_: Any) -> Schema:
    """A post-processing hook. Each command's parts are named after it, so that two apps' names never clash."""
    components = result["components"]["schemas"]
    mapping = {}
    for declared in sorted(declarations.public_commands(), key=lambda declared: declared.name):
        name = f"Command.{declared.name}"
        schema = declared.model.model_json_schema(ref_template=_REF.format(model=f"{name}.{{model}}"))
        components |= {f"{name}.{part}": definition for part, definition in schema.pop("$defs", {}).items()}
        components[name] = schema | {
            "title": declared.name,
            "description": schema.get("description", "") + (" DM only." if declared.sender == "dm" else ""),
            "properties": {"type": {"type": "string", "const": declared.name}, **schema["properties"]},
            "required": ["type", *schema.get("required", ())],
        }
        mapping[declared.name] = _REF.format(model=name)
    components["Command"] = {
        "oneOf": [{"$ref": ref} for ref in mapping.values()],
        "discriminator": {"propertyName": "type", "mapping": mapping},
    }
    return result


def simplify_tuples(result: Any, **_: Any) -> Any:
    """A post-processing hook. A cell is a list of two like numbers, which more tools can read than `prefixItems`."""
    if isinstance(result, dict) and "prefixItems" in result and len(result["prefixItems"]) == result.get("maxItems"):
        first, *others = ({**part, "title": None} for part in result["prefixItems"])
        if all(other == first for other in others):
            result["items"] = result.pop("prefixItems")[0]
            result["items"].pop("title", None)
    for each in result.values() if isinstance(result, dict) else result if isinstance(result, list) else ():
        simplify_tuples(each)
    return result
