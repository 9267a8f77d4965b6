"""Which PostgreSQL to run, and as whom."""

import os
import pwd
import re
import shutil
from glob import glob
from pathlib import Path
from typing import Any

from wayside.launcher.setup import conda
from wayside.launcher.setup.commands import output_of
from wayside.problems import Problem

OLDEST = 15
FETCHED = 18
# Most systems keep the server's programs off PATH.
USUAL_FOLDERS = (
    "/usr/lib/postgresql/*/bin",
    "/usr/pgsql-*/bin",
    "/opt/homebrew/opt/postgresql@*/bin",
    "/usr/local/opt/postgresql@*/bin",
    "/Applications/Postgres.app/Contents/Versions/*/bin",
)


def account() -> pwd.struct_passwd | None:
    """Who stands in for root, whom PostgreSQL refuses."""
    return pwd.getpwnam("nobody") if os.geteuid() == 0 else None


def process_options() -> dict[str, Any]:
    """The server gets none of our environment, which holds keys."""
    options: dict[str, Any] = {"cwd": "/", "env": {"PATH": os.defpath, "LC_ALL": "C"}}
    if user := account():
        options |= {"user": user.pw_uid, "group": user.pw_gid, "extra_groups": []}
    return options


def folder(wanted: int | None) -> Path:
    """Programs of the version that wrote the data, which no other can read; for new data, the newest installed."""
    installed = {version: place for place in candidates() if (version := version_in(place)) >= OLDEST}
    version = wanted or max(installed, default=FETCHED)
    if version in installed:
        return installed[version]
    fetched = conda.program("postgres", "postgresql", str(version)).parent
    if not version_in(fetched):
        who = "the user nobody" if account() else "this user"
        raise Problem(f"PostgreSQL cannot be run from {fetched} by {who}; set WAYSIDE_CACHE to another folder.")
    return fetched


def candidates() -> list[Path]:
    places = [Path(place) for pattern in USUAL_FOLDERS for place in glob(pattern)]
    if on_path := shutil.which("initdb"):
        places.append(Path(on_path).resolve().parent)
    return [place for place in places if os.path.exists(place / "initdb")]


def version_in(place: Path) -> int:
    version = re.search(r"\d+", output_of([place / "postgres", "--version"], **process_options()) or "")
    return int(version[0]) if version else 0
