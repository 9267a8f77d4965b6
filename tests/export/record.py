"""Adds today's stored names to those that every later release must open: `python -m tests.export.record`."""

import os
from importlib import import_module
from pathlib import Path

import django

FOLDER = Path(__file__).parent / "promised"
# Memories and the log hold events' names, and waiting jobs and steps hold those of the server's own commands.
BARE = ("events", "jobs", "commands")


def names():
    """The columns of each table, the fields of each step, and the bare names that rows hold."""
    tables, steps = import_module("packs.export.tables"), import_module("campaigns.steps").STEPS
    events, jobs = import_module("campaigns.happenings").EVENTS, import_module("campaigns.jobs").KINDS
    commands = import_module("campaigns.declarations").COMMANDS
    return {
        "tables": {table: list(tables.columns(table)) for table in tables.models()},
        "steps": {name: list(step.model_fields) for name, step in steps.items() if _is_ours(step)},
        "events": {name: [] for name, event in events.items() if _is_ours(event)},
        "jobs": {name: [] for name, kind in jobs.items() if _is_ours(kind.handler)},
        "commands": {name: [] for name, each in commands.items() if each.sender == "server" and _is_ours(each.model)},
    }


def _is_ours(declared):
    return not declared.__module__.startswith("test")


def promised(version):
    """A line for each name: what it names, the name, and any columns or fields."""
    file, found = FOLDER / f"{version}.txt", {kind: {} for kind in ("tables", "steps", *BARE)}
    for kind, name, *fields in map(str.split, file.read_text().splitlines() if file.exists() else ()):
        found[kind][name] = fields
    return found


def record():
    version = import_module("packs.export.versions").current()
    kept = promised(version)
    for kind, today in names().items():
        kept[kind] |= {name: list(dict.fromkeys([*kept[kind].get(name, ()), *each])) for name, each in today.items()}
    lines = [" ".join([kind, name, *fields]) for kind in kept for name, fields in sorted(kept[kind].items())]
    (FOLDER / f"{version}.txt").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wayside.settings")
    django.setup()
    record()
