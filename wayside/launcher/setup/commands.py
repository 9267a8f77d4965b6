"""Running other programs for their result."""

import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from wayside.problems import Problem, cause


def output_of(command: Sequence[str | Path], **options: Any) -> str | None:
    """What a program prints, or None if it is absent or broken."""
    try:
        done = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL, **options)
    except OSError:
        return None
    return str(done.stdout) if done.returncode == 0 else None


def must(aim: str, command: Sequence[str | Path], **options: Any) -> None:
    """Run a program quietly; if it fails, say what it was for and why."""
    done = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL, **options)
    if done.returncode != 0:
        raise Problem(f"Could not {aim}: {cause(done.stderr or done.stdout)}.")
