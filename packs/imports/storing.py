"""One import is one command, so one rewind takes it back."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Annotated, Any

from django.core.files.uploadedfile import UploadedFile
from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from campaigns import engine
from campaigns.api import untrusted
from campaigns.authoring.wording import shown
from campaigns.declarations import Command, command
from campaigns.desk import onlookers
from campaigns.desk.editors import fault
from campaigns.happenings import Event, Line
from campaigns.models import Seat
from campaigns.perception import Eye
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from packs.documents import MAX_BYTES
from packs.imports.kinds import IMPORTERS, Fit, Haul, Upload
from packs.imports.meanwhile import Moment

FITTINGS = 3


class FileImported(Event, frozen=True):
    """For the DM alone, like any other edit."""

    entry_type = "edit"
    kind: str
    file: str
    count: int

    def tell(self, eye: Eye) -> Line:
        text = f"You import {IMPORTERS[self.kind].counted(self.count)} from {self.file}."
        return Line(text, {"verb": "import", "kind": self.kind, "id": "", "fields": []})


@command("import", sender="server")
class Import(Command):
    """Store what a file gives. The log keeps the file's name, and not the file."""

    kind: str
    file: str
    haul: Annotated[SkipJsonSchema[Callable[[], Haul]], Field(exclude=True)]

    def run(self, turn: Turn) -> None:
        haul = self.haul()
        with onlookers.watching(turn):
            for row in haul.rows:
                turn.save(row)
            turn.flush()
            turn.forget()
            for finish in haul.afterwards:
                finish(turn)
        turn.announce(FileImported(kind=self.kind, file=self.file, count=len(haul.created)), [])


class _Overtaken(Exception):
    """Play has changed something that the rows were fitted to."""


def _if_it_holds(haul: Haul, since: Moment) -> Haul:
    if not since.still_holds(haul.concerns):
        raise _Overtaken
    return haul


def uploaded(files: list["UploadedFile[Any]"], room: str | None) -> Upload:
    if len(files) != 1:
        raise fault("file", "invalid", "Send one file, as the multipart field `file`.", 400)
    return Upload(files[0].read(MAX_BYTES + 1), files[0].name or "The file", room or None)


def read(kind: str, upload: Upload) -> Fit:
    if kind not in IMPORTERS:
        raise fault("kind", "invalid", f"The kind is one of: {', '.join(sorted(IMPORTERS))}.", 400)
    if upload.room and not IMPORTERS[kind].placed:
        raise fault("room", "invalid", "This kind of import takes no room.", 400)
    if len(upload.content) > MAX_BYTES:
        raise untrusted.too_large(MAX_BYTES)
    if not upload.content.strip():
        raise upload.broken("The file is empty.")
    return IMPORTERS[kind].read(upload)


def bring(seat: Seat, kind: str, upload: Upload, *, dry_run: bool = False) -> Haul:
    """Import a file for the DM at this seat, or only say what that would do."""
    fit, body = read(kind, upload), {"type": "import", "kind": kind, "file": shown(upload.name, 200)}
    for _ in range(FITTINGS):
        since = Moment(seat.campaign_id)
        haul = fit(Viewer.at(seat))
        with suppress(_Overtaken):
            if haul.rows and not dry_run:
                engine.execute_as_server(seat.campaign_id, body | {"haul": partial(_if_it_holds, haul, since)})
            return haul
    raise Refusal("busy", "Play keeps changing what this file touches. Nothing was imported. Try again.", 429)
