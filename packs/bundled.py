"""The adventures that come with Wayside."""

from functools import cache
from pathlib import Path

from campaigns import refusals
from packs.reading import read
from packs.schema import Pack

FOLDER = Path(__file__).parent / "adventures"
SLUGS = ("starter", "low-water")
"""In the order in which they are offered."""


@cache
def _packs() -> dict[str, Pack]:
    return {slug: read((FOLDER / f"{slug}.yaml").read_bytes(), f"{slug}.yaml") for slug in SLUGS}


def adventures() -> list[dict[str, str]]:
    return [{"slug": slug, "title": pack.title or slug, "premise": pack.premise} for slug, pack in _packs().items()]


def load(slug: str) -> Pack:
    if slug not in _packs():
        raise refusals.not_found("adventure")
    return _packs()[slug]
