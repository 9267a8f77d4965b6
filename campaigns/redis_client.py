"""The one way to Redis, for whatever is not the channel layer's or Celery's."""

from functools import cache

import redis
from django.conf import settings

PATIENCE_SECONDS = 2


def client() -> redis.Redis:
    """This process's client, which any thread may use. Its answers are bytes."""
    return at(settings.REDIS_URL)


@cache
def at(url: str) -> redis.Redis:
    return redis.Redis.from_url(url, socket_timeout=PATIENCE_SECONDS, socket_connect_timeout=PATIENCE_SECONDS)
