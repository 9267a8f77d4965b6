from pathlib import Path
from typing import Any

from django.apps import apps
from django.core.management.base import CommandParser
from django.core.management.commands import migrate
from django.db import connection
from django.db.migrations import Migration
from django.db.migrations.executor import MigrationExecutor

from campaigns.models import Campaign, GameRow
from pages import hosting
from wayside.backups import folder, tables, taking
from wayside.problems import Problem


class Command(migrate.Command):
    """Django's `migrate`, which first takes a backup, and raises the rewind floor if a journalled table may change.

    An old image does not fit a changed table. Raising the floor first keeps that safe if the migration is cut short.
    """

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--no-backup", action="store_true", help="Migrate without first taking a backup.")

    def handle(self, *args: Any, **options: Any) -> None:
        if not (options["plan"] or options["check_unapplied"]):
            if not options["no_backup"] and tables.has_data() and (options["migration_name"] or _pending()):
                self.stderr.write(f"Backed up to {_back_up()}", str)
            if _game_tables_will_change():
                tables.run(
                    "UPDATE campaigns_campaign SET rewind_floor ="
                    " (SELECT coalesce(max(id), 0) FROM campaigns_turnrecord WHERE campaign_id = campaigns_campaign.id)"
                )
                _settle()
        super().handle(*args, **options)

    def migration_progress_callback(self, action: str, migration: Any = None, fake: bool = False) -> None:
        super().migration_progress_callback(action, migration, fake)
        if action == "apply_success":
            _settle()


def _back_up() -> Path:
    try:
        path = taking.take("upgrade")
    except Problem as problem:
        override = f"`{hosting.program()} manage migrate --no-backup`"
        raise Problem(f"{problem} Nothing was migrated. To go on with no backup, run {override}.") from None
    folder.prune(path, "upgrade")
    return path


def _settle() -> None:
    """A restore migrates in one transaction, where a table cannot be altered while its keys wait to be checked."""
    if connection.in_atomic_block:
        connection.check_constraints()


def _pending() -> list[Migration]:
    executor = MigrationExecutor(connection)
    return [migration for migration, _ in executor.migration_plan(executor.loader.graph.leaf_nodes())]


def _game_tables_will_change() -> bool:
    if Campaign._meta.db_table not in connection.introspection.table_names():
        return False
    journalled = {model._meta.app_label for model in apps.get_models() if issubclass(model, GameRow)}
    return any(migration.app_label in journalled for migration in _pending())
