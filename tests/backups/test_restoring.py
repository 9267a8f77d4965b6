import fcntl
import gzip
import random
import threading
from datetime import timedelta
from zipfile import ZipFile

import psycopg
import pytest
from django.apps import apps
from django.core.management import CommandError
from django.db import DatabaseError, connection, transaction
from django.utils import timezone

from campaigns import feeds, jobs
from campaigns.models import Decision, Job, TurnRecord
from tests.backups.files import altered, everything, manage
from tests.cast import Table
from tests.export.journeys import paused_fight
from wayside.backups import archive, clocks, folder, tables, taking
from wayside.problems import Problem

ENTRIES = archive.member("campaigns_entry")


def refusal(*arguments):
    with pytest.raises(CommandError, match="Nothing was changed") as caught:
        manage("restore", *arguments)
    return str(caught.value)


def test_a_restore_puts_back_every_row_and_play_goes_on(taproom, data):
    (data.path / "settings.env").write_text("DATABASE_URL=postgres://old\n")
    said = taproom.wren.say("A tab\there, a \\N, a line\n\\.\nand a 🐀.").turn
    key, before, path = data.secret_key(), everything(), taking.take("manual")
    taproom.wren.say("This will be lost.")
    later, heard = everything(), taproom.wren.seat.last_seq
    (data.path / "secret_key").write_text("another")
    (data.path / "settings.env").write_text("")
    tables.run("SELECT setval('campaigns_turnrecord_id_seq', 1)")

    printed = manage("restore", path, "--yes")

    assert everything() == before
    assert set(before) == {each._meta.db_table for each in apps.get_models(include_auto_created=True)}
    assert data.secret_key() == key
    assert (data.path / "settings.env").read_text() == ""
    assert "postgres://old" in (data.path / "settings.env.restored").read_text()
    assert feeds.page(taproom.wren.seat, heard)["last"] < heard
    newest = taproom.wren.say("Again.").turn
    assert TurnRecord.objects.latest("id").key == newest
    taproom.dm.send("rewind", turn=said)
    for statement, words in [("UPDATE campaigns_clock SET idle = 9", "a command"), ("DELETE FROM auth_user", "key")]:
        with pytest.raises(DatabaseError, match=words), transaction.atomic():
            tables.run(f"SET LOCAL wayside.turn = ''; SET CONSTRAINTS ALL IMMEDIATE; {statement}")

    (replaced,) = (each.path for each in folder.backups() if each.taken_for("restore"))
    assert str(replaced) in printed
    manage("restore", replaced, "--yes", "--no-backup")
    assert everything() == later


def test_a_restore_says_when_the_backups_secret_key_goes_unused(db, data, monkeypatch):
    path = taking.take("manual")
    for key, told in ((data.secret_key(), False), ("another", True)):
        monkeypatch.setenv("WAYSIDE_SECRET_KEY", key)
        assert ("must sign in again" in manage("restore", path)) == told


def test_a_decision_waits_for_its_player_however_old_the_backup(db, tmp_path):
    table, year = paused_fight(), timedelta(days=365)
    with_a_dead_worker = Job.objects.create(campaign=table.campaign, kind="regroup", attempts=1)
    tables.run("SET LOCAL wayside.turn = 'unjournalled'")
    tables.run("UPDATE campaigns_decision SET deadline = deadline - %s", year)
    tables.run("UPDATE campaigns_job SET due_at = due_at - %s", year)
    old = altered(taking.take("manual"), tmp_path / "old.zip", taken_at=(timezone.now() - year).isoformat())
    started = timezone.now()

    manage("restore", old, "--yes", "--no-backup")

    waiting = Decision.objects.get(id=table.wren.decision["id"])
    assert started + clocks.GRACE <= waiting.deadline <= timezone.now() + clocks.GRACE
    assert Job.objects.get(data__decision=waiting.id).due_at == waiting.deadline
    assert with_a_dead_worker in jobs.due()


def test_a_bad_backup_is_refused_and_nothing_changes(taproom, tmp_path):
    path = taking.take("manual")
    taproom.wren.say("This must stay.")
    whole, before, bad = path.read_bytes(), everything(), tmp_path / "bad"
    ZipFile(other := tmp_path / "other.zip", "w").close()

    assert "No such file" in refusal(bad, "--yes")
    assert "not a Wayside backup" in refusal(other, "--yes")
    for content, words in [(b"", "not a"), (gzip.compress(b"{}"), "not a"), (whole[:-30], "cut short")]:
        bad.write_bytes(content)
        assert words in refusal(bad, "--yes")
    for members in ({ENTRIES: b""}, {ENTRIES: None}, {"secret_key": b"other"}):
        assert "damaged" in refusal(altered(path, bad, members, sealed=False), "--yes")
    assert "damaged" in refusal(altered(path, bad, tables=None), "--yes")
    for newer in ({"format": 2, "tables": None}, {"release": "999.0"}, {"migrations": [["world", "0999_later"]]}):
        assert "newer Wayside" in refusal(altered(path, bad, **newer), "--yes")
    assert "add --yes" in refusal(path)
    assert [each.path for each in folder.backups()] == [path]
    # These pass every check, and fail halfway.
    assert "database refused" in refusal(altered(path, bad, {ENTRIES: b"nonsense\n"}), "--yes", "--no-backup")
    assert "not those of any" in refusal(altered(path, bad, {ENTRIES: b""}), "--yes", "--no-backup")
    assert everything() == before


def test_a_changed_byte_is_noticed_or_harmless(db, tmp_path):
    def content(path):
        with archive.reading(path) as backup:
            return backup.manifest, [backup.small_file(name) for name in backup.manifest.sha256]

    path, bad, chance, noticed = taking.take("manual"), tmp_path / "bad.zip", random.Random(1), 0
    whole, expected = path.read_bytes(), content(path)
    for place in chance.sample(range(len(whole)), 60):
        bad.write_bytes(whole[:place] + bytes([whole[place] ^ chance.randrange(1, 256)]) + whole[place + 1 :])
        try:
            assert content(bad) == expected
        except Problem:
            noticed += 1
    assert noticed


def test_a_running_site_is_not_restored_over(db, data):
    path, ours = taking.take("manual"), connection.connection.info
    with psycopg.connect(ours.dsn, password=ours.password, application_name="wayside worker key 7@attic"):
        assert "stop worker 7@attic" in refusal(path)
    data.run.mkdir()
    with (data.run / "site.lock").open("a") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        assert "The site is running" in refusal(path)


def test_only_a_yes_and_a_backup_let_a_site_be_replaced(taproom, monkeypatch, settings):
    path = taking.take("manual")
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    monkeypatch.setattr("builtins.input", lambda question: "")
    assert "not a yes" in refusal(path)

    monkeypatch.setattr("builtins.input", lambda question: "Yes")
    settings.BACKUP_DIR = path / "impossible"
    assert "add --no-backup" in refusal(path)


def test_a_backup_is_of_one_moment_though_play_goes_on(transactional_db, monkeypatch):
    table, dump = Table(), tables.dump
    before = {name: len(rows or ()) for name, rows in everything().items()}

    def speak():
        table.wren.say("Meanwhile.")
        connection.close()

    def dump_after_a_turn(name, *rest):
        if name == "campaigns_job":
            (player := threading.Thread(target=speak)).start()
            player.join()
        return dump(name, *rest)

    monkeypatch.setattr(tables, "dump", dump_after_a_turn)
    with archive.reading(taking.take("manual")) as backup:
        assert {name: each.rows for name, each in backup.manifest.tables.items()} == before
    assert TurnRecord.objects.count() > before["campaigns_turnrecord"]
