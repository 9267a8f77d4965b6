"""One import is one command, so one rewind takes it back."""

from collections.abc import Callable
from contextlib import suppress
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
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from packs.documents import MAX_BYTES
from packs.imports.kinds import IMPORTERS, Fit, Haul, Upload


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
    fit: Annotated[SkipJsonSchema[Callable[[Viewer], Haul]], Field(exclude=True)]

    def run(self, turn: Turn) -> None:
        haul = self.fit(turn)
        if not haul.rows:
            raise _Nothing
        with onlookers.watching(turn):
            for row in haul.rows:
                turn.save(row)
            turn.flush()
            turn.forget()
            for finish in haul.afterwards:
                finish(turn)
        turn.announce(FileImported(kind=self.kind, file=self.file, count=len(haul.created)), [])


class _Nothing(Exception):
    """With nothing to store, there is no turn to record."""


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
    fit, hauls = read(kind, upload), list[Haul]()
    if dry_run:
        return fit(Viewer.at(seat))

    def fitted(viewer: Viewer) -> Haul:
        hauls.append(fit(viewer))
        return hauls[-1]

    with suppress(_Nothing):
        body = {"type": "import", "kind": kind, "file": shown(upload.name, 200), "fit": fitted}
        engine.execute_as_server(seat.campaign_id, body)
    return hauls[-1]
