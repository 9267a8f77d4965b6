"""One connection's place in its seat's feed: each entry goes out once and in order, however the pushes arrive."""

import asyncio
from collections.abc import Awaitable, Callable, Collection

from campaigns import feeds
from campaigns.models import Seat
from campaigns.socket.pushes import Frame
from campaigns.socket.threads import in_thread
from campaigns.views import VIEWS

# How long to wait for a push that should be on its way, before reading Postgres instead.
PUSH_SECONDS = 0.5


class Stream:
    def __init__(
        self, seat: Seat, after: int, send: Callable[[Frame], Awaitable[None]], readmit: Callable[[], Awaitable[object]]
    ) -> None:
        self.seat = seat
        # A client ahead of the feed, as after a restored backup, would otherwise hear nothing until it caught up.
        self.sent = min(after, seat.last_seq)
        self._send = send
        self._readmit = readmit
        self._progress = asyncio.Condition()

    async def replay(self, stale: Collection[str] = ()) -> None:
        """Send what the client missed, in one frame at least."""
        async with self._progress:
            if not await self._read():
                await self._send({"entries": [], "stale": sorted(stale)})

    async def forward(self, frame: Frame) -> None:
        """Pass on a pushed frame, unless it comes late, or early."""
        entries = frame["entries"]
        async with self._progress:
            if not entries or entries[0]["seq"] == self.sent + 1:
                await self._deliver(frame)
            elif entries[-1]["seq"] > self.sent:
                await self._read()

    async def reach(self, seq: int) -> None:
        """Return once a committed entry has gone out."""
        try:
            async with asyncio.timeout(PUSH_SECONDS), self._progress:
                await self._progress.wait_for(lambda: self.sent >= seq)
        except TimeoutError:
            async with self._progress:
                await self._read()

    async def _read(self) -> bool:
        """Send all that Postgres has. Which views it made stale is not stored, so all of them are named."""
        start = self.sent
        while entries := await in_thread(feeds.read, self.seat, self.sent):
            await self._deliver({"entries": entries, "stale": sorted(VIEWS)})
            if len(entries) < feeds.PAGE:
                break
            # A slow reader could make this last long after its token was revoked.
            await self._readmit()
        return self.sent > start

    async def _deliver(self, frame: Frame) -> None:
        await self._send(frame)
        if frame["entries"]:
            self.sent = frame["entries"][-1]["seq"]
            self._progress.notify_all()
