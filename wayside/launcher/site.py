"""Running a site until it is told to stop."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from wayside.data import DataFolder
from wayside.launcher import network, processes, services
from wayside.launcher.children import SERVE, prepared
from wayside.launcher.processes import Process
from wayside.launcher.setup.locks import try_lock
from wayside.problems import Problem

WATCH_SECONDS = 1

type Watched = tuple[str, Process, Callable[[], None]]


class Site:
    def __init__(self, data: DataFolder, host: str, port: int, webs: int, workers: int) -> None:
        self.data, self.host, self.port = data, host, port
        self.webs = numbered(data, "web", webs)
        self.workers = numbered(data, "worker", workers)
        self.environment = dict(os.environ)

    def run(self) -> None:
        with suppress(KeyboardInterrupt), self.sole_launcher():
            # A launcher that was killed leaves these behind, and one of them holds the port.
            processes.stop(*left_behind(self.data))
            network.check_free(self.host, self.port)
            with services.running(self.data) as running:
                try:
                    self.start(running)
                    self.watch(running)
                finally:
                    processes.stop(*self.webs, *self.workers)

    @contextmanager
    def sole_launcher(self) -> Iterator[None]:
        with (self.data.run / "site.lock").open("a") as lock:
            if not try_lock(lock):
                raise Problem(f"Wayside is already running on {self.data.path}; set WAYSIDE_DATA for a second site.")
            yield

    def start(self, running: services.Services) -> None:
        local_url = network.local_url(self.host, self.port)
        url = os.environ.get("WAYSIDE_URL") or local_url
        self.data.address.write_text(url)
        self.environment |= running.urls
        self.environment |= {"WAYSIDE_LOCAL_URL": local_url, "WAYSIDE_STATIC_ROOT": str(self.data.run / "static")}
        owner_line = prepared(self.environment, "site", str(len(self.webs) + len(self.workers)))
        for _, _, start in self.own():
            start()
        processes.wait_until(lambda: network.is_listening(self.host, self.port) or not self.webs[0].alive, 120)
        if not network.is_listening(self.host, self.port):
            raise Problem("The web server did not start.")
        lines = [f"Wayside is running at {url}" + ("" if url == local_url else f" (listening on {local_url})")]
        lines += [owner_line] if owner_line else []
        lines += [f"Its data and settings.env are in {self.data.path}. Ctrl+C stops it."]
        print("\n".join(lines), flush=True)

    def own(self) -> list[Watched]:
        web = ["web", self.host, str(self.port), *(["shared"] if self.webs[1:] else [])]
        watched: list[Watched] = [("The web server", one, partial(self.serve, one, web)) for one in self.webs]
        return watched + [("The worker", one, partial(self.serve, one, ["worker"])) for one in self.workers]

    def serve(self, process: Process, arguments: list[str]) -> None:
        process.start([*SERVE, *arguments], env=self.environment, cwd="/")

    def watch(self, running: services.Services) -> None:
        watched = self.own()
        watched[:0] = [(server.name, server.process, running.ensure_running) for server in running.private.values()]
        failing = set[str]()
        while True:
            time.sleep(WATCH_SECONDS)
            for name, process, start in watched:
                # What cannot start now, as on a full disk, may start later, and the rest must stay up meanwhile.
                try:
                    if not process.alive:
                        if name not in failing:
                            say(f"{name} stopped; starting it again.")
                        start()
                    failing.discard(name)
                except (Problem, OSError) as error:
                    if name not in failing:
                        say(f"{name} cannot start, and will be tried again: {error}")
                    failing.add(name)


def say(line: str) -> None:
    with suppress(OSError):
        print(line, file=sys.stderr)


def numbered(data: DataFolder, role: str, count: int) -> list[Process]:
    """With the files `web.pid`, `web-2.pid` and so on."""
    names = [role, *(f"{role}-{number}" for number in range(2, count + 1))]
    return [Process(data.run / f"{name}.pid") for name in names]


def left_behind(data: DataFolder) -> list[Process]:
    return [Process(file) for role in ("web", "worker") for file in data.run.glob(f"{role}*.pid")]
