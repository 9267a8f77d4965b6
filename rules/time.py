"""The lengths of time that the rules count in, as seconds."""

ROUND_SECONDS = 6
MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR


def recurring(offset: int, period: int, after: int, until: int) -> range:
    """The seconds later than `after`, and no later than `until`, that are `offset` into a period."""
    return range(latest(offset, period, after) + period, until + 1, period)


def latest(offset: int, period: int, now: int) -> int:
    """The last second that was `offset` into a period, which may be this one."""
    return now - (now - offset) % period


def until_hour(hour: int, now: int) -> int:
    """The seconds until the clock next shows this hour, which is a whole day if it shows it now."""
    return DAY - (now - hour * HOUR) % DAY
