"""A ceiling on every request's body. Django writes a whole body to disk before any route can judge its size."""

import asyncio
from contextlib import suppress

from asgiref.typing import ASGI3Application, ASGIReceiveCallable, ASGIReceiveEvent, ASGISendCallable, Scope

from campaigns.api import problems, untrusted

# Well above any route's own limit, so that routes and forms get to refuse in their own words.
MAX_BYTES = 32 * untrusted.MB
DRAIN_SECONDS = 5


class _TooLarge(Exception):
    pass


def middleware(app: ASGI3Application) -> ASGI3Application:
    async def serve(scope: Scope, receive: ASGIReceiveCallable, send: ASGISendCallable) -> None:
        received = 0

        async def receive_within_limit() -> ASGIReceiveEvent:
            nonlocal received
            message = await receive()
            if message["type"] == "http.request":
                received += len(message.get("body", b""))
            if received > MAX_BYTES:
                await _drain(message, receive)
                raise _TooLarge
            return message

        try:
            await app(scope, receive_within_limit, send)
        except _TooLarge:
            await problems.send_to(send, problems.of_status(413))

    return serve


async def _drain(message: ASGIReceiveEvent, receive: ASGIReceiveCallable) -> None:
    """Most clients read no answer until they have sent everything."""
    with suppress(TimeoutError):
        async with asyncio.timeout(DRAIN_SECONDS):
            while message.get("more_body"):
                message = await receive()
