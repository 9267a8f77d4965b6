"""Who has the table open. Each page keeps a mark in Redis that lapses unless renewed, as a killed server's will."""

import time
from contextlib import suppress
from typing import cast

import redis
from django.conf import settings

from campaigns import delivery, redis_client
from campaigns.ids import new_id
from campaigns.models import Seat

LIFE_SECONDS = 25.0
# Pushed in place of the list itself, since two lists could overtake each other.
CHANGED = {"presence": "changed"}


class Mark:
    """One page's mark. Its methods block, and do nothing while Redis is away."""

    def __init__(self, seat: Seat) -> None:
        self._redis = redis_client.client()
        self._campaign_id = seat.campaign_id
        self._key = f"{settings.CHANNEL_PREFIX}:online:{seat.campaign_id}"
        self._member = f"{seat.id}:{new_id()}"

    def renew(self) -> bool:
        """Say whether the mark was still there. If not, Redis may have dropped pushes too."""
        now = time.time()
        with suppress(redis.RedisError), self._redis.pipeline() as steps:
            steps.zremrangebyscore(self._key, 0, now)
            steps.zadd(self._key, {self._member: now + LIFE_SECONDS})
            steps.pexpire(self._key, int(LIFE_SECONDS * 1000))
            lapsed, added, _ = steps.execute()
            if lapsed or added:
                self._announce()
            return not added
        return False

    def remove(self) -> None:
        with suppress(redis.RedisError):
            self._redis.zrem(self._key, self._member)
            self._announce()

    def online(self) -> list[str] | None:
        """Ids of the seats with a mark, or None if that cannot be known."""
        with suppress(redis.RedisError):
            members = self._redis.zrangebyscore(self._key, time.time(), "+inf")
            return sorted({cast(bytes, member).decode().partition(":")[0] for member in members})
        return None

    def _announce(self) -> None:
        delivery.publish(self._campaign_id, dict.fromkeys(self.online() or (), CHANGED))
