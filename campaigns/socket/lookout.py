"""One query tells all of a process's sockets which of them have fallen behind: each second while Redis is away."""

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
# A push can be lost with nothing to show for it here.
CALM_SECONDS = 5.0
# After Redis is back, subscriptions take a moment to be made again, and every socket has a heartbeat.
SETTLING_SECONDS = 15.0

# It would print a traceback every second of an outage, which `redis_client` reports once.
logging.getLogger("channels_redis.pubsub").setLevel(logging.CRITICAL)

_followers: dict[Stream, asyncio.Queue[int]] = {}
_looking: asyncio.Task[None] | None = None
_unsettled_until = 0.0


def is_unsettled() -> bool:
    """Whether Redis has lately been away, so that any push may have been lost."""
    return time.monotonic() < _unsettled_until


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
    global _unsettled_until
    looked = time.monotonic()
    while _followers:
        await asyncio.sleep(EVERY_SECONDS)
        if not await asyncio.to_thread(redis_client.answers):
            _unsettled_until = time.monotonic() + SETTLING_SECONDS
        if is_unsettled() or time.monotonic() >= looked + CALM_SECONDS:
            looked = time.monotonic()
            with suppress(Error):
                last = await in_thread(_last_seqs, [stream.seat.id for stream in _followers])
                for stream, newest in _followers.items():
                    if newest.empty() and last.get(stream.seat.id, 0) > stream.sent:
                        newest.put_nowait(last[stream.seat.id])


def _last_seqs(seat_ids: list[str]) -> dict[str, int]:
    return dict(Seat.objects.filter(id__in=seat_ids).values_list("id", "last_seq"))
