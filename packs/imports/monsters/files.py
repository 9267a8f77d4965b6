"""A file of monsters, read into the campaign's homebrew."""

import json
from collections import Counter
from dataclasses import dataclass
from functools import partial
from operator import itemgetter
from typing import Any

from campaigns.viewers import Viewer
from characters.models import Homebrew
from characters.reference import monsters
from packs.homebrew import entries
from packs.imports.kinds import Fit, Haul, Upload, importer
from packs.imports.monsters import blocks, formats
from packs.imports.monsters.printed import Written
from packs.problems import Problem, shown, spelt
from rules.statblocks import StatBlock

SOURCES = "monsters from Open5e (v1 or v2) or 5e-database"


@dataclass(frozen=True)
class Row:
    """Its `data` as homebrew stores it, or else its `fault`."""

    where: str
    data: Written | None = None
    about: str = ""
    fault: str = ""


@importer(
    "monsters",
    label="Monsters",
    hint="JSON from Open5e (v1 or v2) or 5e-database: a page, a list or one monster. They join the compendium.",
    nouns=("monster", "monsters"),
)
def read(upload: Upload) -> Fit:
    return partial(_fit, rows_of(upload))


def rows_of(upload: Upload) -> list[Row]:
    return [_row(number, each) for number, each in enumerate(_listed(upload), 1)]


def _listed(upload: Upload) -> list[Any]:
    try:
        data = json.loads(upload.text(), object_pairs_hook=partial(_fields, upload))
    except json.JSONDecodeError as error:
        raise upload.broken(f"This is not valid JSON: {error.msg}.", f"line {error.lineno}") from None
    except (ValueError, RecursionError):
        raise upload.broken("This JSON is nested too deeply, or has a number that is too long.") from None
    data = data["results"] if isinstance(data, dict) and "results" in data else data
    rows = data if isinstance(data, list) else [data]
    if not any(map(formats.is_monster, rows)):
        raise upload.broken(_instead(rows))
    if len(rows) > entries.MAX_ENTRIES:
        raise upload.broken(f"It lists {len(rows):,} monsters, and a campaign holds {entries.MAX_ENTRIES:,} at most.")
    return rows


def _fields(upload: Upload, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Field names are read in any letter case. Of two with one name, neither can be trusted."""
    fields = {name.strip().lower(): value for name, value in pairs}
    if len(fields) < len(pairs):
        ((twice, _),) = Counter(name.strip().lower() for name, _ in pairs).most_common(1)
        raise upload.broken(f"The field “{shown(twice)}” is written twice in one object.")
    return fields


def _instead(rows: list[Any]) -> str:
    fields = set(rows[0]) if rows and isinstance(rows[0], dict) else set()
    if not rows:
        return "It lists no monsters."
    if {"model", "fields"} <= fields:
        return "This is a dump of Open5e's database, which keeps actions in other files. Save a reply of its API."
    if "url" in fields and fields <= {"index", "name", "url"}:
        return "This is an index that only names monsters. Save the monsters themselves."
    return f"This is not a file of {SOURCES}: nothing in it has fields such as armor_class and hit_points."


def _row(number: int, row: Any) -> Row:
    name = row.get("name") if isinstance(row, dict) else None
    where = f"monster {number} ({shown(name)})" if isinstance(name, str) and name.strip() else f"monster {number}"
    if not isinstance(row, dict):
        return Row(where, fault="This is not a monster, which is an object with fields.")
    try:
        data = entries.checked("monster", "monster", blocks.block_of(formats.read(row)))
    except Problem as problem:
        problems = [problem]
    except entries.Faulty as faulty:
        problems = faulty.problems
    else:
        return Row(where, data, _about(StatBlock.model_validate(data)))
    return Row(where, fault=" ".join(f"{spelt(each.path)}: {each.detail}".removeprefix(": ") for each in problems[:3]))


def _about(block: StatBlock) -> str:
    passages = [each for listed in monsters.passages(block).values() for each in listed]
    left = [each.name for each in passages if each.automation in ("partly", "ruling")]
    return f"{block.summary}. For a ruling, in whole or part: {', '.join(left)}" if left else block.summary


def _fit(rows: list[Row], viewer: Viewer) -> Haul:
    haul = Haul(concerns={Homebrew: itemgetter("slug")})
    held = set(Homebrew.objects.filter(campaign=viewer.campaign.id).values_list("slug", flat=True))
    for row in rows:
        if row.data is None:
            haul.problem(row.where, row.fault)
        elif len(held) >= entries.MAX_ENTRIES:
            haul.problem(row.where, f"A campaign holds at most {entries.MAX_ENTRIES:,} entries of homebrew.")
        else:
            name = row.data["name"]
            held.add(slug := entries.slug_for(None, name, held))
            haul.add(
                Homebrew(kind="monster", slug=slug, name=name, data=row.data | {"slug": slug}), slug, name, row.about
            )
    return haul
