"""Time from sending a command on a socket to its arrival at the last of six seats' sockets.

The baseline is a bare Channels consumer in the same server process, on the same database and channel layer. The three
kinds take turns, so that a busy machine slows them alike. The site is a real one, with durable commits and a worker.
"""

import argparse
import asyncio
import json
import subprocess
import sys
import time
from collections import defaultdict
from contextlib import AsyncExitStack, contextmanager
from uuid import uuid4

from websockets.asyncio.client import connect

from benchmarks.shared import HEROES, report, six_seats, succeed
from tests.site import ROOT, Site, free_port
from wayside.data import DataFolder
from wayside.launcher.network import is_listening
from wayside.launcher.processes import wait_until
from wayside.launcher.services import Services

TARGETS = {"say": 4, "attack": 7}
WARM_UP = 10
# Lets the worker finish narrating one command before the next is timed.
PAUSE = 0.1
SAY = {"type": "say", "text": "Stand fast, and mind the club."}


class Listener:
    """One socket, noting when each turn's first entry came."""

    def __init__(self, socket):
        self.socket = socket
        self.arrivals = defaultdict(asyncio.Future)
        self.answers = defaultdict(asyncio.Future)
        self.reading = asyncio.create_task(self.read())

    async def read(self):
        async for text in self.socket:
            now, frame = time.perf_counter(), json.loads(text)
            for entry in frame.get("entries", ()):
                if not (arrival := self.arrivals[entry["turn"]]).done():
                    arrival.set_result(now)
            if "key" in frame:
                self.answers[frame["key"]].set_result(frame)

    async def command(self, command):
        key = uuid4().hex
        await self.socket.send(json.dumps({"command": command, "key": key}))
        answer = await self.answers[key]
        assert "turn" in answer, answer
        return answer["turn"]


async def timed(sender, everyone, command):
    await asyncio.sleep(PAUSE)
    async with asyncio.timeout(30):
        start = time.perf_counter()
        turn = await sender.command(command)
        return turn, max([await listener.arrivals[turn] for listener in everyone]) - start


async def measure(port, callers, attack, rounds):
    async with AsyncExitStack() as sockets:

        async def listen(path, caller):
            headers = {"Authorization": f"Bearer {caller.token}"}
            opening = connect(f"ws://127.0.0.1:{port}{path}", additional_headers=headers, proxy=None)
            return Listener(await sockets.enter_async_context(opening))

        bare = [await listen("/bare/", caller) for caller in callers]
        dm, player, *_ = seats = [await listen(f"/ws/campaigns/{caller.campaign}/", caller) for caller in callers]
        samples = defaultdict(list)
        for _ in range(WARM_UP + rounds):
            samples["bare"].append((await timed(bare[1], bare, SAY))[1])
            samples["say"].append((await timed(player, seats, SAY))[1])
            turn, seconds = await timed(player, seats, attack)
            samples["attack"].append(seconds)
            # Gives the hero the action back, so that one fight serves every round.
            await asyncio.sleep(PAUSE)
            await dm.command({"type": "rewind", "turn": turn})
        return {name: seconds[WARM_UP:] for name, seconds in samples.items()}


def start_fight(dm, player):
    """Leave it the first player's turn, and return their attack."""
    heroes = [
        {"character": key, "side": "party", "controller": "player", "initiative": 20 - place}
        for place, key in enumerate(HEROES)
    ]
    ogre = {"character": "ogre", "side": "foes", "controller": "dm", "initiative": 1}
    fight = {"participants": [*heroes, ogre], "relations": [["party", "foes", "hostile"]]}
    succeed(dm.command({"type": "start_encounter", **fight}))
    combatants = succeed(player.get("views/encounter/"))["combatants"]
    return {"type": "attack", "target": next(one["id"] for one in combatants if one["side"] == "foes")}


@contextmanager
def server_with_baseline(site):
    port = free_port()
    urls = {name: server.url for name, server in Services(DataFolder(site.data), durable=True).servers.items()}
    with subprocess.Popen([sys.executable, "-m", "benchmarks.bare", str(port)], env=site.env | urls, cwd=ROOT) as web:
        try:
            assert wait_until(lambda: is_listening("127.0.0.1", port), 60)
            yield port
        finally:
            web.terminate()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100)
    rounds = parser.parse_args().rounds
    with Site() as site, server_with_baseline(site) as port:
        callers = six_seats(site)
        samples = asyncio.run(measure(port, callers, start_fight(*callers[:2]), rounds))
    report(samples, "bare", TARGETS)


if __name__ == "__main__":
    main()
