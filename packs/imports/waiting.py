"""A file between its preview and its import. A seat has one at most, and none is kept for long."""

import hashlib
import time
from contextlib import suppress
from pathlib import Path

from django.conf import settings

from campaigns.models import Seat

KEPT_SECONDS = 24 * 3600


def _file(seat: Seat) -> Path:
    return Path(settings.WAITING_IMPORTS) / seat.id


def keep(seat: Seat, content: bytes) -> str:
    """Returns what `take` needs, so that what is imported is what was previewed."""
    file = _file(seat)
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    for other in file.parent.iterdir():
        with suppress(FileNotFoundError):
            if other.stat().st_mtime < time.time() - KEPT_SECONDS:
                other.unlink()
    file.write_bytes(content)
    return hashlib.sha256(content).hexdigest()


def take(seat: Seat, digest: str) -> bytes | None:
    """Of two presses of the button, only one gets it."""
    with suppress(FileNotFoundError):
        content = _file(seat).read_bytes()
        if hashlib.sha256(content).hexdigest() == digest:
            _file(seat).unlink()
            return content
    return None
