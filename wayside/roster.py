"""The processes that serve a site, as its database knows them, and whether it has connections for them all."""

import os
import socket
from dataclasses import dataclass

from django.conf import settings
from django.db import connection
from django.utils.crypto import salted_hmac

# For `manage` commands and backups.
SPARE_CONNECTIONS = 4


@dataclass(frozen=True)
class Serving:
    """A web process or a worker, as it names itself on each of its connections."""

    role: str
    key: str
    place: str


def key_mark() -> str:
    """Enough to tell two secret keys apart."""
    return salted_hmac(__name__, "", algorithm="sha256").hexdigest()[:8]


def join_as(role: str) -> None:
    # PostgreSQL keeps the first 63 characters.
    name = f"wayside {role} {key_mark()} {os.getpid()}@{socket.gethostname()}"
    connection.close()
    connection.close_pool()  # type: ignore[attr-defined]
    connection.settings_dict["OPTIONS"]["application_name"] = name


def serving() -> list[Serving]:
    """Every process keeps a connection open, so this is all of them, on any machine."""
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT DISTINCT application_name FROM pg_stat_activity"
            " WHERE datname = current_database() AND application_name ~ '^wayside (web|worker) \\S+ .' ORDER BY 1"
        )
        return [Serving(*name.split(" ", 3)[1:]) for (name,) in cursor.fetchall()]


def connection_limit() -> int:
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT current_setting('max_connections')::int - current_setting('superuser_reserved_connections')::int"
        )
        return int(cursor.fetchone()[0])


def shortage(processes: int) -> str | None:
    """What is wrong, if this many processes could want more connections than the server allows."""
    needed, limit = processes * settings.DATABASE_POOL_SIZE + SPARE_CONNECTIONS, connection_limit()
    if needed <= limit:
        return None
    return (
        f"{processes} processes may need {needed} connections, and PostgreSQL allows {limit}; "
        "raise its max_connections, run fewer processes, or lower WAYSIDE_DATABASE_POOL."
    )
