"""A campaign's picture files. They are in Postgres, so that every machine and every backup has them."""

import hashlib
from base64 import b64decode, b64encode
from collections.abc import Mapping
from datetime import timedelta

from django.db.models import Exists, OuterRef, QuerySet, Sum
from django.db.models.functions import Length
from django.utils import timezone

from campaigns import refusals
from campaigns.api.untrusted import MB
from campaigns.authoring.wording import quoted
from campaigns.refusals import Refusal
from campaigns.viewers import Viewer
from world.lore import encoding
from world.lore.encoding import Encoded
from world.models import Picture, PictureFile

NAME_LENGTH = 32
NAME = rf"[0-9a-f]{{{NAME_LENGTH}}}"
MAX_CAMPAIGN_BYTES = 200 * MB
# How long an upload that no picture names is safe from being cleared away.
GRACE = timedelta(hours=1)


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:NAME_LENGTH]


def of(campaign_id: str) -> QuerySet[PictureFile]:
    return PictureFile.objects.filter(campaign=campaign_id)


def pictures() -> QuerySet[Picture]:
    """Those that have a file."""
    stored = PictureFile.objects.filter(campaign=OuterRef("campaign"), name=OuterRef("file"))
    return Picture.objects.filter(Exists(stored))


def _has_any(viewer: Viewer) -> bool:
    return PictureFile.objects.filter(campaign=viewer.campaign.id).exists()


def has_any(viewer: Viewer) -> bool:
    """A table asks for pictures many times over, and most campaigns have none."""
    return viewer.current(_has_any)


def store(campaign_id: str, upload: bytes) -> PictureFile:
    """The same upload twice is one file."""
    return keep(campaign_id, encoding.encode(upload))


def keep(campaign_id: str, encoded: Encoded) -> PictureFile:
    file = PictureFile(campaign_id=campaign_id, name=digest(encoded.content), **vars(encoded))
    if not of(campaign_id).filter(name=file.name).update(at=file.at):
        _make_room(campaign_id, len(encoded.content))
        PictureFile.objects.bulk_create([file], ignore_conflicts=True)
    return file


def _make_room(campaign_id: str, needed: int) -> None:
    """A file that nothing names is kept for a rewind's sake, until its space is wanted."""

    def full() -> bool:
        used: int = of(campaign_id).aggregate(used=Sum(Length("content"), default=0))["used"]
        return used + needed > MAX_CAMPAIGN_BYTES

    if full():
        unnamed = of(campaign_id).exclude(name__in=_named(campaign_id))
        unnamed.filter(at__lt=timezone.now() - GRACE).delete()
        if full():
            detail = f"A campaign holds {MAX_CAMPAIGN_BYTES // MB} MB of pictures. Delete some first."
            raise Refusal("too_large", detail, 413)


def _named(campaign_id: str) -> QuerySet[Picture, str]:
    return Picture.objects.filter(campaign=campaign_id).values_list("file", flat=True)


def packed(campaign_id: str) -> dict[str, str]:
    """The files that its pictures name, in base64 by name, for an export."""
    used = of(campaign_id).filter(name__in=_named(campaign_id)).order_by("name").values_list("name", "content")
    return {name: b64encode(content).decode() for name, content in used}


def unpacked(files: Mapping[str, str]) -> list[Encoded]:
    """What `packed` gave, checked and ready to `keep`. It makes no query."""
    found = []
    for name, text in files.items():
        try:
            content = b64decode(text, validate=True)
        except ValueError:
            content = b""
        if digest(content) != name:
            raise refusals.malformed(f"The picture file {quoted(name)} is damaged.")
        found.append(encoding.accept(content))
    return found
