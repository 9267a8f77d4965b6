"""`./run test` and `./run dev`: a program run with the development tools and with services that are thrown away."""

import os
import platform
import shutil
import sys
import tempfile
from pathlib import Path

from wayside.launcher import environment, services
from wayside.launcher.children import PYTHON, in_foreground, interrupt_once
from wayside.launcher.setup.checkout import ROOT
from wayside.launcher.setup.commands import must
from wayside.problems import Problem, reported

# Tests must never reach a real site's data, nor spend anyone's model credit.
SITE_VARIABLES = (
    "ANTHROPIC_",
    "OPENAI_",
    "DATABASE_URL",
    "REDIS_URL",
    "WAYSIDE_BACKUP_DIR",
    "WAYSIDE_BACKUPS_KEPT",
    "WAYSIDE_CHANNEL_PREFIX",
    "WAYSIDE_DATA",
    "WAYSIDE_DATABASE_POOL",
    "WAYSIDE_KEEP_",
    "WAYSIDE_LLM_",
    "WAYSIDE_LOCAL_URL",
    "WAYSIDE_LOG_",
    "WAYSIDE_SECRET_KEY",
    "WAYSIDE_STATIC_ROOT",
    "WAYSIDE_URL",
)
APT_INSTALL = (
    "apt-get update && "
    "DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends chromium-headless-shell"
)


def without_site_variables() -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if not name.startswith(SITE_VARIABLES)}


def main(arguments: list[str]) -> int:
    match arguments:
        case ["test", *options]:
            ensure_chromium()
            # The whole suite is shared out among the cores. With arguments, it runs just as they say.
            return run([*PYTHON, "pytest", *(options or ["--numprocesses=auto", "--maxprocesses=4"])])
        case ["dev", *command] if command:
            return run(command)
    raise Problem("Name a program to run, as in: ./run dev mypy")


def run(command: list[str]) -> int:
    for name in os.environ.keys() - without_site_variables():
        del os.environ[name]
    os.environ["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), *os.get_exec_path()])
    os.chdir(ROOT)
    with tempfile.TemporaryDirectory(prefix="wayside-data-") as folder:
        os.environ["WAYSIDE_DATA"] = folder
        with services.running(environment.load(), durable=False) as running:
            return in_foreground(command, os.environ | running.urls)


def ensure_chromium() -> None:
    if shutil.which("chromium-headless-shell") or shutil.which("chromium"):
        return
    print("Installing Chromium for the browser tests ...", file=sys.stderr)
    try:
        if os.geteuid() == 0 and is_debian():
            must("install Chromium", ["sh", "-c", APT_INSTALL])
        else:
            must("install Chromium", [*PYTHON, "playwright", "install", "--only-shell", "chromium"])
    except Problem as problem:
        print(problem, "The browser tests need `chromium` on PATH.", file=sys.stderr)


def is_debian() -> bool:
    return os.path.exists("/etc/os-release") and platform.freedesktop_os_release()["ID"] == "debian"


if __name__ == "__main__":
    interrupt_once()
    with reported():
        sys.exit(main(sys.argv[1:]))
