"""The journal: a trigger that keeps an image of each game row before and after every command.

A trigger sees what signals miss (`update()`, bulk writes, cascades), and it can refuse a write that no command made.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import pgtrigger
from django.db import connection, transaction

LOCK_TIMEOUT = "5s"
_UNJOURNALLED = "unjournalled"


def trigger() -> pgtrigger.Trigger:
    return pgtrigger.Trigger(
        name="journal",
        when=pgtrigger.After,
        operation=pgtrigger.Insert | pgtrigger.Update | pgtrigger.Delete,
        condition=pgtrigger.Condition(f"current_setting('wayside.turn', true) IS DISTINCT FROM '{_UNJOURNALLED}'"),
        declare=[("running", "text"), ("locked", "text")],
        func="""
            running := coalesce(current_setting('wayside.turn', true), '');
            locked := current_setting('wayside.campaign', true);
            IF running = '' THEN
                RAISE EXCEPTION 'Game rows change only inside a command.';
            ELSIF OLD.campaign_id <> locked OR NEW.campaign_id <> locked THEN
                RAISE EXCEPTION 'A command changes only its own campaign.';
            ELSIF to_jsonb(OLD) IS DISTINCT FROM to_jsonb(NEW) THEN
                INSERT INTO campaigns_image (campaign_id, turn, "table", row_id, before, after)
                VALUES (locked, running, TG_TABLE_NAME, coalesce(NEW.id, OLD.id), to_jsonb(OLD), to_jsonb(NEW));
            END IF;
            RETURN NULL;
        """,
    )


def record_under(campaign_id: str, turn_key: str) -> None:
    """File this transaction's writes under a turn, or refuse them if the key is empty. Also bounds waits for locks.

    Without `pgtrigger.ignore`, the library's part of the trigger raises and catches an error for each row. Each such
    error makes Postgres go through every foreign key that waits for the commit, so n rows would cost n squared.
    """
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT set_config('wayside.campaign', %s, true), set_config('wayside.turn', %s, true),"
            " set_config('lock_timeout', %s, true), set_config('pgtrigger.ignore', '{}', true)",
            [campaign_id, turn_key, LOCK_TIMEOUT],
        )


@contextmanager
def unjournalled() -> Iterator[None]:
    """Write game rows with no images: for data migrations, rewinds, and making or deleting a whole campaign."""
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SELECT current_setting('wayside.turn', true)")
        (outer,) = cursor.fetchone()
        cursor.execute("SELECT set_config('wayside.turn', %s, true)", [_UNJOURNALLED])
        yield
        cursor.execute("SELECT set_config('wayside.turn', %s, true)", [outer or ""])


def restore(campaign_id: str, turn_keys: Sequence[str]) -> None:
    """Put every row that these turns touched back as it was before the first of them.

    Rows are deleted and inserted afresh, so no unique value is held twice on the way; foreign keys wait for the commit.
    """
    images = "FROM campaigns_image WHERE campaign_id = %s AND turn = ANY(%s)"
    scope: list[str | list[str]] = [campaign_id, list(turn_keys)]
    with unjournalled(), connection.cursor() as cursor:
        cursor.execute(f'SELECT DISTINCT "table" {images}', scope)
        for (name,) in cursor.fetchall():
            table = connection.ops.quote_name(name)
            cursor.execute(f'DELETE FROM {table} WHERE id IN (SELECT row_id {images} AND "table" = %s)', [*scope, name])
            cursor.execute(
                f"INSERT INTO {table} SELECT old.* FROM"
                f' (SELECT DISTINCT ON (row_id) before {images} AND "table" = %s ORDER BY row_id, id) earliest,'
                f" jsonb_populate_record(NULL::{table}, earliest.before) old WHERE earliest.before IS NOT NULL",
                [*scope, name],
            )
        cursor.execute(f"DELETE {images}", scope)
