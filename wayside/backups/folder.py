"""The folder of backups: their names, and which of them are kept."""

import logging
import re
import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.conf import settings
from django.utils import timezone

from wayside.backups import archive
from wayside.backups.archive import Manifest, Reason
from wayside.problems import Problem

logger = logging.getLogger(__name__)

# Of those taken before an upgrade, and of those taken before a restore.
SAFETY_COPIES = 3
# Someone who tries one backup after another has the site as they left it only in the first copy.
SEARCH = timedelta(days=7)
# A draft that has not grown for this long was being written by a process that died.
ABANDONED_SECONDS = 3600
_GIVEN_NAME = re.compile(r"wayside-\d{8}T\d{6}Z-(\w+)\.zip")


@dataclass(frozen=True)
class Backup:
    path: Path
    size: int
    manifest: Manifest

    def taken_for(self, reason: Reason) -> bool:
        """Whoever copies or renames one has made it their own."""
        name = _GIVEN_NAME.fullmatch(self.path.name)
        return name is not None and name[1] == self.manifest.reason == reason


def name(reason: Reason, moment: datetime) -> str:
    return f"wayside-{moment.astimezone(UTC):%Y%m%dT%H%M%SZ}-{reason}.zip"


def backups() -> list[Backup]:
    """The newest first. Only their manifests are read."""
    found = []
    with suppress(OSError):
        for path in Path(settings.BACKUP_DIR).iterdir():
            if path.is_file() and not path.name.startswith(archive.DRAFTS):
                with suppress(Problem, OSError), archive.reading(path) as reader:
                    found.append(Backup(path, path.stat().st_size, reader.manifest))
    return sorted(found, key=lambda each: each.manifest.taken_at, reverse=True)


def newest_age() -> timedelta | None:
    return next((timezone.now() - each.manifest.taken_at for each in backups()), None)


def prune(fresh: Path, reason: Reason, spare: Path | None = None) -> None:
    """Make way for one that is safely written, among those taken for the same reason."""
    # The fresh one comes first even if the clock has been put back.
    alike = sorted((each for each in backups() if each.taken_for(reason)), key=lambda each: each.path != fresh)
    most = max(settings.BACKUPS_KEPT, 1) if reason == "daily" else SAFETY_COPIES
    kept: list[Backup] = []
    for each in alike:
        # A migration that fails at every start would otherwise push out the backup from before its first try.
        repeats = reason == "upgrade" and any(each.manifest.migrations == one.manifest.migrations for one in kept)
        recent = reason == "restore" and each.manifest.taken_at > timezone.now() - SEARCH
        if recent or (len(kept) < most and not repeats):
            kept.append(each)
        elif spare is None or each.path.resolve() != spare.resolve():
            _delete(each.path)


def _delete(path: Path) -> None:
    """An old one that stays is no reason to stop an upgrade, or to take the new one again."""
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        logger.warning("Cannot delete the old backup %s: %s.", path, error.strerror)


def clear_drafts(folder: Path) -> None:
    for draft in folder.glob(f"{archive.DRAFTS}*.part"):
        with suppress(OSError):
            if draft.stat().st_mtime < time.time() - ABANDONED_SECONDS:
                draft.unlink()
