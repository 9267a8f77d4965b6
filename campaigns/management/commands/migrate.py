from typing import Any

from django.apps import apps
from django.core.management.commands import migrate
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from campaigns.models import Campaign, GameRow


class Command(migrate.Command):
    """Django's `migrate`, which first raises the rewind floor when a journalled table may be about to change.

    An old image does not fit a changed table. Raising the floor first keeps that safe if the migration is cut short.
    """

    def handle(self, *args: Any, **options: Any) -> None:
        if not (options["plan"] or options["check_unapplied"]) and _game_tables_will_change():
            with connection.cursor() as cursor:
                cursor.execute(
                    "UPDATE campaigns_campaign SET rewind_floor ="
                    " (SELECT coalesce(max(id), 0) FROM campaigns_turnrecord WHERE campaign_id = campaigns_campaign.id)"
                )
        super().handle(*args, **options)


def _game_tables_will_change() -> bool:
    if Campaign._meta.db_table not in connection.introspection.table_names():
        return False
    journalled = {model._meta.app_label for model in apps.get_models() if issubclass(model, GameRow)}
    executor = MigrationExecutor(connection)
    plan = executor.migration_plan(executor.loader.graph.leaf_nodes())
    return any(migration.app_label in journalled for migration, _ in plan)
