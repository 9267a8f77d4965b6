"""The receiving end of `delivery.publish`.

A process joins a campaign's group once, however many sockets and long polls it serves, and hands each of them its own
seat's frames and no others. While Redis is away they get nothing from here, and fall back on reading Postgres.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

from channels.layers import get_channel_layer
from redis import RedisError

from campaigns import delivery
from campaigns.models import Seat

type Frame = dict[str, Any]

RETRY_SECONDS = 1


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
                    queue.put_nowait(frames[seat_id])


_relays: dict[str, _Relay] = {}
# The event loop keeps only weak references to its tasks.
_running: set[asyncio.Task[None]] = set()


@asynccontextmanager
async def to(seat: Seat) -> AsyncIterator[asyncio.Queue[Frame]]:
    """The frames pushed to a seat from now on. Enter this before reading Postgres, and nothing falls between."""
    relay = _relays.get(seat.campaign_id)
    if relay is None:
        relay = _relays[seat.campaign_id] = _Relay(seat.campaign_id)
        _running.add(task := asyncio.create_task(relay.run()))
        task.add_done_callback(_running.discard)
    queue: asyncio.Queue[Frame] = asyncio.Queue()
    relay.listeners[queue] = seat.id
    try:
        with suppress(TimeoutError):
            await asyncio.wait_for(relay.joined.wait(), RETRY_SECONDS)
        yield queue
    finally:
        del relay.listeners[queue]
        if not relay.listeners:
            _relays.pop(seat.campaign_id).deserted.set()
