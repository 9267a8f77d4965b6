"""How much one account or address may do (docs/limits.md)."""

import os

from wayside.problems import Problem


def _scale() -> float:
    given = os.environ.get("WAYSIDE_RATE_LIMITS", "").strip().lower() or "1"
    if given == "off":
        return 0
    try:
        if 0.001 <= float(given) <= 1000:
            return float(given)
    except ValueError:
        pass
    raise Problem("WAYSIDE_RATE_LIMITS must be off, or a number from 0.001 to 1000 by which to multiply every limit.")


# Every limit is multiplied by this. With 0 there are none.
RATE_SCALE = _scale()
