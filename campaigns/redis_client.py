"""The one way to Redis, for whatever is not the channel layer's or Celery's.

A Redis that hangs would make every command wait. So after one failure all calls fail at once, until a thread has
found that it answers again.
"""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any

import redis
from django.conf import settings
from redis.backoff import NoBackoff
from redis.retry import Retry

logger = logging.getLogger(__name__)

PROBE_SECONDS = 0.25

_away: set[str] = set()
_losing = threading.Lock()


def client() -> redis.Redis:
    """This process's client, which any thread may use. Its answers are bytes."""
    return at(settings.REDIS_URL)


@cache
def at(url: str) -> redis.Redis:
    return _connect(url, _Wary(url))


def answers() -> bool:
    try:
        return bool(client().ping())
    except redis.RedisError:
        return False


def is_away() -> bool:
    return settings.REDIS_URL in _away


def lose(url: str, error: Exception) -> None:
    with _losing:
        if url not in _away:
            _away.add(url)
            logger.warning("Redis does not answer, so play goes on without it: %s", error)
            threading.Thread(target=_await_return, args=[url], name="redis-probe", daemon=True).start()


def _await_return(url: str) -> None:
    with _connect(url, Retry(NoBackoff(), 0)) as probe:
        while url == settings.REDIS_URL:
            time.sleep(PROBE_SECONDS)
            with suppress(redis.RedisError):
                probe.ping()
                logger.warning("Redis answers again.")
                break
    _away.discard(url)


def _connect(url: str, retry: Retry) -> redis.Redis:
    seconds = settings.REDIS_PATIENCE_SECONDS
    return redis.Redis.from_url(url, socket_timeout=seconds, socket_connect_timeout=seconds, retry=retry)


class _Wary(Retry):
    """The library passes every connection, command and pipeline through here."""

    def __init__(self, url: str) -> None:
        super().__init__(NoBackoff(), 0)
        self.url = url

    def call_with_retry[T](self, do: Callable[[], T], *args: Any, **options: Any) -> T:
        if self.url in _away:
            raise redis.ConnectionError("Redis has not answered since it last failed.")
        try:
            return super().call_with_retry(do, *args, **options)
        except (redis.ConnectionError, redis.TimeoutError) as error:
            lose(self.url, error)
            raise
