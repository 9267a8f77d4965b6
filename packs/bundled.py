"""The adventures that come with Wayside. A long one is a folder of files, whose lists are joined."""

from functools import cache
from pathlib import Path
from typing import Any

from campaigns import refusals
from packs.documents import Document
from packs.reading import read
from packs.schema import Pack

FOLDER = Path(__file__).parent / "adventures"
# In the order in which they are offered.
SLUGS = ("starter", "low-water")


def _joined(folder: Path) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for path in sorted(folder.glob("*.yaml")):
        for field, value in Document(path.read_bytes()).data().items():
            data[field] = [*data[field], *value] if field in data else value
    return data


@cache
def _pack(slug: str) -> Pack:
    folder = FOLDER / slug
    return read(_joined(folder) if folder.is_dir() else folder.with_suffix(".yaml").read_bytes(), slug)


def adventures() -> list[dict[str, str]]:
    return [{"slug": slug, "title": _pack(slug).title or slug, "premise": _pack(slug).premise} for slug in SLUGS]


def load(slug: str) -> Pack:
    if slug not in SLUGS:
        raise refusals.not_found("adventure")
    return _pack(slug)
