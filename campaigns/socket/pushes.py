"""The receiving end of `delivery.publish`.

A process joins a campaign's group once, however many sockets and long polls it serves, and hands each of them its own
seat's frames and no others. While Redis is away they get nothing from here, and fall back on reading Postgres.
"""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

from channels.layers import get_channel_layer
from django.conf import settings
from redis import RedisError

from campaigns import delivery
from campaigns.models import Seat
from campaigns.rates import Limited

type Frame = dict[str, Any]

RETRY_SECONDS = 1
# An account's sockets and long polls, in one process.
MOST_OPEN = 500
MOST_WAITING = 64
# Stands for the frames that a listener was too slow for. All that matters in them can be read from Postgres.
MISSED: Frame = {"pushes": "missed"}


class _Relay:
    def __init__(self, campaign_id: str) -> None:
        self.layer: Any = get_channel_layer()
        self.group = delivery.group(campaign_id)
        self.listeners: dict[asyncio.Queue[Frame], str] = {}
        self.joined = asyncio.Event()
        self.deserted = asyncio.Event()

    async def run(self) -> None:
        while not self.deserted.is_set():
            try:
                await self._serve()
            except RedisError:
                await asyncio.sleep(RETRY_SECONDS)

    async def _serve(self) -> None:
        # The layer never frees a channel that it failed to open, so first see that Redis answers.
        await self.layer.group_send(self.group, {"type": "table.frames", "frames": {}})
        channel = await self.layer.new_channel()
        forwarding = asyncio.create_task(self._forward(channel))
        try:
            await self.layer.group_add(self.group, channel)
            self.joined.set()
            await self.deserted.wait()
        finally:
            try:
                await self.layer.group_discard(self.group, channel)
            finally:
                forwarding.cancel()

    async def _forward(self, channel: str) -> None:
        while True:
            frames = (await self.layer.receive(channel))["frames"]
            for queue, seat_id in self.listeners.items():
                if seat_id in frames:
                    _put(queue, frames[seat_id])


def _put(queue: asyncio.Queue[Frame], frame: Frame) -> None:
    """It never waits, so the channel layer's own queue, which has no bound, is emptied as fast as it fills."""
    if not queue.full():
        queue.put_nowait(frame)
        return
    while not queue.empty():
        queue.get_nowait()
    queue.put_nowait(MISSED)


_relays: dict[str, _Relay] = {}
_open = Counter[int]()
# The event loop keeps only weak references to its tasks.
_running: set[asyncio.Task[None]] = set()


@asynccontextmanager
async def to(seat: Seat) -> AsyncIterator[asyncio.Queue[Frame]]:
    """The frames pushed to a seat from now on. Enter this before reading Postgres, and nothing falls between."""
    if settings.RATE_SCALE and _open[seat.user_id] >= max(MOST_OPEN * settings.RATE_SCALE, 1):
        raise Limited("You have too many connections open.", 5)
    relay = _relays.get(seat.campaign_id)
    if relay is None:
        relay = _relays[seat.campaign_id] = _Relay(seat.campaign_id)
        _running.add(task := asyncio.create_task(relay.run()))
        task.add_done_callback(_running.discard)
    queue: asyncio.Queue[Frame] = asyncio.Queue(MOST_WAITING)
    relay.listeners[queue] = seat.id
    _open[seat.user_id] += 1
    try:
        with suppress(TimeoutError):
            await asyncio.wait_for(relay.joined.wait(), RETRY_SECONDS)
        yield queue
    finally:
        _open[seat.user_id] -= 1
        del relay.listeners[queue]
        if not relay.listeners:
            _relays.pop(seat.campaign_id).deserted.set()
