"""The kinds of file that can be imported.

A kind reads its file, and then fits what it read to the campaign as it stands. A large one takes seconds, so neither
holds the campaign's lock. If play meanwhile changes something that the fitting relied on, it is fitted again.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

from charset_normalizer import from_bytes

from campaigns.authoring.wording import shown
from campaigns.models import GameRow
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from packs.imports.meanwhile import Concern

# Left to choose among all encodings, or to weigh them against UTF-8, the library garbles short names.
OTHER_ENCODINGS = ["utf_16", "utf_32", "cp1252"]


@dataclass(frozen=True)
class Upload:
    content: bytes
    name: str
    # The id or key of one of the campaign's rooms, for a kind that is `placed`.
    room: str | None = None

    def text(self) -> str:
        """The file as text, whose lines end in a line feed."""
        try:
            found: object = self.content.decode()
        except UnicodeDecodeError:
            found = from_bytes(self.content, cp_isolation=OTHER_ENCODINGS, preemptive_behaviour=False).best()
        if found is None or "\x00" in str(found):
            raise self.broken("This is not text that can be read. Save the file as UTF-8.")
        return str(found).removeprefix("\N{BYTE ORDER MARK}").replace("\r\n", "\n").replace("\r", "\n")

    def broken(self, detail: str, where: str = "") -> Refusal:
        """The refusal of a whole file."""
        place = ", ".join(filter(None, [shown(self.name, 200), where]))
        return Refusal("bad_file", f"{place}: {detail}", 400, problems=[{"where": where, "detail": detail}])


@dataclass(frozen=True)
class Made:
    id: str
    key: str
    name: str
    # A few words for the preview, such as "guard, in Taproom".
    about: str = ""


@dataclass
class Haul:
    """What a file gives one campaign. Its rows are unsaved."""

    rows: list[GameRow] = field(default_factory=list)
    created: list[Made] = field(default_factory=list)
    problems: list[dict[str, str]] = field(default_factory=list)
    # What the rows were fitted to, such as the keys that were free.
    concerns: dict[type[GameRow], Concern] = field(default_factory=dict)
    # Each runs once the rows are stored.
    afterwards: list[Callable[[Turn], None]] = field(default_factory=list)

    def add(self, row: GameRow, key: str, name: str, about: str = "") -> None:
        """A row that the report lists. Those that only hang on it go straight into `rows`."""
        self.rows.append(row)
        self.created.append(Made(row.id, key, name, about))

    def problem(self, where: str, detail: str) -> None:
        self.problems.append({"where": shown(where, 200), "detail": shown(detail, 400)})


# It reads the campaign through the viewer, and changes nothing.
type Fit = Callable[[Viewer], Haul]
type Reader = Callable[[Upload], Fit]


@dataclass(frozen=True)
class Importer:
    name: str
    read: Reader
    label: str
    hint: str
    # What one created thing is called, and several.
    nouns: tuple[str, str]
    # What a `room` does, if it takes one.
    placed: str = ""

    def counted(self, number: int) -> str:
        return f"{number:,} {self.nouns[number != 1]}"


IMPORTERS: dict[str, Importer] = {}


def importer(
    name: str, *, label: str, hint: str, nouns: tuple[str, str], placed: str = ""
) -> Callable[[Reader], Reader]:
    def declare(read: Reader) -> Reader:
        IMPORTERS[name] = Importer(name, read, label, hint, nouns, placed)
        return read

    return declare
