"""A site in parts, for containers and several machines: each is one process on services that someone else runs."""

import os
from typing import NoReturn

from wayside.data import DataFolder
from wayside.launcher import network, services
from wayside.launcher.children import SERVE, prepared
from wayside.problems import Problem

# Left to itself, each machine would make up its own.
SHARED = ("DATABASE_URL", "REDIS_URL", "WAYSIDE_SECRET_KEY")


def migrate() -> None:
    require_shared()
    print(prepared(os.environ, "migrate") or "The database is up to date.")


def web(data: DataFolder, host: str, port: int) -> NoReturn:
    require_shared()
    network.check_free(host, port)
    os.environ["WAYSIDE_LOCAL_URL"] = network.local_url(host, port)
    if not os.environ.get("WAYSIDE_STATIC_ROOT"):
        os.environ["WAYSIDE_STATIC_ROOT"] = str(data.run / "static")
        prepared(os.environ, "static")
    os.execv(SERVE[0], [*SERVE, "web", host, str(port)])


def worker() -> NoReturn:
    require_shared()
    os.execv(SERVE[0], [*SERVE, "worker"])


def require_shared() -> None:
    if missing := [name for name in SHARED if not os.environ.get(name)]:
        raise Problem(f"Set {', '.join(missing)}, alike for every process of this site.")
    services.check_outside_services()
