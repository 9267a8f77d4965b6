"""The socket at /ws/campaigns/<id>/.

It is three tasks and not a Channels consumer class, which handles one message at a time: there, a command that waits
for the campaign's lock would hold up the entries behind it, and no socket could open while Redis is away.
"""

import asyncio
import json
import random
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from itertools import count
from typing import Any
from urllib.parse import parse_qsl

from asgiref.typing import ASGIReceiveCallable, ASGISendCallable
from django.db import OperationalError

from campaigns import engine, refusals
from campaigns.api import problems, untrusted
from campaigns.api.play import Cursor
from campaigns.group.members import RESEATED
from campaigns.models import Seat
from campaigns.socket import admission, envelopes, lookout, presence, pushes
from campaigns.socket.pushes import Frame
from campaigns.socket.stream import Stream
from campaigns.socket.threads import in_thread
from campaigns.tokens import Access
from campaigns.views import VIEWS

HEARTBEAT_SECONDS = 10.0
BEATS_AN_ADMISSION = 6
# A close frame has room for no more.
_MAX_REASON_BYTES = 123


class _HungUp(Exception):
    pass


async def serve(scope: Mapping[str, Any], receive: ASGIReceiveCallable, send: ASGISendCallable) -> None:
    await receive()
    headers = admission.headers_of(scope)
    query = dict(parse_qsl(scope["query_string"].decode("latin-1"), keep_blank_values=True))
    campaign_id = scope["url_route"]["kwargs"].get("campaign_id", "")
    admit = partial(admission.admit, headers, admission.address_of(scope), campaign_id)
    try:
        # Accepted before it is judged, because a browser is told a close code but not why a handshake failed.
        await send({"type": "websocket.accept", "subprotocol": None, "headers": []})
        access, seat = await in_thread(admit)
        after = untrusted.validate(Cursor, query).after
        await Connection(access, seat, after, admit, receive, send, is_page=admission.is_page(headers)).run()
    except* (_HungUp, OSError):
        pass
    except* Exception as errors:
        refusal = problems.of_error(errors.exceptions[0])
        reason = refusal.detail.encode()[:_MAX_REASON_BYTES].decode(errors="ignore")
        with suppress(OSError, RuntimeError):
            await send({"type": "websocket.close", "code": 4000 + refusal.status, "reason": reason})


def _role(seat: Seat) -> tuple[bool, ...]:
    return seat.is_dm, seat.is_owner, seat.is_spectator


class Connection:
    def __init__(
        self,
        access: Access,
        seat: Seat,
        after: int,
        admit: Callable[[], tuple[Access, Seat]],
        receive: ASGIReceiveCallable,
        send: ASGISendCallable,
        *,
        is_page: bool,
    ) -> None:
        self.access = access
        self.seat = seat
        self._role = _role(seat)
        self._admit = admit
        self.stream = Stream(seat, after, self.send, self.readmit)
        self.mark = presence.Mark(seat) if is_page else None
        self._receive = receive
        self._send = send
        self._online: list[str] | None = None

    async def run(self) -> None:
        async with pushes.to(self.seat) as frames:
            await self.stream.replay()
            try:
                if self.mark:
                    await asyncio.to_thread(self.mark.renew)
                async with asyncio.TaskGroup() as tasks:
                    tasks.create_task(self.forward_pushes(frames))
                    tasks.create_task(self.take_commands())
                    tasks.create_task(self.beat())
                    tasks.create_task(lookout.follow(self.stream))
            finally:
                if self.mark:
                    await asyncio.to_thread(self.mark.remove)

    async def send(self, frame: Frame) -> None:
        text = json.dumps(frame, separators=(",", ":"))
        try:
            await self._send({"type": "websocket.send", "text": text, "bytes": None})
        except RuntimeError:
            # uvicorn has closed it, because the client answered no ping.
            raise _HungUp from None

    async def forward_pushes(self, frames: asyncio.Queue[Frame]) -> None:
        await self.tell_who_is_online()
        while True:
            frame = await frames.get()
            if "entries" in frame:
                await self.stream.forward(frame)
            elif frame == presence.CHANGED:
                await self.tell_who_is_online()
            elif frame == RESEATED:
                await self.readmit()
            elif frame is pushes.MISSED:
                await self.readmit()
                await self.stream.replay(VIEWS)
                await self.tell_who_is_online()
            else:
                await self.send(frame)

    async def readmit(self) -> Seat:
        """End the connection if its login, token or seat is gone, and tell it if the seat has another role."""
        _, seat = await in_thread(self._admit)
        if seat != self.seat:
            raise refusals.not_found("campaign")
        if _role(seat) != self._role:
            self._role = _role(seat)
            await self.send(dict(RESEATED))
        return seat

    async def tell_who_is_online(self) -> None:
        online = await asyncio.to_thread(self.mark.online) if self.mark else None
        if online not in (None, self._online):
            self._online = online
            await self.send({"online": online})

    async def take_commands(self) -> None:
        """One at a time, so that they apply and are answered in the order sent."""
        while (message := await self._receive())["type"] == "websocket.receive":
            await self.send(await self.answer(message.get("text")))
        raise _HungUp

    async def answer(self, text: object) -> Frame:
        try:
            self.access.check(self.seat.campaign_id, writes=True)
            envelope = envelopes.read(text)
            result = await in_thread(engine.execute, self.seat, envelope.command, envelope.key)
        except Exception as error:
            problem = problems.of_error(error).as_dict()
            # An error from a thread is in a cycle with its traceback, which would hold the frame until a collection.
            error.__traceback__ = error.__context__ = None
            return {"key": envelopes.key_of(text), "error": problem}
        if result.entries:
            await self.stream.reach(result.entries[-1]["seq"])
        return {"key": envelope.key, "turn": result.turn}

    async def beat(self) -> None:
        """Make up for lost pushes. Admitting 600 sockets afresh at every beat costs half as much as their play."""
        for number in count(random.randrange(BEATS_AN_ADMISSION)):
            await asyncio.sleep(HEARTBEAT_SECONDS)
            if lookout.is_unsettled() or number % BEATS_AN_ADMISSION == 0:
                # Nobody can be turned out while the database is away.
                with suppress(OperationalError):
                    await self.stream.reach((await self.readmit()).last_seq)
            if self.mark and not await asyncio.to_thread(self.mark.renew):
                await self.send({"entries": [], "stale": sorted(VIEWS)})
            await self.send({"last": self.stream.sent})
