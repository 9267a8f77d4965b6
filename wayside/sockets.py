"""uvicorn's WebSocket protocol, with a bound on what one client can make it hold."""

import asyncio
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

STALL_SECONDS = 30.0


class Protocol(WebSocketsSansIOProtocol):
    """uvicorn stops reading while the application has a frame to take, and stops the application while the client has
    one to take. What is left is compression, pings, and a client that never takes its frame.
    """

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # One read of compressed frames can unpack to a thousand times its size.
        self.conn.available_extensions = None
        self._stall: asyncio.TimerHandle | None = None

    def pause_writing(self) -> None:
        super().pause_writing()
        # Closing would wait for the client to read.
        self._stall = self.loop.call_later(STALL_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        self._end_stall()
        if not (self.read_paused or self.transport.is_closing()):
            self.transport.resume_reading()

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        # Each ping is answered, however much is waiting to go out.
        if self._stall and not self.transport.is_closing():
            self.transport.pause_reading()

    def connection_lost(self, exc: Exception | None) -> None:
        self._end_stall()
        super().connection_lost(exc)

    def _end_stall(self) -> None:
        if self._stall:
            self._stall.cancel()
        self._stall = None
