"""What `./run` does: get the right environment, then become the launcher inside it."""

import os
from pathlib import Path

from wayside.launcher.setup import python
from wayside.launcher.setup.commands import must
from wayside.problems import reported

ROOT = Path(__file__).resolve().parents[3]
LOCK = ROOT / "requirements.txt"
DEV_LOCK = ROOT / "requirements-dev.txt"


def main(arguments: list[str]) -> None:
    with reported():
        match arguments:
            case ["test" | "dev", *_]:
                become("wayside.launcher.develop", arguments, DEV_LOCK)
            case ["lock", *options]:
                write_locks(python.environment(DEV_LOCK).with_name("uv"), options)
            case _:
                become("wayside", arguments, LOCK)


def become(module: str, arguments: list[str], lock: Path) -> None:
    interpreter = str(python.environment(lock))
    variables = {**os.environ, "PYTHONPATH": str(ROOT)}
    # Container images often set this. With it, each process would compile every package again at every start.
    variables.pop("PYTHONDONTWRITEBYTECODE", None)
    os.execve(interpreter, [interpreter, "-P", "-m", module, *arguments], variables)


def write_locks(uv: Path, options: list[str]) -> None:
    pin: list[str | Path] = [uv, "pip", "compile", "pyproject.toml", "--universal", "--python-version", "3.12"]
    pin += ["--no-annotate", "--no-python-downloads", "--custom-compile-command", "./run lock", *options]
    must(f"write {LOCK.name}", [*pin, "-o", LOCK], cwd=ROOT)
    must(f"write {DEV_LOCK.name}", [*pin, "--group", "dev", "--constraint", LOCK, "-o", DEV_LOCK], cwd=ROOT)
