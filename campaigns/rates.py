"""Rate limits. Each allows a burst that no honest use exhausts, and then a steady trickle."""

import ipaddress
import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from django.conf import settings
from django.utils.crypto import salted_hmac

from campaigns import buckets
from campaigns.refusals import Refusal


class Limited(Refusal):
    def __init__(self, what: str, seconds: float) -> None:
        whole = math.ceil(seconds)
        when = "a second" if whole == 1 else f"{whole} seconds" if whole < 120 else f"{math.ceil(whole / 60)} minutes"
        super().__init__("rate_limited", f"{what} Try again in {when}.", 429, retry_after=whole)


@dataclass(frozen=True)
class Rate:
    """`who` is whatever is counted apart: an account's id, a seat's, an address."""

    name: str
    burst: int
    a_minute: float
    too_much: str
    # Whether every process shares one count, at the price of asking Redis.
    shared: bool = True

    def spend(self, who: object) -> None:
        if wait := self._take(who, 1):
            raise Limited(self.too_much, wait)

    def check(self, who: object) -> None:
        """Refuse as `spend` would, and count nothing."""
        if wait := self._take(who, 0, spare=1):
            raise Limited(self.too_much, wait)

    def count(self, who: object) -> None:
        """Count what is done already."""
        self._take(who, 1, spare=-self.burst)

    def refund(self, who: object) -> None:
        self._take(who, -1)

    @contextmanager
    def failures(self, who: object) -> Iterator[None]:
        """Count a try that raises. It is paid for beforehand, so that many at once gain nothing."""
        self.spend(who)
        yield
        self.refund(who)

    def _take(self, who: object, uses: int, spare: int = 0) -> float:
        if not (scale := settings.RATE_SCALE):
            return 0
        each = 60 / (self.a_minute * scale)
        cost, depth = uses * each, (max(self.burst * scale, 1) - spare) * each
        # A count that was made at another scale would mean something else.
        key = ascii((self.name, scale, who))
        if not self.shared:
            return buckets.LOCAL.take(key, cost, depth)
        # Redis is given no names or addresses.
        digest = salted_hmac(__name__, key, algorithm="sha256").hexdigest()[:32]
        return buckets.SHARED.take(f"{settings.CHANNEL_PREFIX}:rate:{digest}", cost, depth)


def network(address: str) -> str:
    """What stands for a caller who has no account. One IPv6 subscriber has a whole /64."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))


COMMANDS = Rate("commands", 6000, 1500, "You are sending too much, too quickly.", shared=False)
HEAVY_WORK = Rate("heavy work", 1000, 30, "You have made, uploaded or downloaded too much in a short time.")
INVITES = Rate("invites", 1000, 30, "You have made too many invites in a short time.")
WRONG_CODES = Rate("wrong codes", 200, 20, "Too many links that do not exist have been tried.")
WRONG_TOKENS = Rate("wrong tokens", 1000, 60, "Too many wrong tokens have come from your address.")
