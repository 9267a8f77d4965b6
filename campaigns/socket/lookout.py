"""While Redis is away, one query a second tells all of a process's sockets which of them have fallen behind."""

import asyncio
import logging
import time
from contextlib import suppress

from django.db import Error

from campaigns import redis_client
from campaigns.models import Seat
from campaigns.socket.stream import Stream
from campaigns.socket.threads import in_thread

EVERY_SECONDS = 1.0
# After Redis is back, subscriptions take a moment to be made again.
SETTLING_SECONDS = 5.0

# It would print a traceback every second of an outage, which `redis_client` reports once.
logging.getLogger("channels_redis.pubsub").setLevel(logging.CRITICAL)

_followers: dict[Stream, asyncio.Queue[int]] = {}
_looking: asyncio.Task[None] | None = None


async def follow(stream: Stream) -> None:
    global _looking
    newest = _followers[stream] = asyncio.Queue[int]()
    if _looking is None or _looking.done():
        _looking = asyncio.create_task(_look())
    try:
        while True:
            await stream.reach(await newest.get())
    finally:
        del _followers[stream]


async def _look() -> None:
    until = 0.0
    while _followers:
        await asyncio.sleep(EVERY_SECONDS)
        if not await asyncio.to_thread(redis_client.answers):
            until = time.monotonic() + SETTLING_SECONDS
        if time.monotonic() < until:
            with suppress(Error):
                last = await in_thread(_last_seqs, [stream.seat.id for stream in _followers])
                for stream, newest in _followers.items():
                    if newest.empty() and last.get(stream.seat.id, 0) > stream.sent:
                        newest.put_nowait(last[stream.seat.id])


def _last_seqs(seat_ids: list[str]) -> dict[str, int]:
    return dict(Seat.objects.filter(id__in=seat_ids).values_list("id", "last_seq"))
