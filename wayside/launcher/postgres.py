"""A private PostgreSQL: its files in the data folder, reached only through a Unix socket and with a password."""

import os
import shutil
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

import psycopg

from wayside.data import DataFolder
from wayside.launcher import postgres_programs as programs
from wayside.launcher.processes import Process
from wayside.launcher.server import Server
from wayside.launcher.setup.commands import must
from wayside.problems import Problem, without_password

# Text sorts the same on every system, and letters beyond ASCII still know their case.
LOCALE = ["--encoding=UTF8", "--locale=C", f"--lc-ctype={'UTF-8' if sys.platform == 'darwin' else 'C.UTF-8'}"]
# Room for the pools of as many processes as the launcher will start.
MAX_CONNECTIONS = 300
# A failed statement, and even its error, quotes what was played. The level `log` ranks above `error`.
DISCREET = ["-c", "log_min_messages=log", "-c", "log_min_error_statement=panic", "-c", "log_error_verbosity=terse"]


class Postgres(Server):
    name = "PostgreSQL"

    def __init__(self, data: DataFolder, sockets: Path, durable: bool) -> None:
        self.cluster = data.path / "postgres"
        self.sockets = sockets / "postgres"
        self.durable = durable
        self.password = data.postgres_password()
        self.url = f"postgres://wayside:{self.password}@{quote(str(self.sockets), safe='')}/postgres"
        # SIGTERM would wait for every client to leave.
        self.process = Process(data.run / "postgres.pid", signal.SIGINT, patience=60)

    def start(self) -> None:
        if not self.cluster.exists():
            self.create()
        folder = programs.folder(self.version())
        shutil.rmtree(self.sockets, ignore_errors=True)
        self.sockets.mkdir()
        hand_over(self.sockets)
        hand_over(self.cluster)
        self.forget_dead_server()
        options = ["-k", str(self.sockets), "-c", "listen_addresses=", "-c", "log_checkpoints=off"]
        # Every query is small, and compiling one takes far longer than running it.
        options += ["-c", "jit=off"]
        options += ["-c", f"max_connections={MAX_CONNECTIONS}", *DISCREET]
        options += [] if self.durable else ["-c", "fsync=off", "-c", "full_page_writes=off"]
        with way_into(self.cluster) as (path, fds):
            self.spawn([folder / "postgres", "-D", path, *options], pass_fds=fds, **programs.process_options())

    def answers(self) -> bool:
        reason = complaint(self.url)
        if reason and "password authentication failed" in reason:
            raise Problem(f"The file postgres_password does not hold the password of the database in {self.cluster}.")
        return reason is None

    def version(self) -> int:
        try:
            return int((self.cluster / "PG_VERSION").read_text())
        except (FileNotFoundError, ValueError):
            raise Problem(f"{self.cluster} is not a PostgreSQL database; restore it or move it away.") from None

    def create(self) -> None:
        """Built under another name, so that an interrupted first start leaves no half-made database."""
        initdb = programs.folder(None) / "initdb"
        draft = self.cluster.with_suffix(".new")
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir()
        (draft / "password").write_text(self.password)
        hand_over(draft)
        options = ["--username=wayside", "--auth=scram-sha-256", *LOCALE, *([] if self.durable else ["--no-sync"])]
        with way_into(draft) as (path, fds):
            command: list[str | Path] = [initdb, "-D", path / "cluster", "--pwfile", path / "password", *options]
            must("create the database", command, pass_fds=fds, **programs.process_options())
        (draft / "cluster").rename(self.cluster)
        shutil.rmtree(draft)

    def forget_dead_server(self) -> None:
        """PostgreSQL takes a zombie, or a stranger with its old number, for a live server. Our lock knows better."""
        marker = self.cluster / "postmaster.pid"
        if marker.exists() and "/wayside-" in marker.read_text():
            marker.unlink()


def hand_over(folder: Path) -> None:
    """Make a folder the server's alone, also after it was copied from a backup."""
    folder.chmod(0o700)
    user = programs.account()
    if user and folder.stat().st_uid != user.pw_uid:
        for path in (*folder.rglob("*"), folder):
            os.chown(path, user.pw_uid, user.pw_gid, follow_symlinks=False)


@contextmanager
def way_into(folder: Path) -> Iterator[tuple[Path, list[int]]]:
    """A path for the server, and the descriptors that it needs for it.

    Root's stand-in may not pass through root's private folders, so it is handed this one already open.
    """
    if not programs.account() or sys.platform != "linux":
        yield folder, []
        return
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        yield Path(f"/proc/self/fd/{descriptor}"), [descriptor]
    finally:
        os.close(descriptor)


def complaint(url: str) -> str | None:
    """Why the database at this address cannot be used, if it cannot."""
    try:
        psycopg.connect(url, connect_timeout=5).close()
    except psycopg.OperationalError as error:
        return without_password(str(error).splitlines()[0].rpartition("failed: ")[2], url)
    except (psycopg.ProgrammingError, UnicodeError):
        return "it should look like postgres://user:password@host/name"
    return None
