"""Replacing a site with a backup, in one transaction: the tables as they were, their rows, and the migrations since."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.management import call_command
from django.db import Error, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from packaging.version import Version

from wayside import database, roster
from wayside.backups import archive, clocks, folder, tables, taking
from wayside.backups.archive import Manifest, Reader
from wayside.backups.tables import named, run
from wayside.data import DataFolder
from wayside.launcher.setup.locks import is_locked
from wayside.problems import Problem, cause

OTHER_KEY = (
    "WAYSIDE_SECRET_KEY is not the secret_key in the backup. Unless it is what the old site used, everyone must sign "
    "in again, and the model's saved key must be typed again."
)


def check(backup: Reader) -> None:
    """Refuse whatever can be known to go wrong before anything is touched."""
    loader = MigrationLoader(None)
    known = {*loader.disk_migrations, *(old for each in loader.replacements.values() for old in each.replaces)}
    newer = Version(backup.manifest.release) > Version(archive.this_release())
    if newer or not known.issuperset(backup.manifest.migrations):
        raise archive.from_the_future(backup.path)
    backup.verify()
    _check_stopped()


def _check_stopped() -> None:
    launcher = DataFolder.from_environment().run / "site.lock"
    run("SELECT pg_stat_clear_snapshot()")
    if others := roster.serving():
        raise Problem(f"The site is running; stop {', '.join(f'{each.role} {each.place}' for each in others)} first.")
    if launcher.exists() and is_locked(launcher):
        raise Problem("The site is running; stop it first.")


def restore(backup: Reader, *, keep_the_present: bool) -> list[str]:
    """Returns what its user should know."""
    with _all_or_nothing():
        tables.prepare_for_bulk()
        # A site that starts now waits for this lock.
        run("SELECT pg_advisory_xact_lock(%s)", database.MIGRATION_LOCK)
        _check_stopped()
        before = _keep_the_present() if keep_the_present and tables.has_data() else None
        connection.check_constraints()
        if not _has_the_tables_of(backup.manifest):
            _make_the_tables_of(backup.manifest)
        notes = _load(backup)
        if database.is_behind():
            call_command("migrate", interactive=False, verbosity=0, no_backup=True)
        clocks.give_back_the_time(since=backup.manifest.taken_at)
    notes += _bring_back_files(backup)
    if before:
        folder.prune(before, "restore", spare=backup.path)
        notes.append(f"What was here before is in {before}.")
    return notes


@contextmanager
def _all_or_nothing() -> Iterator[None]:
    try:
        with transaction.atomic():
            yield
    except Error as error:
        raise Problem(f"The database refused the backup: {cause(str(error).partition('\n')[0])}.") from None


def _keep_the_present() -> Path:
    try:
        return taking.take("restore")
    except Problem as problem:
        raise Problem(f"{problem} To restore without first saving what is here, add --no-backup.") from None


def _has_the_tables_of(manifest: Manifest) -> bool:
    wanted = {name: set(table.columns) for name, table in manifest.tables.items()}
    present = {name: set(columns) for name, columns in tables.present().items()}
    return tables.migrations() == sorted(manifest.migrations) and present == wanted


def _make_the_tables_of(manifest: Manifest) -> None:
    run(f"DROP TABLE IF EXISTS {named('django_migrations', *tables.present())}")
    executor, applied = MigrationExecutor(connection), set(manifest.migrations)
    plan = [
        (each, False)
        for each, _ in executor.migration_plan(executor.loader.graph.leaf_nodes(), clean_start=True)
        if applied.issuperset(each.replaces or [(each.app_label, each.name)])
    ]
    executor.migrate([], plan=plan)


def _load(backup: Reader) -> list[str]:
    stored, present = backup.manifest.tables, tables.present()
    unlike = Problem(f"The tables in {backup.path} are not those of any release of Wayside.")
    if not present or any(name not in stored or {*stored[name].columns} != {*present[name]} for name in present):
        raise unlike
    connection.check_constraints()
    run(f"TRUNCATE {named(*present)}")
    # Checked row by row, keys would queue in the server's memory until the end. Made anew, each is one query.
    keys = tables.foreign_keys(present)
    run("; ".join(f"ALTER TABLE {named(table)} DROP CONSTRAINT {named(key)}" for table, key, _ in keys))
    # The journal's rows are in the backup, so its trigger has nothing to add.
    run("; ".join(f"ALTER TABLE {named(name)} DISABLE TRIGGER USER" for name in present))
    for name in present:
        if tables.load(name, stored[name].columns, backup.chunks(archive.member(name))) != stored[name].rows:
            raise unlike
    run("; ".join(f"ALTER TABLE {named(name)} ENABLE TRIGGER USER" for name in present))
    run("; ".join(f"ALTER TABLE {named(table)} ADD CONSTRAINT {named(key)} {rule}" for table, key, rule in keys))
    for (name, column), sequence in tables.sequences(present).items():
        if column not in stored[name].counters:
            raise unlike
        run(f"ALTER SEQUENCE {sequence} RESTART WITH {stored[name].counters[column]:d}")
    return [f"The table {name} is none of Wayside's, and was left out." for name in stored if name not in present]


def _bring_back_files(backup: Reader) -> list[str]:
    """The old settings are only laid beside the present ones, as they may name the old site's database."""
    data, notes = DataFolder.from_environment().path, []
    try:
        if key := backup.small_file("secret_key"):
            if os.environ.get("WAYSIDE_SECRET_KEY", "").encode() not in (b"", key.strip()):
                notes.append(OTHER_KEY)
            with archive.whole_or_not_at_all(data / "secret_key") as file:
                file.write(key)
        old, present = backup.small_file("settings.env"), data / "settings.env"
        if old and not (present.exists() and present.read_bytes() == old):
            with archive.whole_or_not_at_all(data / "settings.env.restored") as file:
                file.write(old)
            notes.append(f"Its settings are in {data / 'settings.env.restored'}; copy those you want to settings.env.")
    except OSError as error:
        notes.append(f"Cannot write to {data} ({error.strerror}), so everyone may have to sign in again.")
    return notes
