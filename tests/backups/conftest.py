import pytest

from wayside.data import DataFolder


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch, settings):
    """A data folder of the test's own, since a restore writes to it."""
    folder = DataFolder(tmp_path / "data")
    folder.secret_key()
    monkeypatch.setenv("WAYSIDE_DATA", str(folder.path))
    settings.BACKUP_DIR, settings.BACKUPS_KEPT = folder.path / "backups", 2
    return folder
