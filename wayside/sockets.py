"""uvicorn's WebSocket protocol, with a bound on what one client can make it hold."""

import asyncio
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame

STALL_SECONDS = 30.0
IDLE_FRAMES_A_SECOND = 100


class Protocol(WebSocketsSansIOProtocol):
    """uvicorn stops reading while the application has a frame to take, and stops the application while the client has
    one to take. What is left is compression, pings, and a client that never takes its frame.
    """

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # One read of compressed frames can unpack to a thousand times its size.
        self.conn.available_extensions = None
        self._stall: asyncio.TimerHandle | None = None
        self._second_ends, self._idle_frames = 0.0, 0

    def pause_writing(self) -> None:
        super().pause_writing()
        # Closing would wait for the client to read.
        self._stall = self.loop.call_later(STALL_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        self._end_stall()

    def connection_lost(self, exc: Exception | None) -> None:
        self._end_stall()
        super().connection_lost(exc)

    def _end_stall(self) -> None:
        if self._stall:
            self._stall.cancel()
        self._stall = None

    def handle_ping(self) -> None:
        if self._tolerates_another():
            super().handle_ping()

    def handle_pong(self, event: Frame) -> None:
        if self._tolerates_another():
            super().handle_pong(event)

    def handle_cont(self, event: Frame) -> None:
        if event.data or self._tolerates_another():
            super().handle_cont(event)

    def _tolerates_another(self) -> bool:
        """Nothing slows the frames that never reach the application, and each ping leaves a pong to be sent."""
        if (now := self.loop.time()) >= self._second_ends:
            self._second_ends, self._idle_frames = now + 1, 0
        self._idle_frames += 1
        if self._idle_frames > IDLE_FRAMES_A_SECOND:
            self.transport.abort()
        return self._idle_frames <= IDLE_FRAMES_A_SECOND
