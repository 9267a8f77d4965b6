"""Spells: the package's names, text and particulars, with our mechanics and class lists."""

from functools import cache
from pathlib import Path
from typing import get_args

from characters.compendium.source import Entry, entry, known, read_yaml, slugs
from characters.compendium.text import plain
from rules.powers import RULED, School, Spell

DATA = Path(__file__).parent / "data" / "spells"
SCHOOLS = {school[:3]: school for school in get_args(School)} | {"trs": "transmutation"}
SECONDS = {"inst": 0, "round": 6, "minute": 60, "hour": 3600, "day": 86_400}
FEET = {"ft": 1, "mi": 5280}
# Sight, a plane or no limit at all: further than any map reaches.
FAR = 100_000


def spell_slugs() -> list[str]:
    return sorted({*slugs("spell"), *_mechanics()})


def spell(slug: str) -> Spell:
    return _spell(slug if slug in slugs("spell") else known("spell", slug, spell_slugs()))


def class_spells(class_: str) -> list[str]:
    """By level, then by name. A class that casts nothing has none."""
    return list(_lists().get(class_, ()))


@cache
def _spell(slug: str) -> Spell:
    """Our fields replace the package's, which is how its slips are corrected and a spell that it lacks is added."""
    published = _published(entry("spell", slug)) if slug in slugs("spell") else {}
    classes = [class_ for class_, listed in _lists().items() if slug in listed]
    ours = _mechanics().get(slug, {})
    return Spell.model_validate({"slug": slug, "classes": classes, "activities": [RULED]} | published | ours)


def _published(found: Entry) -> Entry:
    time, distance, duration = found["casting_time"], found["range"], found["duration"]
    feet = {"self": 0, "touch": 5}.get(distance["units"], (distance["value"] or FAR) * FEET.get(distance["units"], 1))
    unit = SECONDS.get(duration["units"])
    return {
        "name": found["name"],
        "text": plain(found["description"], found),
        "level": found["level"],
        "school": SCHOOLS[found["school"]],
        "takes": time["unit"] if time["unit"] in ("bonus", "reaction") else "action",
        "minutes": time["value"] * {"minute": 1, "hour": 60}.get(time["unit"], 0),
        "range": min(feet, FAR),
        "seconds": unit and unit * (duration["value"] or 1),
        "concentration": found["concentration"],
        "ritual": found["ritual"],
        "components": "".join(each for each in "VSM" if each in found["components"]),
        "materials": plain(found["materials"]["value"]),
    }


@cache
def _mechanics() -> dict[str, Entry]:
    files = [path for path in sorted(DATA.glob("*.yaml")) if path.stem != "lists"]
    return {slug: fields for path in files for slug, fields in read_yaml(path).items()}


@cache
def _lists() -> dict[str, list[str]]:
    return {class_: " ".join(levels.values()).split() for class_, levels in read_yaml(DATA / "lists.yaml").items()}
