"""How long the site keeps what is not the story (docs/faults.md)."""

import os

from wayside.problems import Problem


def _count(name: str, unit: str, default: int, most: int) -> int:
    given = os.environ.get(f"WAYSIDE_{name}", "").strip() or str(default)
    if not (given.isdecimal() and len(given) < 10 and int(given) <= most):
        raise Problem(f"WAYSIDE_{name} must be a whole number of {unit}, from 0 to {most:,}.")
    return int(given)


# A group that meets monthly can still look into its last session.
KEEP_PROMPTS_DAYS = _count("KEEP_PROMPTS_DAYS", "days", 45, 36_500)
KEEP_UNDO_DAYS = _count("KEEP_UNDO_DAYS", "days", 30, 36_500)
# A long evening is well under this, so the last session can be undone however long ago it was.
KEEP_UNDO_TURNS = _count("KEEP_UNDO_TURNS", "turns", 2000, 100_000_000)
