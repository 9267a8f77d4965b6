"""Changing every id in a campaign's rows at once, wherever it is buried.

Ids lie in columns, arrays and JSON, and within keys and cues. Each is found by its form, so that no place has to be
listed. Those that name no row change too, which is why a file cannot name anything outside itself.
"""

import re
from collections.abc import Callable, Mapping
from typing import Any

from django.db.models import TextField

from campaigns.ids import new_id
from packs.export.tables import Tables, columns

ID = re.compile(r"(?<![0-9a-f])[0-9a-f]{16}(?![0-9a-f])")
# What people wrote stays as it is: text columns, anything of several words, and these fields.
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
        kept = WORDS | {name for name, column in columns(table).items() if isinstance(column, TextField)}
        changed[table] = [{name: _field(name, each, kept, swap) for name, each in row.items()} for row in rows]
    return changed


def _field(name: str, value: Any, kept: frozenset[str], swap: Swap) -> Any:
    return value if name in kept and isinstance(value, str) else _value(value, swap)


def _value(value: Any, swap: Swap) -> Any:
    if isinstance(value, str):
        return value if " " in value else ID.sub(swap, value)
    if isinstance(value, list):
        return [_value(each, swap) for each in value]
    if isinstance(value, dict):
        return {ID.sub(swap, name): _field(name, each, WORDS, swap) for name, each in value.items()}
    return value
