"""A data folder's PostgreSQL and Redis, shared by the site and any `manage` commands: the last to leave stops them."""

import fcntl
import hashlib
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from wayside.data import DataFolder
from wayside.launcher import postgres, processes, redis
from wayside.launcher.server import Server
from wayside.launcher.setup.locks import locked, try_lock
from wayside.problems import Problem, cause


class Services:
    def __init__(self, data: DataFolder, durable: bool) -> None:
        self.changing = data.run / "services.lock"
        self.sockets = socket_folder(data)
        self.servers: dict[str, Server] = {
            "DATABASE_URL": postgres.Postgres(data, self.sockets, durable),
            "REDIS_URL": redis.Redis(data.run, self.sockets),
        }
        self.private = {name: server for name, server in self.servers.items() if not os.environ.get(name)}

    @property
    def urls(self) -> dict[str, str]:
        return {name: server.url for name, server in self.private.items()}

    def ensure_running(self) -> None:
        with locked(self.changing):
            for server in self.private.values():
                claim(self.sockets)
                server.ensure_running()

    def stop(self) -> None:
        processes.stop(*(server.process for server in self.servers.values()))
        shutil.rmtree(self.sockets, ignore_errors=True)


@contextmanager
def running(data: DataFolder, durable: bool = True) -> Iterator[Services]:
    check_outside_services()
    services = Services(data, durable)
    with (data.run / "users.lock").open("a") as users:
        fcntl.flock(users, fcntl.LOCK_SH)
        try:
            services.ensure_running()
            yield services
        finally:
            with locked(services.changing):
                if try_lock(users):
                    services.stop()
                fcntl.flock(users, fcntl.LOCK_UN)


def check_outside_services() -> None:
    checks = [("the database", "DATABASE_URL", postgres.complaint), ("Redis", "REDIS_URL", redis.complaint)]
    for service, variable, complaint in checks:
        if (url := os.environ.get(variable)) and (reason := complaint(url)):
            raise Problem(f"Cannot reach {service} at {variable}: {cause(reason)}.")


def socket_folder(data: DataFolder) -> Path:
    """A socket's path must be short, and the data folder's may not be. A copy of the data gets a folder of its own."""
    identity = data.path.stat()
    digest = hashlib.sha256(f"{data.postgres_password()} {identity.st_dev} {identity.st_ino} {os.geteuid()}".encode())
    parent = "/tmp" if os.access("/tmp", os.W_OK) else tempfile.gettempdir()
    return Path(parent, f"wayside-{digest.hexdigest()[:16]}")


def claim(folder: Path) -> None:
    folder.mkdir(mode=0o700, exist_ok=True)
    if folder.lstat().st_uid != os.geteuid():
        raise Problem(f"{folder}, where this site keeps its sockets, belongs to another user.")
    # Root's PostgreSQL runs as someone else, and must pass through to its own subfolder.
    folder.chmod(0o711 if os.geteuid() == 0 else 0o700)
