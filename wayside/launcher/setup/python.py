"""A virtual environment holding exactly what a lock file names."""

import hashlib
import shutil
import sys
from pathlib import Path

from wayside.launcher.setup import cache, conda
from wayside.launcher.setup.commands import must, output_of

# The versions that every locked package has wheels for, the best tried first.
VERSIONS = ("3.13", "3.14", "3.12")
REPORT_VERSION = "import ensurepip, ssl, sys, venv; print('%d.%d' % sys.version_info[:2], end='')"


def environment(lock: Path) -> Path:
    """The environment's interpreter. A changed lock gets a new environment, so running sites keep theirs."""

    def install(home: Path) -> None:
        must("create a virtual environment", [interpreter(), "-m", "venv", home])
        options = ["--no-user", "--no-deps", "--no-compile", "--prefer-binary", "--requirement", str(lock)]
        must(
            f"install {lock.name} from the package index", [home / "bin/python", "-I", "-m", "pip", "install", *options]
        )

    name = f"{lock.stem}-{hashlib.sha256(lock.read_bytes()).hexdigest()[:12]}"
    return cache.tool(name, f"the packages in {lock.name}", install, "bin/python") / "bin/python"


def interpreter() -> Path:
    candidates = [sys.executable, *(shutil.which(f"python{version}") for version in VERSIONS)]
    for candidate in candidates:
        if candidate and output_of([candidate, "-c", REPORT_VERSION]) in VERSIONS:
            return Path(candidate)
    return conda.program("python", "python", VERSIONS[0])
