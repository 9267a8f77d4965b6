"""Ids at a seat's edge. Whoever a guise takes in reads and writes its id, while the game within uses the true one."""

from collections.abc import Mapping
from functools import cache
from typing import Any, Protocol, get_args

from pydantic import BaseModel

from campaigns.fields import IS_REF
from campaigns.perception import Who
from campaigns.viewers import Viewer

# What somebody said stays as they said it.
VERBATIM = frozenset({"words", "text"})


class Remembered(str):
    """The id of someone who is known of, as opposed to seen. It leaves as it is, whatever they wear."""

    __slots__ = ()


class Wearer(Protocol):
    @property
    def who(self) -> Who: ...


def wearers(viewer: Viewer) -> dict[str, Wearer]:
    """Those at hand who own a guise, by id. They sign in as they are loaded, so that asking costs no query."""
    return {}


def _taken_for(viewer: Viewer, observer: str | None) -> dict[str, str]:
    people = (each.who for each in viewer.once(wearers).values())
    return {who.id: who.guise.id for who in people if who.guise and who.fools(observer)}


def outward(viewer: Viewer, observer: str | None, data: dict[str, Any]) -> dict[str, Any]:
    """A view, or an entry's data, with the id of each guise that fools an observer in place of its wearer's."""
    ids = _taken_for(viewer, observer)
    return _swapped(data, ids) if ids else data


def inward[C: BaseModel](viewer: Viewer, command: C) -> C:
    """A guise's id reaches its wearer. The true id reaches the guise's row, which is offstage like anyone absent."""
    ids = _taken_for(viewer, viewer.character_id)
    if not ids:
        return command
    return _aimed(command, {face: true for true, face in ids.items()} | ({} if viewer.is_dm else ids))


def _swapped(value: Any, ids: Mapping[str, str]) -> Any:
    if type(value) is str:
        return ids.get(value, value)
    if isinstance(value, dict):
        return {_swapped(key, ids): each if key in VERBATIM else _swapped(each, ids) for key, each in value.items()}
    return type(value)(_swapped(each, ids) for each in value) if type(value) in (list, tuple) else value


def _holds_a_ref(annotation: Any) -> bool:
    return annotation is IS_REF or any(map(_holds_a_ref, get_args(annotation)))


@cache
def refs(model: type[BaseModel]) -> list[str]:
    fields = model.model_fields.items()
    return [name for name, field in fields if name != "actor" and _holds_a_ref(field.rebuild_annotation())]


def _aimed[C: BaseModel](command: C, ids: Mapping[str, str]) -> C:
    given = command.model_fields_set.intersection(refs(type(command)))
    return command.model_copy(update={name: _swapped(getattr(command, name), ids) for name in given})
