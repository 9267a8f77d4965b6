"""Installed tools, shared by all of a user's sites. Deleting the cache costs only a download."""

import os
import shutil
import sys
from collections.abc import Callable
from pathlib import Path

from wayside.launcher.setup.locks import locked
from wayside.problems import Problem


def folder() -> Path:
    # PostgreSQL does not run as root, and its stand-in cannot read programs in root's home.
    base = "/var/cache" if os.geteuid() == 0 else os.environ.get("XDG_CACHE_HOME") or "~/.cache"
    return Path(os.environ.get("WAYSIDE_CACHE") or Path(base, "wayside")).expanduser().resolve()


def tool(name: str, label: str, install: Callable[[Path], None], proof: str) -> Path:
    """The folder of a tool that holds the file `proof`. An install that was cut short is begun again."""
    home = folder() / name
    finished = home / ".installed"
    if finished.exists() and (home / proof).exists():
        return home
    umask = os.umask(0o022)
    try:
        home.parent.mkdir(parents=True, exist_ok=True)
        with locked(home.parent / f"{name}.lock"):
            if not (finished.exists() and (home / proof).exists()):
                print(f"Installing {label} (once) ...", file=sys.stderr)
                shutil.rmtree(home, ignore_errors=True)
                install(home)
                finished.touch()
    except OSError as error:
        raise Problem(f"Cannot install into {home.parent} ({error.strerror}); set WAYSIDE_CACHE elsewhere.") from None
    finally:
        os.umask(umask)
    return home
