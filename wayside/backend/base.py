"""Taking a connection from the pool while PostgreSQL comes and goes.

Left to itself, the pool makes a request wait out its whole timeout for a server that is down, sleeps longer after
each dead connection that it finds, and backs off for minutes before it notices that the server is back. Its
check of a connection waits for ever on a server that hangs.
"""

import logging
import time
from typing import Any, Self

import psycopg
from django.db.backends.postgresql import base
from psycopg import generators
from psycopg.pq import ExecStatus, TransactionStatus
from psycopg_pool import PoolTimeout

from wayside.backend.schema import SchemaEditor

# How long to wait for a connection when the server is up and all of them are in use.
PATIENCE_SECONDS = 10
# A server that takes longer over an empty query has hung.
HUNG_SECONDS = 5.0
# A wait for the pool is cut this short, to see whether the server can be reached at all.
POOL = {"timeout": 0.5, "reconnect_timeout": 0, "check": None}

# It would warn of every try, and whoever needed the connection says so once.
logging.getLogger("psycopg.pool").setLevel(logging.ERROR)


class _Watched(psycopg.Connection[Any]):
    """The pool connects on threads of its own, and tells nobody why it could not."""

    failure = (0.0, "")

    @classmethod
    def connect(cls, *args: Any, **options: Any) -> Self:
        try:
            return super().connect(*args, **options)
        except psycopg.OperationalError as error:
            cls.failure = time.monotonic(), str(error)
            raise


class DatabaseWrapper(base.DatabaseWrapper):
    SchemaEditorClass = SchemaEditor

    def __init__(self, settings_dict: dict[str, Any], *args: Any, **options: Any) -> None:
        if pool := settings_dict["OPTIONS"].get("pool"):
            pool.update(POOL, connection_class=_Watched)
        super().__init__(settings_dict, *args, **options)

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        began = time.monotonic()
        while True:
            try:
                connection = super().get_new_connection(conn_params)
            except PoolTimeout:
                failed_at, reason = _Watched.failure
                if failed_at > began:
                    raise psycopg.OperationalError(reason) from None
                if time.monotonic() > began + PATIENCE_SECONDS:
                    raise
                continue
            if not self.pool or _is_alive(connection):
                return connection
            hung = connection.info.transaction_status == TransactionStatus.ACTIVE
            connection.close()
            self.pool.putconn(connection)
            if hung:
                raise psycopg.OperationalError("The server does not answer.")


def _is_alive(connection: psycopg.Connection[Any]) -> bool:
    try:
        connection.pgconn.send_query(b"")
        results = connection.wait(generators.execute(connection.pgconn), timeout=HUNG_SECONDS)
    except psycopg.Error:
        return False
    return [each.status for each in results] == [ExecStatus.EMPTY_QUERY]
