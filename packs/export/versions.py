"""Opening an older export's `state`.

A new table, or a new column with a default, needs nothing here. Whatever renames, removes or reshapes what is stored
adds a step to `UPGRADES`, which makes a new version.
"""

from collections.abc import Callable

from packs.export.tables import Tables

# Each changes the tables in place: the first from version 1 to 2, and so on. It meets rows that are still unchecked.
UPGRADES: list[Callable[[Tables], None]] = []


def current() -> int:
    return len(UPGRADES) + 1


def upgrade(tables: Tables, version: int) -> None:
    for step in UPGRADES[version - 1 :]:
        step(tables)
