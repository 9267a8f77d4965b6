"""Running a site until it is told to stop."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from wayside.data import DataFolder
from wayside.launcher import network, processes, services
from wayside.launcher.children import PYTHON
from wayside.launcher.processes import Process
from wayside.launcher.setup.locks import try_lock
from wayside.problems import Problem

# Well above the application's own limit, so that it is the one to answer an oversized frame.
MAX_FRAME_BYTES = 1024 * 1024
# Jobs spend their time waiting for a model, so threads are cheap.
WORKER_THREADS = 64
WATCH_SECONDS = 1


class Site:
    def __init__(self, data: DataFolder, host: str, port: int) -> None:
        self.data, self.host, self.port = data, host, port
        self.web = Process(data.run / "web.pid")
        self.worker = Process(data.run / "worker.pid")
        self.environment = dict(os.environ)

    def run(self) -> None:
        with suppress(KeyboardInterrupt), self.sole_launcher():
            # A launcher that was killed leaves these behind, and one of them holds the port.
            processes.stop(self.web, self.worker)
            network.check_free(self.host, self.port)
            with services.running(self.data) as running:
                try:
                    self.start(running)
                    self.watch(running)
                finally:
                    processes.stop(self.web, self.worker)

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
        owner_link = self.prepare()
        self.start_web()
        self.start_worker()
        processes.wait_until(lambda: network.is_listening(self.host, self.port) or not self.web.alive, 120)
        if not network.is_listening(self.host, self.port):
            raise Problem("The web server did not start.")
        lines = [f"Wayside is running at {url}" + ("" if url == local_url else f" (listening on {local_url})")]
        lines += [f"Open this link once, to become the site's owner: {owner_link}"] if owner_link else []
        lines += [f"Its data and settings.env are in {self.data.path}. Ctrl+C stops it."]
        print("\n".join(lines), flush=True)

    def prepare(self) -> str:
        command = [*PYTHON, "wayside.launcher.prepare"]
        prepared = subprocess.run(command, env=self.environment, stdout=subprocess.PIPE, text=True)
        if prepared.returncode != 0:
            sys.exit(1)
        return prepared.stdout.strip()

    def start_web(self) -> None:
        options = [f"--host={self.host}", f"--port={self.port}", f"--ws-max-size={MAX_FRAME_BYTES}", "--lifespan=off"]
        options += ["--log-level=warning", "--no-server-header", "--timeout-graceful-shutdown=3", "--workers=1"]
        self.web.start([*PYTHON, "uvicorn", "wayside.web:application", *options], env=self.environment, cwd="/")

    def start_worker(self) -> None:
        options = ["--pool=threads", f"--concurrency={WORKER_THREADS}"]
        options += ["--without-gossip", "--without-mingle", "--without-heartbeat"]
        command = [*PYTHON, "celery", "--quiet", "--app=wayside.celery", "worker", *options]
        # Django's checks would load every page's code, which a worker never runs.
        self.worker.start(command, env=self.environment | {"CELERY_SKIP_CHECKS": "1"}, cwd="/")

    def watch(self, running: services.Services) -> None:
        watched = [(server.name, server.process, running.ensure_running) for server in running.private.values()]
        watched += [("The web server", self.web, self.start_web), ("The worker", self.worker, self.start_worker)]
        while True:
            time.sleep(WATCH_SECONDS)
            for name, start in [(name, start) for name, process, start in watched if not process.alive]:
                print(f"{name} stopped; starting it again.", file=sys.stderr)
                start()
