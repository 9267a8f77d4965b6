"""Writes the rows of many tables in one statement, since a command's time goes mostly on round trips."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import batched

from django.db import connection
from django.db.models import AutoField, Model

from campaigns.models import GameRow

MANY = 500
ROWS_AT_ONCE = 20_000
_SEQS = "UPDATE campaigns_seat SET last_seq = value::int FROM jsonb_each_text(%s::jsonb) WHERE id = key"


@cache
def _insert(model: type[Model]) -> tuple[list[str], str]:
    """The attributes to send, and the statement that stores them. A game row that exists already is updated."""
    names = [field.attname for field in model._meta.concrete_fields if not isinstance(field, AutoField)]
    quoted = [connection.ops.quote_name(name) for name in names]
    table, columns = connection.ops.quote_name(model._meta.db_table), ", ".join(quoted)
    sql = f"INSERT INTO {table} ({columns}) SELECT {columns} FROM jsonb_populate_recordset(NULL::{table}, %s::jsonb)"
    if issubclass(model, GameRow):
        sql += f" ON CONFLICT (id) DO UPDATE SET {', '.join(f'{name} = EXCLUDED.{name}' for name in quoted)}"
    return names, sql


def write(rows: Iterable[Model], last_seqs: Mapping[str, int] | None = None) -> None:
    """Store these rows, and move these seats' feed counters."""
    *earlier, last = list(batched(rows, ROWS_AT_ONCE)) or [()]
    for part in earlier:
        _send(part, None)
    _send(last, last_seqs)
    if earlier or len(last) >= MANY:
        # A connection keeps its plans for checking foreign keys. One made while a table was small reads all of it.
        with connection.cursor() as cursor:
            cursor.execute("DISCARD PLANS")


def _send(rows: Iterable[Model], last_seqs: Mapping[str, int] | None) -> None:
    tables = defaultdict(list)
    for row in rows:
        names, sql = _insert(type(row))
        tables[sql].append({name: getattr(row, name) for name in names})
        row._state.adding = False
    writes = {**tables, **({_SEQS: last_seqs} if last_seqs else {})}
    if writes:
        parts = ", ".join(f"w{number} AS ({sql})" for number, sql in enumerate(writes))
        with connection.cursor() as cursor:
            cursor.execute(f"WITH {parts} SELECT", [json.dumps(values, default=str) for values in writes.values()])
