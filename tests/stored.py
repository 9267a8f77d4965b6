"""Quick ways to fill and empty the test database."""

from django.apps import apps
from django.contrib.auth.models import Permission, User
from django.contrib.contenttypes.models import ContentType
from django.db import connection, transaction

from campaigns import journal
from campaigns.models import Campaign
from llm import calls


def tables(models):
    return [connection.ops.quote_name(model._meta.db_table) for model in models]


def empty():
    """What Django's `flush` does, without making every table's files and permissions anew."""
    names = tables(each for each in apps.get_models(include_auto_created=True) if each not in (ContentType, Permission))
    with journal.unjournalled(), connection.cursor() as cursor:
        cursor.execute(f"LOCK {', '.join(names)}; {'; '.join(f'DELETE FROM {name}' for name in names)}")


class Openings:
    """Hundreds of tests open with the same campaign. It is made for real once, and after that its rows are copied.

    Only a test's first campaign is, and only where it will be rolled back, so the copies' ids never meet.
    """

    def __init__(self):
        self.allowed = False
        self.kept = {}

    def open(self, make, *recipe):
        """The ids that `make(*recipe)` returns, with its rows in the database."""
        if not self.allowed or transaction.get_autocommit() or User.objects.exists():
            return make(*recipe)
        key = repr((recipe, calls.configured(), calls.budget(), calls.timeout()))
        if key in self.kept:
            ids, rows = self.kept[key]
            self._write(rows)
            return ids
        ids = make(*recipe)
        self.kept[key] = ids, self._read()
        return ids

    def _read(self):
        models = {User, Campaign}
        for model in (found := [Campaign]):
            links = (each for each in model._meta.get_fields(include_hidden=True) if each.auto_created)
            found += (more := {each.related_model for each in links if each.related_model} - models)
            models |= more
        names = tables(models)
        with connection.cursor() as cursor:
            cursor.execute(f"SELECT {', '.join(f'(SELECT array_agg(t.*)::text FROM {name} t)' for name in names)}")
            return {name: rows for name, rows in zip(names, cursor.fetchone(), strict=True) if rows}

    def _write(self, rows):
        inserts = (f"INSERT INTO {name} SELECT * FROM unnest(%s::{name}[])" for name in rows)
        with journal.unjournalled(), connection.cursor() as cursor:
            cursor.execute("; ".join(inserts), list(rows.values()))


OPENINGS = Openings()
