"""CSV, and its cousins with semicolons, tabs or bars."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from packs.imports.kinds import Upload
from packs.imports.sheets import tables
from packs.imports.sheets.tables import Judge, Line, Table

DELIMITERS = ",;\t|"
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t ]*(?=\n)', re.IGNORECASE)
# As a chat or a wiki gives it.
_FENCED = re.compile(r"```\w*(\n.*\n)```", re.DOTALL)
_ERROR = r"#(?:REF!|N/A|NAME\?|VALUE!|DIV/0!|NUM!|NULL!|SPILL!|ERROR!|#{2,})"
# What a spreadsheet would not take for text. An apostrophe before it says that it is.
_NOT_TEXT = re.compile(rf"'*(?:[=+\-@]|{_ERROR}$)")
_KEPT_AS_TEXT = re.compile(r'="([^"]*)"')


class _Unreadable(Exception):
    def __init__(self, number: int, cause: csv.Error) -> None:
        self.number, self.cause = number, cause


def read(upload: Upload, judge: Judge) -> Table | None:
    text, delimiters = upload.text(), DELIMITERS
    if fenced := _FENCED.fullmatch(text.rstrip()):
        text = fenced[1]
    if declared := _DECLARED.match(text):
        text, delimiters = text[declared.end() :], declared[1].strip('"') or delimiters
    delimiter = max(delimiters, key=lambda each: _likelihood(text, each, judge))
    lines = _all_lines(upload, text, delimiter)
    if (header := tables.header_of(lines, judge)) is None:
        return None
    table = tables.table_of(upload, lines, header, judge, "line")
    _mark_overflows(table, delimiter)
    return table


def _likelihood(text: str, delimiter: str, judge: Judge) -> tuple[int, int]:
    with suppress(_Unreadable):
        if header := tables.header_of(_lines(text, delimiter, strict=False), judge):
            return judge(header.cells), len(header.cells)
    return 0, 0


def _all_lines(upload: Upload, text: str, delimiter: str) -> list[Line]:
    """Padding after a closing quote is harmless. Any other stray quote may have swallowed rows."""
    for attempt in text, re.sub(rf'" +(?={re.escape(delimiter)}|\n|$)', '"', text):
        lines = []
        try:
            for line in _lines(attempt, delimiter, strict=True):
                lines.append(line)
                tables.check_size(upload, lines)
        except _Unreadable as error:
            number, too_long = error.number, "limit" in str(error.cause)
        else:
            return lines
    cause = (
        "A cell is far too long, or its quote is never closed."
        if too_long
        else "A quote is not closed at the end of its cell."
    )
    raise upload.broken(f'{cause} Within a quoted cell, write a quote twice: "".', f"line {number}")


def _lines(text: str, delimiter: str, *, strict: bool) -> Iterator[Line]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=delimiter != " ", strict=strict)
    number = 1
    try:
        for row in reader:
            if any(row) and any(cells := [tables.tidy(each) for each in row]):
                errors = {at: each for at, each in enumerate(cells) if each[:1] == "#" and re.fullmatch(_ERROR, each)}
                faults = {at: f"The spreadsheet left {each} here in place of a value." for at, each in errors.items()}
                yield Line(number, [_unguarded(each) for each in cells], faults)
            number = reader.line_num + 1
    except csv.Error as error:
        raise _Unreadable(number, error) from None


def _unguarded(cell: str) -> str:
    if kept := _KEPT_AS_TEXT.fullmatch(cell):
        return kept[1]
    return cell.removeprefix("'") if _NOT_TEXT.match(cell) else cell


def _mark_overflows(table: Table, delimiter: str) -> None:
    """A separator in a cell with no quotes pushes the rest of its line into the wrong columns."""
    width = len(table.header.cells)
    usual = max([width, *(length for length, _ in Counter(len(each.cells) for each in table.lines).most_common(1))])
    mark = "tab" if delimiter == "\t" else f"“{delimiter}”"
    for line in table.lines:
        if any(line.cells[width:]) or len(line.cells) > usual:
            line.fault = f"It has {len(line.cells)} cells, and the header {width}. Put quotes round text with a {mark}."


def written(rows: Iterable[Sequence[str | float]]) -> bytes:
    """With the mark by which Excel knows UTF-8."""
    out = io.StringIO()
    guarded = ([f"'{each}" if _NOT_TEXT.match(str(each).lstrip()) else each for each in row] for row in rows)
    csv.writer(out, quoting=csv.QUOTE_NONNUMERIC).writerows(guarded)
    return out.getvalue().encode("utf-8-sig")
