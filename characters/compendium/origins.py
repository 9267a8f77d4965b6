"""Species and backgrounds."""

from functools import cache

from characters.compendium.classes import Package, granted
from characters.compendium.hero_features import Ask, Words, load
from characters.compendium.source import Entry, entry, known, slugs
from characters.compendium.text import plain
from rules.abilities import Ability
from rules.tags import Data, Size


class Species(Data, frozen=True):
    slug: str
    name: str
    text: str
    pitch: str
    # The first is usual.
    sizes: tuple[Size, ...]
    speed: int
    darkvision: int
    features: dict[int, Words]


class Background(Data, frozen=True):
    slug: str
    name: str
    text: str
    abilities: tuple[Ability, ...]
    skills: Words
    tools: Words = ()
    asks: tuple[Ask, ...] = ()
    feat: str
    equipment: dict[str, Package]


def species_slugs() -> list[str]:
    return slugs("species")


def species(slug: str) -> Species:
    return _species(known("species", slug, species_slugs()))


def background_slugs() -> list[str]:
    return slugs("background")


def background(slug: str) -> Background:
    return _background(known("background", slug, background_slugs()))


@cache
def _species(slug: str) -> Species:
    found = entry("species", slug)
    published = {
        "slug": slug,
        "name": " ".join(reversed(found["name"].split(", "))),
        "text": plain(found["description"], found),
        "sizes": [found["size"]],
        "speed": found["movement"]["walk"],
        "darkvision": found["senses"]["darkvision"] or 0,
        "features": granted(found, "feature"),
    }
    return Species.model_validate(published | _ours()["species"][slug])


@cache
def _background(slug: str) -> Background:
    found = entry("background", slug)
    published = {"slug": slug, "name": found["name"], "text": plain(found["description"], found)}
    published["abilities"] = found["ability_options"]["options"]
    return Background.model_validate(published | _ours()["backgrounds"][slug])


@cache
def _ours() -> Entry:
    return load("origins.yaml")
