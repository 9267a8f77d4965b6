"""Taking a backup, while play goes on."""

import os
from pathlib import Path

from django.conf import settings
from django.db import Error, connection, transaction
from django.utils import timezone

from wayside.backups import archive, folder, tables
from wayside.backups.archive import Manifest, Reason, Table
from wayside.data import DataFolder
from wayside.problems import Problem, cause


def take(reason: Reason, path: Path | None = None) -> Path:
    """Write a backup to a file, or under a name of its own into a folder, by default the site's."""
    target = path or Path(settings.BACKUP_DIR)
    try:
        if path is None:
            target.mkdir(mode=0o700, parents=True, exist_ok=True)
        if target.is_dir():
            target /= folder.name(reason, timezone.now())
        elif os.path.lexists(target):
            raise Problem(f"{target} exists already; choose another name.")
        folder.clear_drafts(target.parent)
        with archive.writing(target) as writer:
            _write(writer, reason)
    except OSError as error:
        raise Problem(f"Cannot write the backup {target}: {error.strerror}.") from None
    except Error as error:
        raise Problem(f"Cannot read the database for a backup: {cause(str(error).partition('\n')[0])}.") from None
    return target


def _write(writer: archive.Writer, reason: Reason) -> None:
    expected, outermost = tables.present(), not connection.in_atomic_block
    if not expected:
        raise Problem("There is nothing to back up, since this site has never been started.")
    with transaction.atomic():
        if outermost:
            tables.run("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        tables.prepare_for_bulk()
        # This holds up only a migration. It comes before the snapshot, to which a table rewritten since looks empty.
        tables.run(f"LOCK {tables.named(*expected)} IN ACCESS SHARE MODE")
        migrations, taken_at, columns = tables.migrations(), timezone.now(), tables.present()
        written = {}
        for name in columns:
            with writer.adding(archive.member(name)) as write:
                rows = tables.dump(name, columns[name], write)
            written[name] = Table(columns=columns[name], rows=rows, counters={})
        for (name, column), sequence in tables.sequences(written).items():
            written[name].counters[column] = tables.next_value(sequence)
    for name in ("secret_key", "settings.env"):
        if (file := DataFolder.from_environment().path / name).exists():
            writer.add(name, file.read_bytes())
    manifest = Manifest(
        format=archive.FORMAT,
        release=archive.this_release(),
        taken_at=taken_at,
        reason=reason,
        migrations=migrations,
        tables=written,
        sha256=writer.sha256,
    )
    writer.add(archive.MANIFEST, manifest.model_dump_json().encode())
