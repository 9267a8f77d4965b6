"""XLSX."""

import datetime
import io
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, repeat
from typing import Any

import openpyxl
from openpyxl.cell import WriteOnlyCell
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter

from campaigns.refusals import Refusal
from packs.imports import archives
from packs.imports.kinds import Upload
from packs.imports.sheets import tables
from packs.imports.sheets.tables import Judge, Line, Table

# Counting the empty ones between those that are written, which cost time too.
MAX_CELLS = 3_000_000
# Each tag of a workbook's XML becomes an object, however well it packs. Those that are no part of a cell cost most.
MAX_TAGS = 1_000_000
MAX_OTHER_TAGS = 100_000
MAX_SHEETS = 200
_OF_CELLS = (b"row", b"c", b"v", b"f", b"is", b"si", b"t")
_TAG = re.compile(rb"<(?:[^\s<>/:]{1,20}:)?([^\s<>/]{1,20})")
UNCALCULATED = "This formula has no saved result. Open the file in a spreadsheet and save it again."
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >/]")
_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})"')


def read(upload: Upload, judge: Judge) -> Table | None:
    """The sheet whose header looks most like one."""
    archive = archives.opened(upload)
    if "[Content_Types].xml" not in archive.namelist():
        raise upload.broken("This is not an XLSX workbook. Save the sheet as XLSX or CSV.")
    try:
        if _is_swollen(archive):
            raise upload.broken("It holds too many cells, sheets or styles. Copy the table into a new workbook.")
        with warnings.catch_warnings(action="ignore"):
            return _best(upload, judge)
    except Refusal:
        raise
    except Exception:
        # openpyxl has no error of its own: a damaged part raises whatever its parser stumbles on.
        raise upload.broken("This is not an XLSX workbook, or it is damaged. Save it again as XLSX or CSV.") from None


def _is_swollen(archive: zipfile.ZipFile) -> bool:
    """Any part may be named as XML. Without NULs, UTF-16 reads as ASCII does. An entity can stand for many tags."""
    parts = b"".join(map(archive.read, archive.infolist())).replace(b"\x00", b"")
    tags = Counter(found[1] for found in islice(_TAG.finditer(parts), MAX_TAGS + 1))
    others = tags.total() - sum(tags[name] for name in _OF_CELLS)
    return tags.total() > MAX_TAGS or others > MAX_OTHER_TAGS or tags[b"sheet"] > MAX_SHEETS or b"!ENTITY" in tags


def _open(upload: Upload, *, values: bool) -> Any:
    return openpyxl.load_workbook(io.BytesIO(upload.content), read_only=True, data_only=values, keep_links=False)


def _best(upload: Upload, judge: Judge) -> Table | None:
    budget = iter(range(MAX_CELLS))
    visible = [each for each in _open(upload, values=True).worksheets if each.sheet_state == "visible"]
    headed = {each: found for each in visible if (found := tables.header_of(_lines(upload, each, budget), judge))}
    if not headed:
        return None
    sheet = max(headed, key=lambda each: judge(headed[each].cells))
    with sheet._get_source() as source:
        xml = source.read()
    formulas = _open(upload, values=False)[sheet.title] if _FORMULA.search(xml) else None
    lines = []
    for line in _lines(upload, sheet, budget, formulas):
        lines.append(line)
        tables.check_size(upload, lines)
    table = tables.table_of(upload, lines, headed[sheet], judge, "row")
    _fill_merged(table, xml)
    table.skipped = [each.title for each in headed if each is not sheet]
    return table


def _rows(sheet: Any) -> Iterator[Sequence[Any]]:
    """Some programs declare a sheet to be smaller than it is."""
    sheet.reset_dimensions()
    rows: Iterator[Sequence[Any]] = iter(sheet.iter_rows())
    return rows


def _lines(upload: Upload, sheet: Any, budget: Iterator[int], formulas: Any = None) -> Iterator[Line]:
    sources = _rows(formulas) if formulas else repeat(())
    for number, (row, source) in enumerate(zip(_rows(sheet), sources, strict=False), 1):
        if next(islice(budget, len(row), None), None) is None:
            raise upload.broken("It has too many cells, counting empty ones. Copy the table into a new workbook.")
        line = Line(number, [_text(cell.value) for cell in row])
        for column, cell in enumerate(row):
            if cell.data_type == "e":
                line.faults[column] = f"The spreadsheet left {cell.value} here in place of a value."
            elif cell.data_type == "d":
                line.dates.add(column)
            elif source and cell.value is None and cell.data_type == "n" and source[column].data_type == "f":
                line.faults[column] = UNCALCULATED
        if any(line.cells) or line.faults:
            yield line


def _text(value: Any) -> str:
    match value:
        case None:
            return ""
        case bool():
            return str(value).upper()
        case float():
            return f"{value:.15g}"
        case datetime.datetime():
            return str(value).removesuffix(" 00:00:00")
    return tables.tidy(re.sub(r"(?:_x000D_|\r)\n?", "\n", str(value)))


def _fill_merged(table: Table, xml: bytes) -> None:
    """A cell that is merged down several rows, such as the room of several people, is meant for each."""
    starts = {(letters.decode(), int(top)): int(bottom) for letters, top, bottom in _MERGED.findall(xml)}
    running: dict[int, tuple[int, str]] = {}
    for line in table.lines if starts else ():
        line.cells += [""] * (max(running, default=0) + 1 - len(line.cells))
        for column, cell in enumerate(line.cells[: tables.MAX_COLUMNS]):
            if bottom := starts.get((get_column_letter(column + 1), line.number)):
                running[column] = bottom, cell
            elif column in running and line.number <= running[column][0]:
                line.cells[column] = running[column][1]


def written(title: str, widths: Sequence[int], rows: Iterable[Sequence[str | float]]) -> bytes:
    """The first row is the header."""
    book, out = openpyxl.Workbook(write_only=True), io.BytesIO()
    sheet = book.create_sheet(title)
    sheet.freeze_panes = "B2"
    for column, width in enumerate(widths, 1):
        sheet.column_dimensions[get_column_letter(column)].width = width
    for number, row in enumerate(rows):
        sheet.append([None if value == "" else _cell(sheet, value, bold=not number) for value in row])
    book.save(out)
    return out.getvalue()


_WRAPPED, _BOLD = Alignment(wrap_text=True, vertical="top"), Font(bold=True)


def _cell(sheet: Any, value: str | float, *, bold: bool) -> Any:
    cell = WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub(" ", value) if isinstance(value, str) else value)
    cell.alignment = _WRAPPED
    if isinstance(value, str):
        # The type keeps it text when the file is opened, and the prefix when the cell is edited.
        cell.data_type, cell.quotePrefix = "s", value.startswith(tuple("=+-@"))
    if bold:
        cell.font = _BOLD
    return cell
