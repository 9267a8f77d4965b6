import errno
import os
import shutil
from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.core.management import CommandError
from django.db.migrations import Migration
from django.utils import timezone

from campaigns import chores
from campaigns.models import Chore
from pages.models import Site
from tests.backups.files import altered, manage
from wayside.backups import archive, daily, folder, taking
from wayside.management.commands import migrate
from wayside.problems import Problem

pytestmark = pytest.mark.django_db


@pytest.fixture
def owner(monkeypatch):
    monkeypatch.setattr(chores, "CHORES", {daily.CHORE: chores.CHORES[daily.CHORE]})
    user = User.objects.create(username="olga", date_joined=timezone.now() - timedelta(days=30))
    Site.objects.update_or_create(pk=1, defaults={"owner": user})
    return user


@pytest.fixture
def earlier(tmp_path, settings):
    """Puts a backup of some days ago into the folder."""
    model = taking.take("manual", tmp_path / "model.zip")
    settings.BACKUP_DIR.mkdir()

    def make(reason, days, **fields):
        moment = timezone.now() - timedelta(days=days)
        path = settings.BACKUP_DIR / folder.name(reason, moment)
        return altered(model, path, reason=reason, taken_at=moment.isoformat(), **fields)

    return make


def test_a_backup_is_private_and_overwrites_nothing(tmp_path):
    manage("backup", path := tmp_path / "mine.zip")

    assert path.stat().st_mode & 0o777 == 0o600
    with pytest.raises(CommandError, match="exists already"):
        manage("backup", path)
    with pytest.raises(CommandError, match="No such file"):
        manage("backup", tmp_path / "nowhere" / "mine.zip")


def test_one_is_taken_a_day_and_pushes_out_only_older_daily_ones(owner, earlier, settings):
    stale, yesterdays = earlier("daily", 9), earlier("daily", 3)
    kept = {yesterdays, earlier("upgrade", 40), earlier("manual", 50), earlier("restore", 60)}
    kept.add(shutil.copy(stale, stale.with_name("before the dragon.zip")))
    (notes := stale.with_name("notes.txt")).write_text("Mine.")
    (abandoned := stale.with_name(f"{archive.DRAFTS}x.part")).touch()
    os.utime(abandoned, (0, 0))
    assert "3 days old" in daily.trouble()

    chores.run_due()
    fresh = folder.backups()[0]
    chores.run_due()

    assert folder.backups()[0] == fresh
    assert fresh.taken_for("daily")
    assert set(settings.BACKUP_DIR.iterdir()) == {fresh.path, notes, *kept}
    assert daily.trouble() is None


def test_trying_one_backup_after_another_never_pushes_out_the_site_as_it_was(earlier):
    earlier("restore", 8)
    this_week = [earlier("restore", days) for days in range(5)]

    folder.prune(this_week[0], "restore")

    assert [each.path for each in folder.backups()] == this_week


def test_a_full_disk_leaves_no_file_prunes_nothing_and_is_told(owner, earlier, settings, monkeypatch, caplog, client):
    def full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    before = {earlier("daily", days) for days in (1, 2, 3)}
    client.force_login(owner)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        chores.run_due()

    assert set(settings.BACKUP_DIR.iterdir()) == before
    assert "No space left" in caplog.text
    assert "No space left" in daily.trouble()
    assert "No space left" in client.get("/site/backups/").text
    Chore.objects.update(due_at=timezone.now())
    chores.run_due()
    assert daily.trouble() is None


def test_none_is_taken_of_an_empty_site_or_when_turned_off(settings):
    daily.back_up()
    User.objects.create(username="olga")
    settings.BACKUPS_KEPT = 0
    daily.back_up()

    assert folder.newest_age() is None


def test_a_migration_waits_for_its_backup(earlier, monkeypatch, settings):
    ran = []
    monkeypatch.setattr(migrate.Command.__base__, "handle", lambda *_, **__: ran.append(len(folder.backups())))
    monkeypatch.setattr(migrate, "_pending", lambda: [Migration("0002_later", "pages")])
    before_the_first_try = earlier("upgrade", 2, migrations=[["pages", "0001_initial"]])
    manage("migrate")
    assert ran == [1], "A site with no accounts has nothing to lose."

    User.objects.create(username="olga")
    of_the_same_tables = earlier("upgrade", 1)
    manage("migrate")
    fresh, older = folder.backups()
    assert ran == [1, 2]
    assert fresh.taken_for("upgrade")
    assert (older.path, of_the_same_tables.exists()) == (before_the_first_try, False)

    settings.BACKUP_DIR = fresh.path / "impossible"
    with pytest.raises(Problem, match=r"Nothing was migrated.*--no-backup"):
        manage("migrate")
    manage("migrate", "--no-backup")
    monkeypatch.setattr(migrate, "_pending", list)
    manage("migrate")
    assert len(ran) == 4


def test_only_the_owner_sees_the_page_and_takes_one(owner, client):
    client.force_login(User.objects.create(username="ana"))
    assert (client.get("/site/backups/").status_code, client.post("/site/backups/").status_code) == (403, 403)

    client.force_login(owner)
    assert "There is none yet" in client.get("/site/backups/").text
    page = client.post("/site/backups/", follow=True).text
    (taken,) = folder.backups()
    assert taken.path.name in page
    assert "By hand" in page
