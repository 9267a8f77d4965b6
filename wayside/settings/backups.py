"""Where backups go, and how many daily ones are kept."""

import os
from pathlib import Path

from wayside.data import DataFolder
from wayside.problems import Problem

_kept = os.environ.get("WAYSIDE_BACKUPS_KEPT", "").strip() or "7"
if not (_kept.isdecimal() and len(_kept) <= 4):
    raise Problem("WAYSIDE_BACKUPS_KEPT must be a number of daily backups, from 0 to 9999.")
_folder = os.environ.get("WAYSIDE_BACKUP_DIR", "").strip() or "backups"

BACKUPS_KEPT = int(_kept)
# A site's processes run in different folders, so a relative path starts at the data folder.
BACKUP_DIR = DataFolder.from_environment().path / Path(_folder).expanduser()
