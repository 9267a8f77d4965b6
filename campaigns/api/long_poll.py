"""Waiting for a feed to grow.

A request keeps a thread for as long as it is inside Django's middleware, so the wait happens out here: the route
answers at once and asks to be run again when there is news, and its first answer is dropped.
"""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

from asgiref.typing import (
    ASGI3Application,
    ASGIReceiveCallable,
    ASGIReceiveEvent,
    ASGISendCallable,
    ASGISendEvent,
    Scope,
)
from django.db import Error
from rest_framework.request import Request

from campaigns.api import problems
from campaigns.group.members import RESEATED
from campaigns.models import Seat
from campaigns.refusals import Refusal
from campaigns.socket import pushes
from campaigns.socket.threads import in_thread
from campaigns.tokens import Access

# How long a lost push can delay an answer.
RECHECK_SECONDS = 5.0

_WAITS = "wayside.waits"


@dataclass(frozen=True)
class Wait:
    access: Access
    seat: Seat
    after: int
    seconds: float


def ask_again(request: Request, wait: Wait) -> None:
    """Have this request run once more, after the wait. On that second run this does nothing."""
    getattr(request, "scope", {}).get(_WAITS, []).append(wait)


def middleware(app: ASGI3Application) -> ASGI3Application:
    async def serve(scope: Scope, receive: ASGIReceiveCallable, send: ASGISendCallable) -> None:
        waits: list[Wait] = []

        async def send_unless_waiting(message: ASGISendEvent) -> None:
            if not waits:
                await send(message)

        await app({**scope, _WAITS: waits}, receive, send_unless_waiting)  # type: ignore[arg-type]
        try:
            if waits and await _client_outlasts(waits[0], receive):
                await app(scope, _without_body(receive), send)
        except Refusal as refusal:
            await problems.send_to(send, refusal)

    return serve


async def _client_outlasts(wait: Wait, receive: ASGIReceiveCallable) -> bool:
    # The body has been read, so all that can still be received is a disconnection.
    hung_up, told = asyncio.ensure_future(receive()), asyncio.create_task(news(wait))
    try:
        await asyncio.wait([hung_up, told], timeout=wait.seconds, return_when=asyncio.FIRST_COMPLETED)
        if told.done():
            told.result()
        return not hung_up.done()
    finally:
        hung_up.cancel()
        told.cancel()


async def news(wait: Wait) -> None:
    """Return once the seat has news or is gone, or once looking fails: the second run reports that."""
    async with pushes.to(wait.seat) as frames:
        with suppress(Error):
            while await in_thread(_is_quiet, wait):
                with suppress(TimeoutError):
                    async with asyncio.timeout(RECHECK_SECONDS):
                        while not _worth_a_look(await frames.get()):
                            pass


def _worth_a_look(frame: pushes.Frame) -> bool:
    return bool(frame.get("entries")) or frame in (RESEATED, pushes.MISSED)


def _is_quiet(wait: Wait) -> bool:
    wait.access.check_unrevoked()
    return Seat.objects.filter(id=wait.seat.id, last_seq__lte=wait.after).exists()


def _without_body(receive: ASGIReceiveCallable) -> ASGIReceiveCallable:
    first: list[ASGIReceiveEvent] = [{"type": "http.request", "body": b"", "more_body": False}]

    async def replay() -> ASGIReceiveEvent:
        return first.pop() if first else await receive()

    return replay
