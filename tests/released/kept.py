"""What the recorder and the tests share: a release's files, and how a game is read and played on over REST."""

import hashlib
import json
import lzma
from pathlib import Path

from django.test import Client

from tests.site import ROOT

FOLDER = Path(__file__).parent
RELEASES = sorted(path.parent for path in FOLDER.glob("*/backup.zip"))
# A restore moves these on.
TIMES = ("deadline", "resumes_at")
RESULTS = {"roll": ("faces", "total"), "damage": ("amount",), "power": ("power",), "outcome": ("outcome", "xp")}


def save(folder, name, document):
    (folder / f"{name}.json.xz").write_bytes(lzma.compress(json.dumps(document, separators=(",", ":")).encode()))


def load(folder, name):
    return json.loads(lzma.decompress((folder / f"{name}.json.xz").read_bytes()))


def migration_digests():
    files = sorted(ROOT.glob("*/migrations/[0-9]*.py"))
    return {path.relative_to(ROOT).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest() for path in files}


def lost(old, new, where=""):
    """The places at which `new` does not hold what `old` did. It may have more fields."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            yield from lost(value, new[key], f"{where}.{key}") if key in new else [f"{where}.{key} is gone"]
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for place, pair in enumerate(zip(old, new, strict=True)):
            yield from lost(*pair, f"{where}[{place}]")
    elif old != new:
        yield f"{where} was {old!r:.200}, and is {new!r:.200}"


class Caller:
    def __init__(self, token, campaign=""):
        self.client, self.campaign = Client(headers={"Authorization": f"Bearer {token}", "Host": "localhost"}), campaign

    def answer(self, path, body=None):
        """Paths are relative to the caller's campaign, unless they start with a slash."""
        path = f"/api/v1{path}" if path.startswith("/") else f"/api/v1/campaigns/{self.campaign}/{path}"
        return self.client.get(path) if body is None else self.client.post(path, body, "application/json")

    def call(self, path, body=None):
        answer = self.answer(path, body)
        assert answer.status_code < 300, f"{path} {body!r:.200}: {answer.text}"
        return answer.json()

    def send(self, type, /, **fields):
        return self.call("commands/", {"type": type, **fields})

    def feed(self, after=0):
        entries = self.call(f"feed/?after={after}")["entries"]
        return entries and entries + self.feed(entries[-1]["seq"])


def play_on(callers, script):
    """Send each command as its seat, and return what the DM reads of the result. Characters are named by key."""
    dm = callers["dm"]
    start = dm.call("")["seat"]["last"]
    for who, command in script:
        if command["type"] == "answer":
            command = command | {"decision": callers[who].call("views/decisions/")["decisions"][0]["id"]}
        if "targets" in command:
            command = command | {"targets": [dm.call(f"characters/{key}/")["id"] for key in command["targets"]]}
        callers[who].send(command["type"], **command)
    told = (entry for entry in dm.feed(start) if entry["type"] in RESULTS)
    return {
        "told": [{"type": each["type"], **{key: each["data"][key] for key in RESULTS[each["type"]]}} for each in told],
        "heroes": {who: {"hp": callers[who].call("views/sheet/")["hp"]} for who in sorted(callers.keys() - {"dm"})},
    }
