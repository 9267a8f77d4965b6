"""Starting a campaign from a file, which may be a pack or an export."""

import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any

from django.contrib.auth.models import User
from django.db import DatabaseError, transaction
from django.utils import timezone
from psycopg import errors
from pydantic import BaseModel, Field, StrictInt, ValidationError

from campaigns import batch, engine, journal, refusals, resolutions, seating
from campaigns.api import untrusted
from campaigns.declarations import Command, command
from campaigns.events import Noted
from campaigns.models import Clock, Decision, GameRow, Seat
from campaigns.preferences import Settings
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from packs import install, reading
from packs.documents import MAX_BYTES, Document
from packs.export import checks, ids, pictures, versions, writing
from packs.export.tables import SETTINGS, Tables, columns, models
from packs.problems import MAX_PROBLEMS, Problem, refusal, shown
from packs.schema import Pack
from world.lore import files
from world.lore.encoding import Encoded
from world.models import Picture

MAX_UNPACKED = 100 * untrusted.MB
# A value costs far more memory than the two bytes that can write it.
MAX_VALUES = 5_000_000
# A waiting step carries a piece of homebrew some levels further down than it was written.
MAX_DEPTH = 2 * untrusted.MAX_DEPTH
GZIP = b"\x1f\x8b"
NO_LIMIT = "The site's owner can bring in one of any size with “./run manage import_campaign”."
EDITED = (
    "This was changed after it was exported, and “state” knows nothing of that. Undo the change to go on with the game"
    " as it stood, or delete “state” to start afresh from the pack."
)


class ExportState(BaseModel, extra="forbid"):
    version: StrictInt = Field(ge=1)
    seals: dict[str, str] = Field(description="A digest of each section of the pack, which tells if it was edited.")
    settings: Settings = Settings()
    tables: dict[str, list[dict[str, Any]]] = Field(description="Every journalled row, under ids of this file's own.")
    files: dict[str, str | None] = Field({}, description="Pictures' files in base64. One that is left out is null.")


class Export(BaseModel, extra="allow"):
    """A whole campaign: the sections of a pack, and the state of play."""

    format: int
    title: str = ""
    premise: str = ""
    state: ExportState


@dataclass(frozen=True)
class Saved:
    """An export that has been checked."""

    source_name: str
    title: str | None
    premise: str
    settings: dict[str, Any]
    tables: Tables
    files: list[Encoded]


def unpacked(content: bytes, *, bounded: bool = True) -> bytes:
    """What gzip holds, or anything else as it is."""
    if not content.startswith(GZIP):
        return content
    reader = zlib.decompressobj(zlib.MAX_WBITS | 16)
    try:
        whole = reader.decompress(content, MAX_UNPACKED + 1 if bounded else 0)
    except zlib.error:
        whole = b""
    if bounded and (len(whole) > MAX_UNPACKED or sum(map(whole.count, b",[{")) > MAX_VALUES):
        limit = f"{MAX_UNPACKED // untrusted.MB} MB, or {MAX_VALUES:,} values"
        raise Refusal("too_large", f"That unpacks to more than {limit}. {NO_LIMIT}", 413)
    if not reader.eof or reader.unused_data:
        raise refusals.malformed("That gzip is damaged or cut short.")
    return whole


def read(given: Any, source_name: str, *, bounded: bool = True) -> Pack | Saved:
    """Take a file's bytes, or data that is already parsed."""
    data = given
    if isinstance(given, bytes):
        if bounded and len(given) > MAX_BYTES:
            detail = f"A pack is at most {MAX_BYTES // untrusted.MB} MB. Pack a longer export with gzip. {NO_LIMIT}"
            raise Refusal("too_large", f"{shown(source_name, 200)}: {detail}", 413)
        given = unpacked(given, bounded=bounded)
        data = _parsed(given)
    if not (isinstance(data, dict) and "state" in data):
        return reading.read(given, source_name)
    untrusted.check(data, MAX_DEPTH)
    heading = reading.read({name: data.get(name) for name in writing.HEADING}, source_name)
    try:
        state = _state(data["state"])
        carried = pictures.checked(state.files, bounded=bounded)
    except Problem as problem:
        raise refusal(source_name, [problem], {}) from None
    _pass(source_name, _edits(data, state))
    versions.upgrade(state.tables, state.version)
    for check in (checks.misshapen, checks.loose_ends, checks.misfits, checks.unknown_content):
        _pass(source_name, check(state.tables))
    settings = state.settings.model_dump(mode="json", include=set(SETTINGS), exclude_none=True)
    return Saved(source_name, heading.title, heading.premise, settings, state.tables, carried)


