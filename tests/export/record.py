"""Adds today's stored names to those that every later release must open: `python -m tests.export.record`."""

import os
from importlib import import_module
from pathlib import Path

import django

FOLDER = Path(__file__).parent / "promised"


def names():
    """The columns of each table, and the fields of each step."""
    tables, steps = import_module("packs.export.tables"), import_module("campaigns.steps").STEPS
    ours = {name: step for name, step in sorted(steps.items()) if not step.__module__.startswith("test")}
    return {
        "tables": {table: list(tables.columns(table)) for table in tables.models()},
        "steps": {name: list(step.model_fields) for name, step in ours.items()},
    }


def promised(version):
    """A line for each table or step: which it is, its name, and its columns or fields."""
    file, found = FOLDER / f"{version}.txt", {"tables": {}, "steps": {}}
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
