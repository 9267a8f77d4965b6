"""Finding the header among a sheet's lines."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice

from packs.imports.kinds import Upload

MAX_ROWS = 10_000
MAX_COLUMNS = 200
# How many lines that are not blank may stand above the header.
MAX_TITLES = 30

# How much some cells look like the header: 0 for not at all, and `SURE` or more for beyond doubt.
type Judge = Callable[[Sequence[str]], int]
SURE = 3


@dataclass
class Line:
    number: int
    cells: list[str]
    # By column: why a cell has no value, and which were dates.
    faults: dict[int, str] = field(default_factory=dict)
    dates: set[int] = field(default_factory=set)
    # Why none of it can be trusted.
    fault: str = ""


@dataclass
class Table:
    header: Line
    lines: list[Line]
    # What its lines are called.
    unit: str
    # The workbook's other sheets that look as if they were meant to be read.
    skipped: list[str] = field(default_factory=list)

    def where(self, line: Line) -> str:
        return f"{self.unit} {line.number}"


def tidy(text: str) -> str:
    return text.replace("\N{ZERO WIDTH SPACE}", "").replace("\N{BYTE ORDER MARK}", "").strip()


def header_of(lines: Iterable[Line], judge: Judge) -> Line | None:
    """A title can look a little like a header, so the first that looks most like one is taken."""
    likely = [each for each in islice(lines, MAX_TITLES + 1) if judge(each.cells)]
    return max(likely, key=lambda each: min(judge(each.cells), SURE), default=None)


def table_of(upload: Upload, lines: list[Line], header: Line, judge: Judge, unit: str) -> Table:
    """A header that is repeated, as at the top of each page, is dropped."""
    titles = _titles(header)
    table = Table(header, [each for each in lines if each.number > header.number and _titles(each) != titles], unit)
    for line in table.lines:
        if judge(line.cells) >= SURE:
            raise upload.broken("This is a second header, with other columns. Keep one table.", table.where(line))
    if len(table.lines) > MAX_ROWS:
        raise upload.broken(f"A sheet holds at most {MAX_ROWS:,} rows. Split it up.")
    return table


def _titles(line: Line) -> dict[int, str]:
    return {column: cell.casefold() for column, cell in enumerate(line.cells) if cell}


def check_size(upload: Upload, lines: list[Line]) -> None:
    """After each line that is added, so that a vast sheet is refused before it has all been read."""
    if len(lines) > MAX_ROWS + MAX_TITLES + 1:
        raise upload.broken(f"A sheet holds at most {MAX_ROWS:,} rows. Split it up.")
    if any(lines[-1].cells[MAX_COLUMNS:]):
        raise upload.broken(f"A sheet holds at most {MAX_COLUMNS} columns.")
