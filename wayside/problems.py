"""What the host can put right."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager


class Problem(Exception):
    """Something that keeps the site from starting, said in one sentence and shown with no traceback."""


@contextmanager
def reported() -> Iterator[None]:
    """End the program with a problem's sentence, or quietly on Ctrl+C."""
    try:
        yield
    except Problem as problem:
        sys.exit(str(problem))
    except KeyboardInterrupt:
        sys.exit(130)


def cause(output: str) -> str:
    """Another program's last complaint, as the end of a sentence of ours."""
    lines = output.strip().splitlines() or ["it gave no reason"]
    complaints = [line for line in lines if re.search(r"\b(error|fatal|panic):", line, re.IGNORECASE)]
    return " ".join((complaints or lines)[-1].split()).rstrip(".")


def without_password(complaint: str, url: str) -> str:
    """A password with a slash or an @ in it is read in part as a host or a port, which a complaint then quotes."""
    password = url.partition("://")[2].rpartition("@")[0].partition(":")[2]
    for piece in re.findall(r"[^@/:?#,]+", password):
        complaint = re.sub(rf"(?<!\w){re.escape(piece)}(?!\w)", "***", complaint, flags=re.IGNORECASE)
    return complaint
