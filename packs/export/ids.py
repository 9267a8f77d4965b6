"""Changing every id in a campaign's rows at once, wherever it is buried.

Ids lie in columns, arrays and JSON, and within keys and cues. Each is found by its form, so that no place has to be
listed. Those that name no row change too, which is why a file cannot name anything outside itself.
"""

import re
from collections.abc import Callable, Mapping
from typing import Any

from django.db.models import JSONField, TextField

from campaigns.ids import new_id
from packs.export.tables import Tables, columns

ID = re.compile(r"(?<![0-9a-f])[0-9a-f]{16}(?![0-9a-f])")
# What people wrote stays as it is: text columns, these fields, and within JSON, anything of several words.
WORDS = frozenset({"name", "seen_as", "title", "text", "words", "description", "secret", "label", "prompt"})

type Swap = Callable[[re.Match[str]], str]


def numbered(tables: Tables, stand_ins: Mapping[str, str]) -> Tables:
    """With ids that count from 1. `stand_ins` says which other id, or none, takes the place of some."""
    found = sorted({stand_ins.get(each, each) for each in _found(tables)} - {""})
    local = {each: f"{number:016x}" for number, each in enumerate(found, 1)} | {"": ""}
    return _changed(tables, lambda match: local[stand_ins.get(match[0], match[0])])


def fresh(tables: Tables) -> Tables:
    """With new random ids, which sort as the old ones did, so that they are numbered the same again."""
    found = sorted(_found(tables))
    new = dict(zip(found, sorted(new_id() for _ in found), strict=True))
    return _changed(tables, lambda match: new[match[0]])


def _found(tables: Tables) -> set[str]:
    found = set()

    def note(match: re.Match[str]) -> str:
        found.add(match[0])
        return match[0]

    _changed(tables, note)
    return found


def _changed(tables: Tables, swap: Swap) -> Tables:
    changed = {}
    for table, rows in tables.items():
        ways = {name: _way(name, column) for name, column in columns(table).items()}
        changed[table] = [{name: ways[name](each, swap) for name, each in row.items()} for row in rows]
    return changed


def _way(name: str, column: object) -> Callable[[Any, Swap], Any]:
    if isinstance(column, JSONField):
        return _in_json
    return (lambda value, swap: value) if name in WORDS or isinstance(column, TextField) else _in_column


def _in_column(value: Any, swap: Swap) -> Any:
    if isinstance(value, list):
        return [_in_column(each, swap) for each in value]
    return ID.sub(swap, value) if isinstance(value, str) else value


def _in_json(value: Any, swap: Swap, field: str = "") -> Any:
    if isinstance(value, list):
        return [_in_json(each, swap) for each in value]
    if isinstance(value, dict):
        return {ID.sub(swap, name): _in_json(each, swap, name) for name, each in value.items()}
    return ID.sub(swap, value) if isinstance(value, str) and not (field in WORDS or " " in value) else value
