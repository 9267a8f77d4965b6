"""Open sets of small typed clauses, each written as `name: fields`, to which any app can add."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, ClassVar

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler, TypeAdapter
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, core_schema

from campaigns.authoring.parts import Part, Path
from campaigns.authoring.wording import quoted, suggestion

# Stands in a JSON schema for any clause of a language, until `schema.add_clauses` links it.
MARK = "x-clause"
LANGUAGES: dict[str, "Language"] = {}


class Clause(Part, frozen=True):
    """Its name and fields are part of packs and saved games: add fields with defaults, and rename none."""

    clause: ClassVar[str]

    def written_under(self) -> Path:
        return (self.clause,)

    def faults(self, lookup: Callable[[str, str], Any]) -> Iterator[tuple[Path, str]]:
        """What is wrong with it, given the specs that it names, such as a stage that its quest does not have."""
        yield from ()


@cache
def _named(kind: type[Clause]) -> TypeAdapter[dict[str, Clause]]:
    return TypeAdapter(dict[str, kind])  # type: ignore[valid-type]


class Language:
    """The clauses that may stand in one place. `Annotated[Base, language]` is the type of a field that takes one."""

    def __init__(self, noun: str) -> None:
        self.noun = noun
        self.clauses: dict[str, type[Clause]] = {}
        LANGUAGES[noun] = self

    def __call__[C: type[Clause]](self, name: str) -> Callable[[C], C]:
        def declare(kind: C) -> C:
            if self.clauses.setdefault(name, kind) is not kind:
                raise ValueError(f"The {self.noun} {name!r} is declared twice.")
            kind.clause = name
            return kind

        return declare

    def read(self, given: Any) -> Clause:
        """A name alone has no fields, and a lone value is the first field's."""
        if isinstance(given, Clause):
            return given
        given = {given: None} if isinstance(given, str) else given
        if not isinstance(given, dict) or len(given) != 1:
            raise ValueError(f"A {self.noun} is written “name: value”, and each has a “-” of its own")
        ((name, fields),) = given.items()
        if name not in self.clauses:
            hint = suggestion(str(name), self.clauses) or f" There are: {', '.join(sorted(self.clauses))}"
            raise ValueError(f"There is no {self.noun} {quoted(name)}.{hint}")
        kind = self.clauses[name]
        if not isinstance(fields, dict):
            first = next((field.alias or each for each, field in kind.model_fields.items()), "value")
            fields = {} if fields is None else {first: fields}
        return _named(kind).validate_python({name: fields})[name]

    @staticmethod
    def write(clause: Clause) -> dict[str, Any]:
        return {clause.clause: clause.model_dump(mode="json", by_alias=True, exclude_defaults=True)}

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        writer = core_schema.plain_serializer_function_ser_schema(self.write)
        return core_schema.no_info_plain_validator_function(self.read, serialization=writer)

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
        return {MARK: self.noun}
