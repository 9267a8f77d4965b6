"""Every later release opens today's export."""

import pytest
from django.apps import apps
from django.db.models import JSONField
from pydantic import create_model

from campaigns.happenings import Event
from campaigns.models import GameRow
from campaigns.steps import STEPS
from packs.export import shapes, tables, versions
from tests.export import record
from tests.export.journeys import Returned, exported


def broken_promises():
    """What an export of any version may hold, and that could not be opened once it is upgraded."""
    for version in range(1, versions.current() + 1):
        promised = record.promised(version)
        state = {table: [dict.fromkeys(columns)] for table, columns in promised["tables"].items()}
        stack = [{"step": name, **dict.fromkeys(fields)} for name, fields in promised["steps"].items()]
        state["resolution"][0]["stack"] = stack
        versions.upgrade(state, version)
        for table, (row,) in state.items():
            columns = tables.columns(table) if table in tables.models() else {}
            yield from (f"{table}.{name} is gone" for name in row if name not in columns)
            needed = [name for name, column in columns.items() if tables.is_required(column)]
            yield from (f"{table}.{name} needs a default" for name in needed if name not in row)
        for step in state["resolution"][0]["stack"]:
            name = step.pop("step")
            fields = STEPS[name].model_fields if name in STEPS else {}
            yield from (f"{name}.{each} is gone" for each in step if each not in fields)
            yield from (f"{name}.{k} needs a default" for k, v in fields.items() if v.is_required() and k not in step)
            yield from [f"{name} is gone"] * (name not in STEPS)


def test_nothing_that_an_export_holds_is_renamed_or_removed_without_an_upgrade_step():
    assert list(broken_promises()) == [], "Add a step to packs/export/versions.py."


def test_no_event_job_or_command_is_renamed_while_rows_may_hold_its_name():
    promised, today = record.promised(versions.current()), record.names()
    gone = [name for kind in record.BARE for name in promised[kind] if name not in today[kind]]
    assert gone == [], "Rename it in stored rows too, with a migration and a step in packs/export/versions.py."


def test_two_events_cannot_share_a_name():
    with pytest.raises(ValueError, match="Two events are named Spoke"):
        create_model("Spoke", __base__=Event)


def test_every_stored_name_is_on_record():
    promised = record.promised(versions.current())
    for kind, today in record.names().items():
        new = [
            name for name, each in today.items() if name not in promised[kind] or set(each) - {*promised[kind][name]}
        ]
        assert new == [], "Run: python -m tests.export.record"


def rename_xp(state):
    for row in state["character"]:
        row["xp"] = row.pop("experience")


def test_a_renamed_column_is_noticed_until_a_step_accounts_for_it(monkeypatch):
    older, today = record.promised(1), record.names()
    older["tables"]["character"] = [{"xp": "experience"}.get(each, each) for each in older["tables"]["character"]]
    monkeypatch.setattr(record, "promised", lambda version: older if version == 1 else today)
    assert "character.experience is gone" in broken_promises()

    monkeypatch.setattr(versions, "UPGRADES", [*versions.UPGRADES, rename_xp])
    assert list(broken_promises()) == []


def test_an_older_state_is_upgraded_and_a_missing_column_takes_its_default(taproom, monkeypatch):
    document = exported(taproom)
    for row in document["state"]["tables"]["character"]:
        row["experience"] = row.pop("xp") + 70
        del row["life"], row["effects"], row["goal"], row["died_at"]
    monkeypatch.setattr(versions, "UPGRADES", [*versions.UPGRADES, rename_xp])

    wren = Returned(document).row("wren")

    assert (wren.xp, wren.life, wren.effects, wren.goal, wren.died_at) == (70, "up", [], "", None)


def test_each_game_row_has_a_table_and_each_json_column_a_shape():
    game_rows = {model for model in apps.get_models() if issubclass(model, GameRow) and not model._meta.proxy}
    assert set(tables.models().values()) == game_rows
    every = {f"{table}.{name}" for table in tables.models() for name in tables.columns(table)}
    assert every >= shapes.SHAPES.keys() >= shapes.WRITTEN_OUT
    for table in tables.models():
        assert shapes.rows(table).validate_python([]) == []
        held = {name for name, column in tables.columns(table).items() if isinstance(column, JSONField)}
        assert held <= shapes.narrower(table).keys(), f"Give {table}'s JSON a shape in packs/export/shapes.py."
