"""The campaign that the soak plays: the same lap of twenty turns, over and over, in new words."""

import asyncio
import json
import random
import time
from urllib.request import Request

import psycopg

from benchmarks.listening import PATIENCE, Listener
from benchmarks.shared import PACK, UNLIMITED, WORDS, service_urls, six_seats, succeed
from tests.model_server import Answer, ModelServer, shape_of
from tests.site import Site, direct

LAP = 20
*_HEROES, _OGRE = PACK["characters"]
INN = {
    "format": 1,
    "rooms": [
        {"key": "hall", "name": "Hall", "exits": [{"direction": "north", "to": "yard", "arrive": [2, 2]}]},
        {"key": "yard", "name": "Yard"},
    ],
    "characters": [
        *(hero | {"items": ["rope"]} for hero in _HEROES),
        _OGRE | {"room": "yard", "at": [3, 2], "overrides": {"hp_max": 9999}},
        {"key": "reeve", "name": "Reeve", "monster": "noble", "at": [3, 2], "persona": "Dry and exact."},
    ],
    "facts": [{"key": word, "text": f"There is trouble with the {word}.", "known_by": ["reeve"]} for word in WORDS[:8]],
}
BOUT = {
    "participants": [
        {"character": "ash", "side": "party", "controller": "player", "initiative": 20},
        {"character": "ogre", "side": "foes", "controller": "dm", "initiative": 1},
    ],
    "relations": [["party", "foes", "hostile"]],
}
_OPEN_JOBS = "SELECT FROM campaigns_job WHERE status = 'open' AND kind != ALL(%s)"


def words(chance, count):
    return " ".join(chance.choices(WORDS, k=count)).capitalize() + "."


class Model(ModelServer):
    """It has an answer for whatever is asked, and keeps no record."""

    chance = random.Random(0)

    def next_answer(self, request):
        self.bodies.clear()
        self.headers.clear()
        text = words(self.chance, 20)
        shaped = {
            "Hearing": {"steps": [{"do": "answer"}]},
            "Reading": {"steps": [{"do": "stunt", "how": "acrobatics", "level": "medium", "words": "juggle mugs"}]},
            "Utterance": {"line": text, "bearing": "shifts from foot to foot"},
            "WorldMoves": {"moves": []},
            "Summary": {"title": "More of it", "summary": text},
        }
        return Answer(json.dumps(shaped[shape]) if (shape := shape_of(request)) else text)


class Game:
    def __init__(self, site, callers, seats, database):
        self.site, self.callers, self.seats, self.database = site, callers, seats, database
        self.turns, self.chance = 0, random.Random(1)
        self.ids = {row["key"]: row["id"] for row in succeed(callers[0].get("characters/"))["results"]}
        self.rope = next(
            each["id"] for each in succeed(callers[3].get("views/sheet/"))["items"] if each["slug"] == "rope"
        )

    @classmethod
    async def begin(cls, stack, model):
        """On a site of its own, which stops when the exit stack closes."""
        site = stack.enter_context(Site(env=model.env | UNLIMITED))
        callers = six_seats(site, INN, gm="ai")
        database = stack.enter_context(psycopg.connect(service_urls(site)["DATABASE_URL"], autocommit=True))
        return cls(site, callers, [await Listener.seat(stack, each) for each in callers], database)

    def lap(self):
        """As (seat, command). The DM's is the first seat."""

        def say(to):
            volume = "talk" if to == "reeve" else "whisper"
            return {"type": "say", "text": words(self.chance, 12), "to": self.ids[to], "volume": volume}

        roll, chat = {"type": "roll", "dice": "1d20+3"}, {"type": "ooc", "text": words(self.chance, 8)}
        return [
            *((2, say("reeve")), (3, say("bram")), (4, roll), (5, chat), (2, say("cora"))),
            *((5, say("dunn")), (3, chat)),
            *((3, {"type": "drop", "item": self.rope}), (3, {"type": "take", "item": self.rope})),
            *((1, {"type": "go", "exit": "north"}), (0, {"type": "start_encounter", "room": "yard", **BOUT})),
            *((1, {"type": "attack", "target": self.ids["ogre"]}), (0, {"type": "end_encounter", "room": "yard"})),
            *((1, {"type": "do", "text": "I juggle three mugs"}), (1, {"type": "go", "exit": "south"})),
            *((4, say("elka")), (2, roll), (1, chat), (5, roll), (4, chat)),
        ]

    async def send(self, seat, command, *, patiently):
        """The seconds until it is answered. Returns once its jobs are done, but for a lull only `patiently`."""
        start = time.perf_counter()
        await self.seats[seat].command(command)
        seconds = time.perf_counter() - start
        ignored = ["deadline"] if patiently else ["deadline", "hear"]
        async with asyncio.timeout(PATIENCE):
            while self.database.execute(_OPEN_JOBS, [ignored]).rowcount:
                await asyncio.sleep(0.02)
        self.turns += 1
        return seconds

    def open_page(self, seat):
        """The seconds that the server takes to draw the whole table."""
        caller, start = self.callers[seat], time.perf_counter()
        request = Request(f"{self.site.url}/campaigns/{caller.campaign}/", headers={"Cookie": caller.cookie})
        with direct.open(request, timeout=PATIENCE) as page:
            assert b'id="log"' in page.read()
        return time.perf_counter() - start

    def count(self, table, where="true"):
        return self.database.execute(f"SELECT count(*) FROM {table} WHERE {where}").fetchone()[0]
