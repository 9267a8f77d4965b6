"""Whatever any release stored or promised still holds. `docs/backups.md` says what to do when one of these fails."""

import json
from functools import cache

import pytest
from django.apps import apps
from packaging.version import Version

from tests.backups.files import manage
from tests.released import evening, kept, surface
from tests.released.breaks import Comparison, breaks
from wayside import database
from wayside.backups import archive, tables

every_release = pytest.mark.parametrize("release", kept.RELEASES, ids=lambda folder: folder.name)
openapi, names = cache(surface.openapi), cache(surface.names)


def stored(release, name):
    return json.loads((release / f"{name}.json").read_text())


def test_this_release_is_on_record():
    version = archive.this_release()
    assert kept.FOLDER / version in kept.RELEASES or Version(version).is_devrelease, "Run tests.released.record."


@every_release
def test_no_released_migration_has_changed(release):
    assert list(kept.lost(stored(release, "migrations"), kept.migration_digests())) == [], "Write a new migration."


@every_release
def test_its_backup_comes_back_whole_and_the_fight_resumes(release, db, data, settings):
    settings.MIGRATION_MODULES, game = {}, stored(release, "game")

    printed = manage("restore", release / "backup.zip", "--yes", "--no-backup")

    assert len(printed.splitlines()) == 1
    assert not database.is_behind()
    assert set(tables.present()) == {each._meta.db_table for each in apps.get_models(include_auto_created=True)}
    with archive.reading(release / "backup.zip") as backup:
        counts = {name: table.rows for name, table in backup.manifest.tables.items()}
    assert [name for name in counts if tables.run(f"SELECT count(*) FROM {name}")[0][0] < counts[name]] == []
    settings.SECRET_KEY = data.secret_key()
    callers = {name: kept.Caller(token, game["campaign"]) for name, token in game["tokens"].items()}
    for name, was in kept.load(release, "reads").items():
        views = {view: callers[name].call(f"views/{view}/") for view in was["views"]}
        assert list(kept.lost(was, {"feed": callers[name].feed(), "views": views}, name)) == []
    assert list(kept.lost(game["result"], kept.play_on(callers, game["script"]))) == []


@every_release
def test_its_export_returns_and_the_fight_resumes(release, db):
    game = stored(release, "game")
    secrets = {name: evening.token_for(name) for name in game["tokens"]}

    callers = evening.seat_everyone(kept.load(release, "export"), secrets, secrets.keys() - {"dm"})

    assert list(kept.lost(game["result"], kept.play_on(callers, game["script"]))) == []


@every_release
def test_its_pack_loads_with_nothing_left_out(release, db):
    pack = kept.load(release, "pack")

    loaded = evening.seat_everyone(pack, {"dm": evening.token_for("dm")}, ())["dm"].call("export/")

    for section in (name for name, each in pack.items() if isinstance(each, list)):
        assert {each["key"] for each in pack[section]} <= {each["key"] for each in loaded[section]}, section


@every_release
def test_the_api_has_only_grown(release):
    assert breaks(kept.load(release, "openapi"), openapi()) == []


@every_release
def test_no_tool_view_setting_flag_or_refusal_has_gone(release):
    assert [(kind, each) for kind, was in stored(release, "names").items() for each in {*was} - {*names()[kind]}] == []
    tools = surface.tools()
    for name, was in kept.load(release, "tools").items():
        assert name in tools
        assert Comparison(was, tools[name], sent=True).schemas(was, tools[name], name) == set()


def test_what_a_read_has_lost_is_noticed_and_what_it_has_gained_is_not():
    old = {"hp": 8, "items": [{"slug": "rope"}]}
    assert list(kept.lost(old, {"hp": 8, "items": [{"slug": "rope", "count": 1}], "xp": 0})) == []
    assert list(kept.lost(old, {"hp": 7, "items": [{}]})) == [".hp was 8, and is 7", ".items[0].slug is gone"]
    assert list(kept.lost(old, old | {"items": []})) == [".items was [{'slug': 'rope'}], and is []"]
