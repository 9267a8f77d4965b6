"""Token buckets. Each is one number: the moment at which it will be full again.

A use moves that moment on by `cost` seconds, unless it would then lie more than `depth` seconds ahead. Both stores
answer with the seconds until the use would fit, which is 0 if it did. A negative cost gives a use back.
"""

import threading
import time
from contextlib import suppress

import redis

from campaigns import redis_client

MOST_KEPT = 20_000

_TAKE = """
local clock = redis.call('TIME')
local now = clock[1] + clock[2] / 1e6
local ahead = math.max((tonumber(redis.call('GET', KEYS[1])) or 0) - now, 0) + ARGV[1]
local wait = ahead - ARGV[2]
if wait > 0 and tonumber(ARGV[1]) >= 0 then return tostring(wait) end
redis.call('SET', KEYS[1], string.format('%.6f', now + ahead), 'EX', math.max(math.ceil(ahead), 1))
return '0'
"""


class InProcess:
    def __init__(self) -> None:
        self._full_at: dict[str, float] = {}
        self._lock = threading.Lock()

    def take(self, key: str, cost: float, depth: float) -> float:
        with self._lock:
            now = time.monotonic()
            ahead = max(self._full_at.pop(key, now) - now, 0)
            wait = max(ahead + cost - depth, 0) if cost >= 0 else 0
            self._full_at[key] = now + ahead + (0 if wait else cost)
            if len(self._full_at) > MOST_KEPT:
                del self._full_at[next(iter(self._full_at))]
            return wait


class InRedis:
    """Shared by every process. While Redis is away, each counts for itself."""

    def __init__(self) -> None:
        self._meanwhile = InProcess()

    def take(self, key: str, cost: float, depth: float) -> float:
        with suppress(redis.RedisError):
            return float(redis_client.client().eval(_TAKE, 1, key, cost, depth))
        return self._meanwhile.take(key, cost, depth)


LOCAL, SHARED = InProcess(), InRedis()
