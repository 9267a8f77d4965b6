"""From a sheet's lines to NPCs. A line is checked whole before any of it is made."""

from collections import defaultdict
from functools import partial
from typing import Any

from campaigns.authoring.wording import quoted, shown
from campaigns.fields import MAX_PROSE
from campaigns.viewers import Viewer
from packs.imports.kinds import Fit, Haul, Upload, importer
from packs.imports.naming import Unfit
from packs.imports.npcs import columns, values
from packs.imports.npcs.cells import TEXTS, Cells
from packs.imports.npcs.columns import Column
from packs.imports.npcs.making import Casting
from packs.imports.sheets import reading
from packs.imports.sheets.tables import MAX_COLUMNS, Line, Table


@importer(
    "npcs",
    label="NPCs",
    hint="A spreadsheet, as CSV or XLSX, with one NPC in each row. Only a “name” column is needed.",
    nouns=("NPC", "NPCs"),
    placed="NPCs with no room of their own stand there.",
)
def npcs(upload: Upload) -> Fit:
    table = reading.read(upload, columns.likeness)
    if table is None:
        raise upload.broken("There is no column called “name”. Put the columns’ titles in a row above the NPCs.")
    if not table.lines:
        raise upload.broken("There is a header, but no NPC under it.")
    width = min(MAX_COLUMNS, max(len(each.cells) for each in table.lines))
    try:
        titled = columns.of(table.header.cells[:MAX_COLUMNS], width)
    except Unfit as unfit:
        raise upload.broken(str(unfit), table.where(table.header)) from None
    return partial(_fit, table, titled, upload.room)


def _fit(table: Table, titled: list[Column], room: str | None, viewer: Viewer) -> Haul:
    casting = Casting(viewer, room)
    cells, haul = Cells(casting), casting.haul
    for title in table.skipped:
        haul.problem(f"sheet {quoted(title)}", "Only one sheet of a workbook is read. Save this one by itself.")
    for line in table.lines:
        fields, faults = ({}, [line.fault]) if line.fault else _read(line, titled, cells)
        try:
            if not faults:
                casting.add(fields, table.where(line))
        except Unfit as unfit:
            faults = [str(unfit)]
        if faults:
            name = next((cell for cell, each in zip(line.cells, titled, strict=False) if each.field == "name"), "")
            haul.problem(f"{table.where(line)} ({shown(name, 40)})" if name else table.where(line), " ".join(faults))
    return casting.finished()


def _read(line: Line, titled: list[Column], cells: Cells) -> tuple[dict[str, Any], list[str]]:
    fields: dict[str, Any] = {}
    texts, notes, faults = defaultdict(list), [], []
    for at, (cell, column) in enumerate(zip(line.cells, titled, strict=False)):
        try:
            if at in line.faults and column.field:
                raise Unfit(line.faults[at])
            if not cell or (column.field and column.field not in TEXTS and cell.lower() in values.NOTHING):
                continue
            if at in line.dates and column.field not in ("", *columns.JOINED):
                raise Unfit(f"The spreadsheet made this the date {cell}. Format the cell as text and type it again.")
            if column.field in columns.JOINED:
                texts[column.field].append(cell)
            elif not column.field or (value := cells.read(column.field, cell)) is None:
                notes.append(f"{column.title}: {cell}")
            else:
                fields[column.field] = value
        except Unfit as unfit:
            if column.lenient and at not in line.faults:
                notes.append(f"{column.title}: {cell}")
            else:
                faults.append(f"{shown(column.title)}: {unfit}")
    notes += [f"{titled[at].title}: {why}" for at, why in line.faults.items() if _is_lost(line, titled, at)]
    texts["secret"] += notes
    if not faults and "name" not in fields:
        faults.append("It has no name.")
    if len(secret := "\n".join(texts["secret"])) > MAX_PROSE:
        faults.append(f"Its secret and notes come to {len(secret):,} characters, and can be {MAX_PROSE:,} at most.")
    return fields | {field: "\n".join(each) for field, each in texts.items()}, faults


def _is_lost(line: Line, titled: list[Column], at: int) -> bool:
    """A note whose formula has no result."""
    return at < len(titled) and not titled[at].field and not line.cells[at]
