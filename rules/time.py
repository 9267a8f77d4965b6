"""The lengths of time that the rules count in."""

ROUND_SECONDS = 6


def recurring(offset: int, period: int, after: int, until: int) -> range:
    """The seconds later than `after`, and no later than `until`, that are `offset` into a period."""
    return range(latest(offset, period, after) + period, until + 1, period)


def latest(offset: int, period: int, now: int) -> int:
    """The last second that was `offset` into a period, which may be this one."""
    return now - (now - offset) % period
