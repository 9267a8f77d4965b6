"""A real site for a test: the launcher, with services of its own, on a free port and a temporary data folder."""

import hashlib
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import urllib.request
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from wayside.data import DataFolder
from wayside.launcher import processes, services
from wayside.launcher.develop import without_site_variables
from wayside.launcher.network import is_listening
from wayside.launcher.processes import wait_until
from wayside.launcher.setup.locks import locked
from wayside.launcher.site import left_behind

ROOT = Path(__file__).resolve().parent.parent
PATIENCE = 180
READY = "Wayside is running"
direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def migrated_data():
    """A data folder whose database and static files are set up, made once for a whole run: most of a first start."""
    migrations = b"".join(path.read_bytes() for path in sorted(ROOT.glob("*/migrations/*.py")))
    kept = Path(os.environ["WAYSIDE_DATA"], f"migrated-{hashlib.sha256(migrations).hexdigest()[:12]}")
    with locked(kept.with_suffix(".lock")):
        if not kept.exists():
            site = Site(first_start=True)
            site.env["WAYSIDE_STATIC_ROOT"] = str(site.folder / "static")
            site.manage("shell", "-c", "from wayside.launcher import prepare; prepare.collect_static()")
            shutil.rmtree(site.data / "run")
            (site.data / "run").mkdir(mode=0o700)
            shutil.move(site.folder / "static", site.data / "run")
            shutil.move(site.data, kept)
            site.close()
    return kept


class Site:
    """`with Site(env={...}) as site:` starts it, and afterwards stops it and deletes its data."""

    def __init__(self, env=None, port=None, args=(), command=None, first_start=False):
        self.folder = Path(tempfile.mkdtemp(prefix="wayside-test-"))
        self.data = self.folder / "data"
        if not first_start and "WAYSIDE_DATA" in os.environ:
            shutil.copytree(migrated_data(), self.data)
        self.log = self.folder / "output"
        self.log.touch()
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.args = list(args)
        self.command = command or [sys.executable, "-m", "wayside"]
        self.env = without_site_variables() | {"WAYSIDE_DATA": str(self.data), "PYTHONPATH": str(ROOT)} | (env or {})
        self.process = None

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.close()
            raise

    def __exit__(self, *_):
        self.close()

    @property
    def output(self):
        """All that the site has printed, over every start."""
        return self.log.read_text()

    @property
    def owner_link(self):
        links = re.findall(r"owner: .*?(http\S+)", self.output, re.DOTALL)
        return links[-1] if links else None

    def start(self):
        starts = self.output.count(READY)
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*self.command, "--port", str(self.port), *self.args],
                env=self.env,
                cwd=self.folder,
                stdout=log,
                stderr=log,
                process_group=0,
            )
        wait_until(lambda: self.process.poll() is not None or self.output.count(READY) > starts, PATIENCE)
        assert self.process.poll() is None, self.output
        assert wait_until(self.healthy, PATIENCE), self.output
        return self

    def stop(self, how=signal.SIGTERM):
        """Signal the launcher alone, and return its exit status."""
        self.process.send_signal(how)
        return self.process.wait(PATIENCE)

    def restart(self):
        self.stop()
        self.start()

    def close(self):
        if self.process:
            self.stop()
        if (data := DataFolder(self.data)).run.exists():
            processes.stop(*left_behind(data))
            services.Services(data, durable=False).stop()
        print(self.output)  # pytest shows this when a test fails
        shutil.rmtree(self.folder)

    def healthy(self):
        with suppress(OSError), direct.open(f"{self.url}/healthz", timeout=30):
            return True
        return False

    def pid(self, name):
        """The process id of `web`, `worker`, `postgres` or `redis`."""
        return int((self.data / "run" / f"{name}.pid").read_text() or 0)

    def run(self, *args):
        """Another launcher on the same data, run to its end."""
        command = [*self.command, *args]
        return subprocess.run(command, env=self.env, cwd=self.folder, capture_output=True, text=True, timeout=PATIENCE)

    def manage(self, *args):
        done = self.run("manage", *args)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def token(self, name):
        return self.manage("token", name).splitlines()[-1]


@contextmanager
def reverse_proxy(site_port, port):
    """nginx on `port`, with the `location` block that the manual gives, in front of the site on `site_port`."""
    nginx = shutil.which("nginx", path=os.pathsep.join([*os.get_exec_path(), "/usr/sbin"]))
    if not nginx:
        pytest.skip("nginx is not installed")
    location = re.search(r"location / \{.*?\}", (ROOT / "docs/hosting.md").read_text(), re.DOTALL)[0]
    with tempfile.TemporaryDirectory() as folder:
        scratch = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        server = f"server {{ listen 127.0.0.1:{port}; {location.replace(':8000', f':{site_port}')} }}"
        Path(folder, "nginx.conf").write_text(
            f"daemon off; master_process off; pid pid; events {{}} http {{ access_log off; {scratch} {server} }}"
        )
        with subprocess.Popen([nginx, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
            try:
                assert wait_until(lambda: is_listening("127.0.0.1", port), 30)
                yield
            finally:
                process.terminate()
