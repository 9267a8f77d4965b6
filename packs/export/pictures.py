"""The files of an export's pictures. They are no game rows, and they never change."""

from collections.abc import Mapping

from django.db.models import Sum
from django.db.models.functions import Length

from campaigns.refusals import Refusal
from packs.export.tables import Tables
from packs.problems import Problem
from world.lore import files
from world.lore.encoding import Encoded

# Each is decoded as it comes back, so an upload holds no more than this.
MAX_FILES = 200

type Files = dict[str, str | None]


def named(tables: Tables) -> list[str]:
    return sorted({row["file"] for row in tables.get("picture", ())} - {""})


def carried(campaign_id: str, names: list[str], space: int | None) -> Files:
    """Each in base64, or None. With too little `space`, in characters, all are left out."""
    stored = files.of(campaign_id).filter(name__in=names)
    if space is not None:
        size = stored.aggregate(size=Sum(Length("content"), default=0))["size"]
        if size * 4 // 3 > space or len(names) > MAX_FILES:
            return dict.fromkeys(names)
    packed = files.packed(campaign_id)
    return {name: packed.get(name) for name in names}


def checked(given: Mapping[str, str | None], *, bounded: bool) -> list[Encoded]:
    present = {name: text for name, text in given.items() if text is not None}
    if bounded and len(present) > MAX_FILES:
        raise Problem(("state", "files"), f"An upload holds at most {MAX_FILES} picture files.")
    try:
        return files.unpacked(present)
    except Refusal as refusal:
        raise Problem(("state", "files"), refusal.detail) from None
