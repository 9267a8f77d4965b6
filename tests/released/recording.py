"""Plays the evening in a database of its own, and writes a release's folder."""

import json
import os
import shutil
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from django.db import connection, transaction

from campaigns.views import VIEWS
from tests.released import evening, kept, surface
from wayside.backups import archive, taking

# These say what can be done, and in which words, so they grow with the game.
OFFERS = ("actions", "preparable", "verbs")
# Longer text is description, which may be the SRD's, and which a release is free to reword.
LONGEST_TEXT = 60


def record(overwrite):
    folder = kept.FOLDER / archive.this_release()
    if folder.exists() and not overwrite:
        sys.exit(f"{folder} exists. If that version has not been released, add --overwrite.")
    with tempfile.TemporaryDirectory() as draft, _scratch_database():
        _write(Path(draft))
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        for file in Path(draft).iterdir():
            shutil.copyfile(file, folder / file.name)
    with archive.reading(folder / "backup.zip") as backup:
        rows = [each.rows for each in backup.manifest.tables.values()]
    size = sum(file.stat().st_size for file in folder.iterdir())
    print(f"Wrote {folder}: {size // 1000} KB, with rows in {sum(map(bool, rows))} of {len(rows)} tables.")


@contextmanager
def _scratch_database():
    """Nothing is committed in it, so nothing is sent to Redis."""
    real = connection.settings_dict["NAME"]
    connection.settings_dict["TEST"]["NAME"] = f"wayside_record_{os.getpid()}"
    try:
        connection.creation.create_test_db(verbosity=0, autoclobber=True)
        with transaction.atomic():
            yield
            transaction.set_rollback(True)
    finally:
        if connection.settings_dict["NAME"] != real:
            connection.creation.destroy_test_db(real, verbosity=0)


def _write(folder):
    secrets = {}
    for name in ("dm", *evening.HEROES):
        with patch("secrets.token_urlsafe", return_value=f"public-fixture-{name}"):
            secrets[name] = evening.token_for(name)
    callers = evening.play(secrets)
    taking.take("manual", folder / "backup.zip")
    kept.save(folder, "pack", evening.pack())
    kept.save(folder, "export", callers["dm"].call("export/"))
    kept.save(folder, "reads", {name: _reads(caller) for name, caller in callers.items()})
    kept.save(folder, "openapi", surface.openapi())
    kept.save(folder, "tools", surface.tools())
    result = kept.play_on(callers, evening.THE_REST)
    assert result["told"][-1]["outcome"] == "victory", result
    game = {"campaign": callers["dm"].campaign, "tokens": secrets, "script": evening.THE_REST, "result": result}
    for name, document in {"game": game, "names": surface.names(), "migrations": kept.migration_digests()}.items():
        (folder / f"{name}.json").write_text(json.dumps(document, indent=1) + "\n")


def _reads(caller):
    """The DM has no sheet, and so no view of one."""
    answers = {name: caller.answer(f"views/{name}/") for name in sorted(VIEWS) if name not in OFFERS}
    assert {each.status_code for each in answers.values()} <= {200, 404}
    views = {name: _facts(each.json()) for name, each in answers.items() if each.status_code == 200}
    return {"feed": caller.feed(), "views": views}


def _facts(value):
    if isinstance(value, list):
        return [_facts(each) for each in value]
    if isinstance(value, dict):
        prose = {key for key, each in value.items() if isinstance(each, str) and len(each) > LONGEST_TEXT}
        return {key: _facts(each) for key, each in value.items() if key not in (*prose, *kept.TIMES)}
    return value
