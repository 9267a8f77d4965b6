"""Tables without Django's second index on each text key."""

from typing import Any

from django.db.backends.postgresql.schema import DatabaseSchemaEditor


class SchemaEditor(DatabaseSchemaEditor):
    def _create_like_index_sql(self, model: Any, field: Any) -> None:
        """That index serves LIKE, by which no id is ever sought, and every write would pay for it."""
