"""A benchmark's sockets, and the time that a command takes to reach them."""

import asyncio
import json
import time
from collections import defaultdict
from uuid import uuid4

from websockets.asyncio.client import connect

WARM_UP = 10
# Lets the worker finish with one command before the next is timed.
PAUSE = 0.1
PATIENCE = 60


class Listener:
    """One socket, noting when each turn's first entry came."""

    def __init__(self, socket):
        self.socket = socket
        self.arrivals = defaultdict(asyncio.Future)
        self.answers = defaultdict(asyncio.Future)
        self.reading = asyncio.create_task(self.read())

    @classmethod
    async def open(cls, sockets, port, path, token):
        """It closes with `sockets`, an exit stack."""
        headers = {"Authorization": f"Bearer {token}"}
        opening = connect(f"ws://127.0.0.1:{port}{path}", additional_headers=headers, proxy=None)
        return cls(await sockets.enter_async_context(opening))

    @classmethod
    async def seat(cls, sockets, caller, port=None):
        return await cls.open(sockets, port or caller.port, f"/ws/campaigns/{caller.campaign}/", caller.token)

    async def read(self):
        async for text in self.socket:
            frame = json.loads(text)
            if "key" in frame:
                self.answers[frame["key"]].set_result(frame)
            elif "entries" in frame:
                self.hear(frame)

    def hear(self, frame):
        self.note(entry["turn"] for entry in frame["entries"])

    def note(self, turns):
        now = time.perf_counter()
        for turn in turns:
            if not (arrival := self.arrivals[turn]).done():
                arrival.set_result(now)

    async def command(self, command):
        key = uuid4().hex
        await self.socket.send(json.dumps({"command": command, "key": key}))
        answer = await self.answers[key]
        assert "turn" in answer, (command, answer)
        return answer["turn"]


async def reach(sender, everyone, command):
    """The command's turn, and the moment when the last of these sockets had it."""
    async with asyncio.timeout(PATIENCE):
        turn = await sender.command(command)
        return turn, max([await listener.arrivals[turn] for listener in everyone])


async def timed(sender, everyone, command):
    await asyncio.sleep(PAUSE)
    start = time.perf_counter()
    turn, arrived = await reach(sender, everyone, command)
    return turn, arrived - start
