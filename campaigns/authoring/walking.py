"""Finding things within what an author wrote, by the types of its fields."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any, get_args

from pydantic import BaseModel

from campaigns.authoring.clauses import Clause, Language
from campaigns.authoring.parts import Cell, Part, Path, nouns_of


def mentioned(annotation: Any) -> Iterator[Any]:
    """A type and all that it is made of, short of the fields of any model."""
    yield annotation
    for each in get_args(getattr(annotation, "__value__", annotation)):
        yield from mentioned(each)


@dataclass(frozen=True)
class _Field:
    name: str
    written: str
    noun: str | None
    has_cells: bool
    has_parts: bool


@cache
def _fields(part: type[Part]) -> list[_Field]:
    """Only those that can hold a key, a cell or another part. Most of a large pack is in the others."""
    fields = []
    for name, field in part.model_fields.items():
        types = list(mentioned(field.rebuild_annotation()))
        has_parts = any(isinstance(each, type) and issubclass(each, Part) for each in types)
        fields.append(_Field(name, field.alias or name, nouns_of(part)[name], Cell in types, has_parts))
    return [each for each in fields if each.noun or each.has_cells or each.has_parts]


def _each(value: Any, path: Path) -> Iterator[tuple[Path, Any]]:
    """What a field holds, out of any lists. A cell counts as one thing."""
    if isinstance(value, list | tuple) and not (value and isinstance(value[0], int)):
        for index, each in enumerate(value):
            yield from _each(each, (*path, index))
    elif value:
        yield path, value


def references(part: Part, path: Path = ()) -> Iterator[tuple[Path, str, str]]:
    """Each key within a part, with where it stands and the kind of thing that it should name."""
    for field in _fields(type(part)):
        if (field.noun or field.has_parts) and (held := getattr(part, field.name)):
            for where, value in _each(held, (*path, *part.written_under(), field.written)):
                if isinstance(value, Part):
                    yield from references(value, where)
                elif field.noun:
                    yield where, field.noun, value


def clauses(part: Part, path: Path = ()) -> Iterator[tuple[Path, Clause]]:
    """Each clause within a part, with where its fields stand."""
    path = (*path, *part.written_under())
    if isinstance(part, Clause):
        yield path, part
    for field in _fields(type(part)):
        for where, value in _each(getattr(part, field.name), (*path, field.written)) if field.has_parts else ():
            yield from clauses(value, where)


def cells(part: Part, path: Path = (), room: str | None = None) -> Iterator[tuple[Path, str, tuple[int, int]]]:
    """Each cell within a part, with the key of the room that is named beside it, or else around it."""
    fields = _fields(type(part))
    named = (getattr(part, field.name) for field in fields if field.noun == "room")
    room = next((key for key in named if key and isinstance(key, str)), room)
    for field in fields:
        for where, value in _each(getattr(part, field.name), (*path, *part.written_under(), field.written)):
            if isinstance(value, Part):
                yield from cells(value, where, room)
            elif field.has_cells and room:
                yield where, room, value


def fields_at(model: type[BaseModel], path: Path) -> list[str]:
    """The names that may be written at a place within a model."""
    inner = _inner(model)
    for step in path:
        if isinstance(step, str):
            types = list(mentioned(inner.get(step)))
            languages = [each for each in types if isinstance(each, Language)]
            models = [each for each in types if isinstance(each, type) and issubclass(each, BaseModel)]
            inner = dict(languages[0].clauses) if languages else _inner(models[0]) if models else {}
    return list(inner)


def _inner(model: type[BaseModel]) -> dict[str, Any]:
    return {field.alias or name: field.rebuild_annotation() for name, field in model.model_fields.items()}
