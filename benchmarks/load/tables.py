"""The tables of a load run: what they send, and the two kinds of client that listen."""

import asyncio
from itertools import cycle

import httpx2

from benchmarks.listening import PATIENCE, Listener, reach
from benchmarks.shared import HEROES, PACK, SAY, start_fight

# A ring around the ogre, who can take any number of blows.
_PLACES = [[2, 1], [2, 2], [2, 3], [3, 1], [4, 1]]
*_HEROES, _OGRE = PACK["characters"]
ARENA = PACK | {
    "characters": [
        *(hero | {"at": at} for hero, at in zip(_HEROES, _PLACES, strict=True)),
        _OGRE | {"at": [3, 2], "overrides": {"hp_max": 9999}},
    ]
}
FIGHTING_ONE_IN = 3


def script(number, callers):
    """What a table sends for ever, as (seat, command). Every third is in a fight, and the rest talk and walk about."""
    players = range(1, len(HEROES) + 1)
    if number % FIGHTING_ONE_IN == 0:
        attack, end = start_fight(*callers[:2]), {"type": "end_turn"}
        turns = [(seat, command) for seat in players for command in (attack, end)]
        return cycle([*turns, (0, end | {"actor": "ogre"})])
    roll, chat = {"type": "roll", "dice": "1d20+3"}, {"type": "ooc", "text": "Back in five."}

    def deeds(seat):
        there, back = ({"type": "move", "to": [x, seat + 1]} for x in (0, 8))
        return [SAY, roll, SAY, there, chat, SAY, roll, SAY, back, chat]

    return cycle([(seat, deeds(seat)[(number + lap + seat) % 10]) for lap in range(10) for seat in players])


class Table:
    def __init__(self, seats, commands):
        self.seats, self.commands = seats, commands

    async def play(self):
        """Send the next command, and return the moment when the last seat had it."""
        seat, command = next(self.commands)
        return (await reach(self.seats[seat], self.seats, command))[1]


class Page(Listener):
    """Like a browser, it fetches a frame's entries and then its stale panels. A turn arrives with the first."""

    @classmethod
    async def at(cls, sockets, caller, port, last):
        page = await cls.open(sockets, port, f"/ws/campaigns/{caller.campaign}/?after={last}", caller.token)
        page.url = f"http://127.0.0.1:{port}/campaigns/{caller.campaign}/table/updates/"
        client = httpx2.AsyncClient(headers={"Cookie": caller.cookie}, timeout=PATIENCE, trust_env=False, verify=False)
        page.http, page.last = await sockets.enter_async_context(client), last
        return page

    def __init__(self, socket):
        super().__init__(socket)
        self.waiting, self.fetching = [], None

    def hear(self, frame):
        if frame["entries"] or frame["stale"]:
            self.waiting.append(frame)
            if not self.fetching or self.fetching.done():
                self.fetching = asyncio.create_task(self.fetch())

    async def fetch(self):
        while self.waiting:
            frames, self.waiting = self.waiting, []
            stale = ",".join({view for frame in frames for view in frame["stale"]})
            turns = [entry["turn"] for frame in frames for entry in frame["entries"]]
            if stale and turns:
                await self.draw("")
                self.note(turns)
            await self.draw(stale)
            self.note(turns)

    async def draw(self, stale):
        answer = await self.http.get(self.url, params={"first": 1, "after": self.last, "stale": stale})
        self.last = answer.raise_for_status().json()["last"]
