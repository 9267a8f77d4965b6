"""A private Redis or Valkey. It saves nothing, as all that matters is in PostgreSQL."""

import re
import shutil
from pathlib import Path

import redis

from wayside.launcher.processes import Process
from wayside.launcher.server import Server
from wayside.launcher.setup import conda
from wayside.launcher.setup.commands import output_of
from wayside.problems import without_password

OLDEST = 6
FETCHED = "9"


class Redis(Server):
    name = "Redis"

    def __init__(self, run: Path, sockets: Path) -> None:
        self.socket = sockets / "redis.sock"
        self.url = f"unix://{self.socket}"
        self.process = Process(run / "redis.pid")

    def start(self) -> None:
        options = ["--port", "0", "--unixsocket", str(self.socket), "--unixsocketperm", "600", "--save", ""]
        self.spawn([program(), *options], cwd=self.socket.parent)

    def answers(self) -> bool:
        return complaint(self.url) is None


def program() -> Path:
    for path in filter(None, map(shutil.which, ("valkey-server", "redis-server"))):
        version = re.search(r"v=(\d+)", output_of([path, "--version"]) or "")
        if version and int(version[1]) >= OLDEST:
            return Path(path)
    return conda.program("valkey-server", "valkey-server", FETCHED)


def complaint(url: str) -> str | None:
    """Why the server at this address cannot be used, if it cannot."""
    try:
        with redis.Redis.from_url(url, socket_timeout=5, socket_connect_timeout=5, retry=None) as client:
            client.ping()
    except redis.RedisError as error:
        return without_password(str(error), url)
    except (TypeError, ValueError):
        return "it should look like redis://host:6379/0"
    return None
