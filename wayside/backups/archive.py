"""The backup file: a zip of tables in PostgreSQL's COPY text, a few small files, and a manifest with their digests."""

import hashlib
import json
import lzma
import os
import tempfile
import tomllib
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib import metadata
from pathlib import Path
from typing import IO, Literal
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from django.conf import settings
from packaging.version import Version
from pydantic import AwareDatetime, BaseModel, field_validator

from wayside.problems import Problem

FORMAT = 1
MANIFEST = "wayside-backup.json"
CHUNK = 1024 * 1024
DRAFTS = ".wayside-backup-"
# All that reading a zip raises when its bytes are wrong.
_UNSOUND = (BadZipFile, EOFError, KeyError, OSError, RuntimeError, ValueError, lzma.LZMAError, zlib.error)

type Reason = Literal["manual", "daily", "upgrade", "restore"]


class Table(BaseModel):
    columns: list[str]
    rows: int
    # For each column that counts, the next number that it gives.
    counters: dict[str, int]


class Manifest(BaseModel):
    format: int
    release: str
    taken_at: AwareDatetime
    reason: Reason
    migrations: list[tuple[str, str]]
    tables: dict[str, Table]
    sha256: dict[str, str]

    @field_validator("release")
    @classmethod
    def is_a_version(cls, text: str) -> str:
        return str(Version(text))


def this_release() -> str:
    project = settings.ASSETS / "pyproject.toml"
    if project.exists():
        return str(tomllib.loads(project.read_text(encoding="utf-8"))["project"]["version"])
    return metadata.version("wayside")


def member(table: str) -> str:
    return f"tables/{table}.tsv"


class Writer:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self.sha256: dict[str, str] = {}

    @contextmanager
    def adding(self, name: str) -> Iterator[Callable[[bytes], None]]:
        digest = hashlib.sha256()
        with self._archive.open(name, "w", force_zip64=True) as file:

            def write(chunk: bytes) -> None:
                digest.update(chunk)
                file.write(chunk)

            yield write
        self.sha256[name] = digest.hexdigest()

    def add(self, name: str, content: bytes) -> None:
        with self.adding(name) as write:
            write(content)


@contextmanager
def whole_or_not_at_all(path: Path) -> Iterator[IO[bytes]]:
    """A file for its owner's eyes alone, which gets its name only once all of it is on the disk."""
    descriptor, draft = tempfile.mkstemp(prefix=DRAFTS, suffix=".part", dir=path.parent)
    try:
        with open(descriptor, "wb") as file:
            yield file
            file.flush()
            os.fsync(descriptor)
        os.replace(draft, path)
    finally:
        Path(draft).unlink(missing_ok=True)
    # Some network drives cannot sync a folder.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


@contextmanager
def writing(path: Path) -> Iterator[Writer]:
    with whole_or_not_at_all(path) as file, ZipFile(file, "w", ZIP_DEFLATED, compresslevel=3) as archive:
        yield Writer(archive)


class Reader:
    def __init__(self, path: Path, archive: ZipFile) -> None:
        self.path, self._archive = path, archive
        if MANIFEST not in archive.namelist():
            raise _foreign(path)
        with _or_damaged(path), archive.open(MANIFEST) as file:
            document = json.loads(file.read(8 * CHUNK))
            match document:
                case {"format": int(number)} if number > FORMAT:
                    raise from_the_future(path)
            self.manifest = Manifest.model_validate(document)

    def verify(self) -> None:
        """Read every byte that a restore would."""
        for name in sorted({*self.manifest.sha256, *map(member, self.manifest.tables)}):
            for _ in self.chunks(name):
                pass

    def chunks(self, name: str) -> Iterator[bytes]:
        digest = hashlib.sha256()
        with _or_damaged(self.path), self._archive.open(name) as file:
            while chunk := file.read(CHUNK):
                digest.update(chunk)
                yield chunk
        if digest.hexdigest() != self.manifest.sha256.get(name):
            raise _damaged(self.path)

    def small_file(self, name: str) -> bytes | None:
        return b"".join(self.chunks(name)) if name in self.manifest.sha256 else None


@contextmanager
def reading(path: Path) -> Iterator[Reader]:
    try:
        file = path.open("rb")
    except OSError as error:
        raise Problem(f"Cannot read {path}: {error.strerror}.") from None
    with file:
        if not file.seekable():
            raise Problem(f"{path} is a pipe, and a backup is read twice. Save it as a file first.")
        try:
            archive = ZipFile(file)
        except _UNSOUND:
            file.seek(0)
            raise (_damaged(path) if file.read(2) == b"PK" else _foreign(path)) from None
        with archive:
            yield Reader(path, archive)


@contextmanager
def _or_damaged(path: Path) -> Iterator[None]:
    try:
        yield
    except _UNSOUND:
        raise _damaged(path) from None


def _damaged(path: Path) -> Problem:
    return Problem(f"{path} is damaged or cut short. Copy it again, or use another backup.")


def _foreign(path: Path) -> Problem:
    return Problem(f"{path} is not a Wayside backup, which is a .zip file as `manage backup` wrote it.")


def from_the_future(path: Path) -> Problem:
    return Problem(f"{path} was made by a newer Wayside than this one, which is {this_release()}. Upgrade first.")