def _parsed(content: bytes) -> Any:
    """Only JSON can be an export. What is wrong with anything else is told as for a pack."""
    with suppress(Problem):
        document = Document(content)
        return document.data() if document.is_json and '"state"' in document.text else None
    return None


def _pass(source_name: str, problems: Iterator[Problem]) -> None:
    if found := list(islice(problems, MAX_PROBLEMS)):
        raise refusal(source_name, found, {})


def _state(given: Any) -> ExportState:
    """Its version comes first, since the rest of a newer one would only be noise."""
    version = given.get("version") if isinstance(given, dict) else None
    if isinstance(version, int) and version > versions.current():
        detail = f"This export is newer than this Wayside reads, which is {versions.current()}. Upgrade Wayside."
        raise Problem(("state", "version"), detail)
    try:
        return ExportState.model_validate(given)
    except ValidationError as error:
        raise next(checks.reworded(("state",), error)) from None


def _edits(data: dict[str, Any], state: ExportState) -> Iterator[Problem]:
    for name in sorted({*data, *state.seals} - {"state", *writing.HEADING}):
        if state.seals.get(name) != (writing.seal(data[name]) if name in data else None):
            yield Problem((name,), EDITED)


@transaction.atomic
def start_campaign(user: User, name: str, source: Pack | Saved, **how: Any) -> Seat:
    """As `install.start_campaign`. A setting that is given here outranks the export's."""
    if not isinstance(source, Saved):
        return install.start_campaign(user, name, source, **how)
    seat = seating.open_campaign(user, name, premise=source.premise, **source.settings | how)
    for each in source.files:
        files.keep(seat.campaign_id, each)
    try:
        _store(seat.campaign_id, ids.fresh(source.tables))
        engine.execute_as_server(seat.campaign_id, {"type": "take_up"})
    except Refusal as refused:
        detail = f"What it waits for cannot go on. {refused.detail}"
        raise refusal(source.source_name, [Problem((*checks.TABLES, "decision"), detail)], {}) from None
    except DatabaseError as error:
        if not isinstance(
            cause := error.__cause__, errors.IntegrityError | errors.DataError | errors.ProgramLimitExceeded
        ):
            raise
        detail = f"The database refuses these rows: {cause.diag.message_primary}."
        raise refusal(source.source_name, [Problem(checks.TABLES, detail)], {}) from None
    return seating.seat_at(user, seat.campaign_id)


def _store(campaign_id: str, tables: Tables) -> None:
    rows: list[GameRow] = []
    for table, listed in tables.items():
        model, names = models()[table], {name: column.attname for name, column in columns(table).items()}
        anew = {"campaign_id": campaign_id} | ({"deadline": timezone.now()} if model is Decision else {})
        rows += (model(**{names[name]: value for name, value in row.items()}, **anew) for row in listed)
    with journal.unjournalled():
        Clock.objects.filter(campaign=campaign_id).delete()
        batch.write(rows)


@command("take_up", sender="server")
class TakeUp(Command):
    """Start the clocks of a campaign that has come back from an export."""

    def run(self, turn: Turn) -> None:
        turn.announce(Noted(text=f"The game is taken up where it was left. It is {turn.clock}."))
        if blank := Picture.objects.filter(campaign=turn.campaign).exclude(id__in=files.pictures()).count():
            turn.announce(Noted(text=f"Pictures that came without a file: {blank}. Upload them at the desk."), [])
        for decision in turn.fetch(Decision.objects.filter(answer__isnull=True)):
            resolutions.start_clock(turn, decision)
