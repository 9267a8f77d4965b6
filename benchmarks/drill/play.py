"""The drill's players, who keep playing whatever happens to the site, and its model."""

import json
import random
import threading
import time
from contextlib import suppress
from http.client import HTTPException

from websockets.exceptions import WebSocketException

from benchmarks.drill.checks import XP, Sent
from benchmarks.shared import HEROES, succeed
from tests.model_server import Answer, ModelServer, shape_of

BROKEN = (OSError, HTTPException, WebSocketException, json.JSONDecodeError)
RESEND_SECONDS = 0.25
REEVE = {"key": "reeve", "name": "Reeve Aldous", "monster": "noble", "at": [4, 2]}
FIGHT = {
    "type": "start_encounter",
    "participants": [
        *({"character": hero, "side": "party"} for hero in HEROES),
        *[{"monster": "zombie", "side": "foes"}] * 3,
    ],
    "relations": [["party", "foes", "hostile"]],
}
SHAPED = {
    "Reading": {"steps": [{"do": "stunt", "how": "acrobatics", "level": "medium", "words": "juggle three mugs"}]},
    "Hearing": {"steps": []},
    "Utterance": {"line": "Twopence a wheel, and no haggling."},
    "WorldMoves": {"moves": []},
    "Summary": {"title": "More of it", "summary": "You talked, and you fought."},
}


class Model(ModelServer):
    """Slow enough to be caught in mid-answer. A shape that is not listed gets prose, so that job falls back."""

    def next_answer(self, request):
        shaped = SHAPED.get(shape_of(request))
        return Answer(json.dumps(shaped), pause=0.03) if shaped else Answer(pause=0.08)

    def handle_error(self, *_):
        """A worker was killed in mid-request."""


class Traffic:
    """What all the seats share with whoever does the killing."""

    def __init__(self, records):
        self.records = records
        self.in_flight = set()
        self.went = threading.Event()
        self.playing = True
        self.listening = True
        self.errors = []


class RestSeat:
    def __init__(self, caller, traffic):
        self.caller, self.traffic = caller, traffic
        self.id = succeed(caller.get("seats/me/"))["id"]
        self.entries = traffic.records.received[self.id] = []
        self.count = 0

    @property
    def last(self):
        return self.entries[-1]["seq"] if self.entries else 0

    def send(self, command):
        """With the same key, until it is applied or the game refuses it."""
        self.count += 1
        sent = Sent(self.id, f"{self.id}-{self.count}", command)
        self.traffic.records.sent.append(sent)
        while self.traffic.listening:
            sent.tries += 1
            with suppress(*BROKEN):
                answer = self.exchange(sent)
                if answer.get("status") == 500:
                    self.traffic.errors.append(f"{command['type']} got {answer['code']}")
                if answer.get("status", 200) < 429:
                    sent.turn, sent.refused = answer.get("turn", ""), answer.get("code", "")
                    break
            time.sleep(RESEND_SECONDS)
        return sent

    def exchange(self, sent):
        return self.flying(sent, lambda: self.caller.command(sent.command, sent.key).body)

    def flying(self, sent, exchange):
        self.traffic.in_flight.add(sent.key)
        self.traffic.went.set()
        try:
            return exchange()
        finally:
            self.traffic.in_flight.discard(sent.key)

    def listen(self, seconds):
        until = time.monotonic() + seconds
        with suppress(*BROKEN):
            self.hear(until)
        time.sleep(max(0, until - time.monotonic()))

    def hear(self, until):
        self.entries += self.caller.get(f"feed/?after={self.last}&wait=1").body.get("entries", [])

    def view(self, name):
        with suppress(*BROKEN):
            answer = self.caller.get(f"views/{name}/")
            return answer.body if answer.status == 200 else {}
        return {}

    def close(self):
        pass


class SocketSeat(RestSeat):
    socket = None

    def frame(self, seconds):
        frame = json.loads(self.socket.raw.recv(seconds))
        self.entries += frame.get("entries", [])
        return frame

    def connected(self, use):
        try:
            if self.socket is None:
                self.socket = self.caller.socket(f"?after={self.last}").__enter__()
            return use()
        except BROKEN:
            self.close()
            raise

    def exchange(self, sent):
        def round_trip():
            self.socket.raw.send(json.dumps({"command": sent.command, "key": sent.key}))
            while (frame := self.frame(30)).get("key") != sent.key:
                pass
            return frame.get("error", frame)

        return self.connected(lambda: self.flying(sent, round_trip))

    def hear(self, until):
        def read():
            with suppress(TimeoutError):
                while (left := until - time.monotonic()) > 0:
                    self.frame(left)

        self.connected(read)

    def close(self):
        if self.socket:
            self.socket.raw.close()
        self.socket = None


class Person:
    """Whoever sits in a seat: the DM if they have no hero."""

    def __init__(self, seat, hero, fights, seed):
        self.seat, self.hero, self.fights, self.random = seat, hero, fights, random.Random(seed)
        self.listener = hero and next(
            each["id"] for each in seat.view("room")["occupants"] if each["at"] == REEVE["at"]
        )

    def play(self):
        traffic = self.seat.traffic
        while traffic.listening:
            self.seat.listen(self.random.uniform(1, 5))
            if traffic.playing:
                self.seat.send((self.act() if self.hero else self.run_the_game()) or self.talk())
        self.seat.close()

    def talk(self):
        words = f"Line {self.seat.count} from {self.seat.id}."
        lines = [{"type": "ooc", "text": words}]
        # Like a person, they wait for the model's last answer before they give it more to do.
        if not self.hero or self.seat.view("status").get("thinking", True):
            return lines[0]
        lines += [{"type": "say", "text": words}, {"type": "ask", "text": words}]
        if not self.fights:
            lines += [{"type": "say", "text": words, "to": self.listener}, {"type": "do", "text": f"I juggle. {words}"}]
        return self.random.choice(lines)

    def act(self):
        if not self.fights:
            return None
        asked = [each for each in self.seat.view("decisions").get("decisions", []) if each["kind"] != "ruling"]
        # The rest are left to their deadlines.
        if asked and self.random.random() < 0.7:
            return {"type": "answer", "decision": asked[0]["id"]}
        fight = self.seat.view("encounter")
        everyone = fight.get("combatants") or []
        mine = any(each["id"] == fight["active"] and each["label"].lower() in (self.hero, "you") for each in everyone)
        if asked or not mine:
            return None
        foes = [each["id"] for each in everyone if each["source"] == "monster" and each["life"] != "dead"]
        if foes and (fight.get("left") or {}).get("action") and self.random.random() < 0.8:
            return {"type": "attack", "target": self.random.choice(foes), "approach": True}
        return {"type": "end_turn"}

    def run_the_game(self):
        if not self.fights:
            return XP
        if self.seat.view("encounter").get("status") in ("none", "ended"):
            return FIGHT
        return {"type": "heal", "target": self.random.choice(HEROES), "amount": 12}
