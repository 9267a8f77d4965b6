"""The site's tables as PostgreSQL has them. Models play no part, since a backup may be of an older release's tables."""

from collections.abc import Callable, Iterable
from typing import Any

from django.apps import apps
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from psycopg.sql import SQL, Identifier

from wayside.backups.archive import CHUNK

# No limit that suits a command suits a whole database, and values are spelt as any server reads them.
_FOR_BULK = {
    "statement_timeout": "0",
    "idle_in_transaction_session_timeout": "0",
    "lock_timeout": "1min",
    "datestyle": "ISO",
    "intervalstyle": "postgres",
    "extra_float_digits": "3",
    "bytea_output": "hex",
    "timezone": "UTC",
}
_COLUMNS = """
    SELECT relname, array_agg(attname::text ORDER BY attnum) FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
    WHERE relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema()) AND relkind = 'r'
      AND attnum > 0 AND NOT attisdropped AND attgenerated = '' GROUP BY relname ORDER BY relname
"""
_SEQUENCES = """
    SELECT owner.relname, attname, counter.oid::regclass::text FROM pg_depend
    JOIN pg_class counter ON counter.oid = objid AND classid = 'pg_class'::regclass AND counter.relkind = 'S'
    JOIN pg_class owner ON owner.oid = refobjid JOIN pg_attribute ON attrelid = refobjid AND attnum = refobjsubid
    WHERE owner.relname = ANY(%s) AND pg_table_is_visible(owner.oid)
"""
_FOREIGN_KEYS = """
    SELECT relname, conname, pg_get_constraintdef(pg_constraint.oid) FROM pg_constraint
    JOIN pg_class ON pg_class.oid = conrelid WHERE contype = 'f' AND relname = ANY(%s) AND pg_table_is_visible(conrelid)
"""


def run(statement: str, *values: Any) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(statement, values or None)
        return cursor.fetchall() if cursor.description else []


def named(*names: str) -> str:
    return SQL(", ").join(map(Identifier, names)).as_string()


def prepare_for_bulk() -> None:
    """For this transaction. `SET` takes no snapshot, as a query would."""
    run("; ".join(f"SET LOCAL {name} = '{value}'" for name, value in _FOR_BULK.items()))


def migrations() -> list[tuple[str, str]]:
    return sorted(MigrationRecorder(connection).applied_migrations())


def present() -> dict[str, list[str]]:
    """Each with its columns. Ours are named after an app, and whatever else shares the database is left alone."""
    labels = {"django", *(app.label for app in apps.get_app_configs()), *(label for label, _ in migrations())}
    ours = tuple(f"{label}_" for label in labels)
    return {name: columns for name, columns in run(_COLUMNS) if name.startswith(ours) and name != "django_migrations"}


def has_data() -> bool:
    """Nothing is played without an account."""
    return bool(run("SELECT to_regclass('auth_user')")[0][0] and run("SELECT 1 FROM auth_user LIMIT 1"))


def sequences(names: Iterable[str]) -> dict[tuple[str, str], str]:
    """By table and column, quoted."""
    return {(table, column): sequence for table, column, sequence in run(_SEQUENCES, list(names))}


def next_value(sequence: str) -> int:
    return int(run(f"SELECT last_value + is_called::int FROM {sequence}")[0][0])


def foreign_keys(names: Iterable[str]) -> list[tuple[Any, ...]]:
    """Each one's table, name and definition."""
    return run(_FOREIGN_KEYS, list(names))


def dump(table: str, columns: list[str], write: Callable[[bytes], None]) -> int:
    """Hand over a table's text in pieces of about a megabyte, and return the number of rows."""
    with connection.wrap_database_errors, connection.cursor() as cursor:
        piece = bytearray()
        with cursor.cursor.copy(f"COPY {named(table)} ({named(*columns)}) TO STDOUT") as copy:
            for row in copy:
                piece += row
                if len(piece) >= CHUNK:
                    write(bytes(piece))
                    piece.clear()
        write(bytes(piece))
        return int(cursor.rowcount)


def load(table: str, columns: list[str], chunks: Iterable[bytes]) -> int:
    """Returns the number of rows."""
    with connection.wrap_database_errors, connection.cursor() as cursor:
        with cursor.cursor.copy(f"COPY {named(table)} ({named(*columns)}) FROM STDIN") as copy:
            for chunk in chunks:
                copy.write(chunk)
        return int(cursor.rowcount)
