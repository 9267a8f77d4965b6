"""A file between its preview and its import. A seat has one at most, and none is kept for long."""

import hashlib
from datetime import timedelta

from django.utils import timezone

from campaigns import chores
from campaigns.models import Seat
from packs.models import WaitingImport

KEPT = timedelta(days=1)


def keep(seat: Seat, content: bytes) -> str:
    """Returns what `take` needs, so that what is imported is what was previewed."""
    digest = hashlib.sha256(content).hexdigest()
    WaitingImport.objects.update_or_create(
        seat=seat, defaults={"digest": digest, "content": content, "at": timezone.now()}
    )
    return digest


def take(seat: Seat, digest: str) -> bytes | None:
    """Of two presses of the button, only one gets it."""
    found = WaitingImport.objects.filter(seat=seat, at__gt=timezone.now() - KEPT).first()
    if found and found.digest == digest and WaitingImport.objects.filter(seat=seat, digest=digest).delete()[0]:
        return bytes(found.content)
    return None


@chores.daily("forget_imports")
def forget_old() -> None:
    WaitingImport.objects.filter(at__lte=timezone.now() - KEPT).delete()
