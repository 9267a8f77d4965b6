"""Exporting a campaign: a pack for people to read, and the `state` from which it comes back."""

import gzip
import hashlib
import json
from collections import defaultdict
from operator import itemgetter
from typing import Any

from django.db import connection
from django.db.models import Model

from campaigns import refusals
from campaigns.models import Campaign, Seat
from packs.documents import MAX_BYTES
from packs.export import as_pack, ids, pictures, versions
from packs.export.tables import ORDINALS, SETTINGS, Row, Tables, columns, models
from packs.schema import FORMAT

# These are not in `state`, so they count as they are written.
HEADING = ("format", "title", "premise")
# Space for the names of files, and for whatever a request puts round an export.
SLACK = 64 * 1024


def document(campaign_id: str, *, bounded: bool = True) -> Row:
    """It holds every secret. If it is `bounded`, it has pictures' files only when it can be uploaded with them."""
    found = _snapshot(campaign_id)
    if not (campaigns := found.pop(Campaign.__name__, [])):
        raise refusals.not_found("campaign")
    campaign, stand_ins = campaigns[0], _stand_ins(found.pop(Seat.__name__, []))
    tables = ids.numbered(_in_order(found), stand_ins)
    sections = as_pack.sections(tables)
    state = {
        "version": versions.current(),
        "seals": {name: seal(section) for name, section in sections.items()},
        "settings": {name: campaign[name] for name in SETTINGS},
        "tables": tables,
    }
    whole = {"format": FORMAT, "title": campaign["name"], "premise": campaign["premise"], **sections, "state": state}
    if names := pictures.named(tables):
        space = MAX_BYTES - SLACK - len(gzip.compress(text(whole), 1)) if bounded else None
        state["files"] = pictures.carried(campaign_id, names, space)
    return whole


def seal(section: Any) -> str:
    """Tells whether a section was edited. Saving it again, with 3.0 as 3 or its fields in another order, is no edit."""
    plain = json.dumps(json.loads(json.dumps(section), parse_int=float), sort_keys=True)
    return hashlib.sha256(plain.encode()).hexdigest()[:32]


def _snapshot(campaign_id: str) -> Tables:
    """One statement sees one moment, so it needs no lock and the table can play on."""
    sources: dict[str, type[Model]] = {**models(), Seat.__name__: Seat, Campaign.__name__: Campaign}
    selects = [
        f"SELECT '{name}', to_jsonb(whole_row)::text FROM {connection.ops.quote_name(model._meta.db_table)} whole_row"
        f" WHERE {'id' if model is Campaign else 'campaign_id'} = %(campaign)s"
        for name, model in sources.items()
    ]
    found = defaultdict(list)
    with connection.cursor() as cursor:
        cursor.execute(" UNION ALL ".join(selects), {"campaign": campaign_id})
        for name, row in cursor:
            found[name].append(json.loads(row))
    return found


def _stand_ins(seats: list[Row]) -> dict[str, str]:
    """Seats stay behind, so what waits for one names its main hero, or for the DM, the game master."""
    return {seat["id"]: next(iter(seat["characters"]), "") for seat in seats if seat["characters"] or seat["is_dm"]}


def _in_order(found: Tables) -> Tables:
    """Oldest first. Ordinals come from this site's clock, so they are counted again from 1."""
    tables = {
        table: [
            {name: row[column.attname] for name, column in columns(table).items()}
            for row in sorted(found[table], key=itemgetter("ordinal", "id"))
        ]
        for table in models()
        if table in found
    }
    places = [
        (row, name) for table in tables for row in tables[table] for name in ("ordinal", *ORDINALS.get(table, ()))
    ]
    rank = {each: number for number, each in enumerate(sorted({row[name] for row, name in places}), 1)}
    for row, name in places:
        row[name] = rank[row[name]]
    return tables


def text(exported: Row) -> bytes:
    """JSON with a line for each thing."""
    sections = {
        name: _laid_out(value, 3 if name == "state" else 1 + (name == "homebrew"), 1)
        for name, value in exported.items()
    }
    return (_wrapped("{}", [f"{_line(name)}: {value}" for name, value in sections.items()], 0) + "\n").encode()


def _line(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def _laid_out(value: Any, levels: int, depth: int) -> str:
    if not (levels and value and isinstance(value, dict | list)):
        return _line(value)
    if isinstance(value, list):
        return _wrapped("[]", [_laid_out(each, levels - 1, depth + 1) for each in value], depth)
    return _wrapped("{}", [f"{_line(k)}: {_laid_out(each, levels - 1, depth + 1)}" for k, each in value.items()], depth)


def _wrapped(brackets: str, lines: list[str], depth: int) -> str:
    margin = "\n" + " " * depth
    return f"{brackets[0]}{margin} {f',{margin} '.join(lines)}{margin}{brackets[1]}"


def download(campaign_id: str) -> tuple[bytes, str]:
    """The file and its ending. One that is too long to upload again is packed."""
    whole = document(campaign_id)
    content, files = text(whole), whole["state"].get("files", {})
    ending = "-without-pictures.json" if files and not any(files.values()) else ".json"
    return (content, ending) if len(content) <= MAX_BYTES else (gzip.compress(content, 6), f"{ending}.gz")
