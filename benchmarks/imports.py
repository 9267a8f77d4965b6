"""An import of ten times the rows beside a small one, from sending the file to its report.

Each goes into a new campaign, and the two sizes take turns, so that a busy machine slows them alike. The exit
status is 1 if a kind misses the target.
"""

import argparse
import gzip
import io
import json
import sys
import time
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial

import openpyxl

from benchmarks.shared import HEROES, PACK, compare, fastest, succeed
from tests.api.callers import Caller
from tests.site import Site

TARGET = 12
PER_ROOM, ACROSS = 25, 10
BOUNDARY = "the-next-part"
HEADER = ["name", "monster", "room", "description", "hp", "gold", "items", "faction", "wants", "regard", "hair"]


def rows(size):
    yield HEADER
    for n in range(size):
        who = [f"Person {n}", ("guard", "noble")[n % 2], f"r{n // PER_ROOM}", f"Number {n} in the line."]
        yield [*who, 5 + n % 20, n % 50, "dagger", f"Guild {n // 100}", f"a boat called {n}", 60, "red"]


def workbook(size):
    book, out = openpyxl.Workbook(), io.BytesIO()
    for row in rows(size):
        book.active.append(row)
    book.save(out)
    return out.getvalue()


def dungeon(size):
    """Rows of rooms, each joined to the one west of it and the one north."""
    corners = [(n % ACROSS * 6, n // ACROSS * 6) for n in range(size)]
    doors = [{"x": x - 1, "y": y + 2, "dir": {"x": 1, "y": 0}, "type": 1} for x, y in corners if x]
    doors += [{"x": x + 2, "y": y - 1, "dir": {"x": 0, "y": 1}, "type": 0} for x, y in corners if y]
    return json.dumps({"rects": [{"x": x, "y": y, "w": 5, "h": 5} for x, y in corners], "doors": doors}).encode()


def monsters(size):
    bite = "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) piercing damage."
    scores = dict.fromkeys(("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"), 12)
    block = scores | {"size": "Small", "type": "beast", "armor_class": 12, "hit_points": 9, "challenge_rating": "1/4"}
    block |= {"speed": {"walk": 30}, "actions": [{"name": "Bite", "desc": bite}]}
    return json.dumps([block | {"name": f"Beast {n}"} for n in range(size)]).encode()


# Each file's kind, and what writes it.
FILES = {
    "CSV": ("npcs", lambda size: "\n".join(",".join(map(str, row)) for row in rows(size)).encode()),
    "XLSX": ("npcs", workbook),
    "dungeon": ("dungeon", dungeon),
    "monsters": ("monsters", monsters),
    "lore": ("lore", lambda size: "".join(f"# Page {n}\n{'Words. ' * 100}\n" for n in range(size)).encode()),
}


def start(dm, pack):
    dm.campaign = succeed(dm.post("/api/v1/campaigns/", {"name": "Benchmark", "pack": pack}))["id"]


def send(dm, kind, content, size):
    part = f"--{BOUNDARY}\r\nContent-Disposition: form-data; name="
    body = f'{part}"kind"\r\n\r\n{kind}\r\n{part}"file"; filename="file"\r\n\r\n'.encode() + content
    headers = {"Content-Type": f"multipart/form-data; boundary={BOUNDARY}"}
    began = time.perf_counter()
    made = succeed(dm.call("POST", "imports/", body + f"\r\n--{BOUNDARY}--\r\n".encode(), headers))
    seconds = time.perf_counter() - began
    assert (len(made["created"]), made["problems"]) == (size, []), made["problems"][:3]
    return seconds


def imported(dm, world, kind, content, size):
    start(dm, world)
    return send(dm, kind, content, size)


def export(dm, world, size):
    """Of a campaign with so many NPCs, each of whom has ten memories."""
    start(dm, world)
    send(dm, "npcs", FILES["CSV"][1](size), size)
    whole = succeed(dm.get("export/"))
    tables = whole["state"]["tables"]
    memory = {"turn": "", "kind": "Said", "how": "full", "text": "The miller is late again.", "importance": 1, "at": 0}
    tables["perception"] = [
        memory | {"id": f"f{n:015x}", "ordinal": n, "character": tables["character"][n % size]["id"]}
        for n in range(10 * size)
    ]
    return gzip.compress(json.dumps({"name": "Benchmark", "pack": whole}).encode())


def returned(dm, content):
    began = time.perf_counter()
    succeed(dm.post("/api/v1/campaigns/", content))
    return time.perf_counter() - began


def longest_wait(dm, world, size):
    """A sheet's seconds, and those of the slowest of the commands that are sent one after another meanwhile."""
    start(dm, world)
    waits = []
    with ThreadPoolExecutor(1) as pool:
        importing = pool.submit(send, dm, "npcs", FILES["CSV"][1](size), size)
        while wait([importing], timeout=0.05).not_done:
            began = time.perf_counter()
            succeed(dm.command({"type": "say", "text": "Still here.", "actor": HEROES[0]}))
            waits.append(time.perf_counter() - began)
    return importing.result(), max(waits, default=0)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--rows", type=int, default=100, help="In the smaller file, up to 200.")
    options = parser.parse_args()
    sizes = small, large = options.rows, 10 * options.rows
    streets = [{"key": f"r{n}", "name": f"Room {n}"} for n in range(large // PER_ROOM + 1)]
    world = PACK | {"rooms": PACK["rooms"] + streets}
    with Site() as site:
        dm, timers = Caller(site.port, site.token("dm")), {}
        for title, (kind, write) in FILES.items():
            timers |= {(title, size): partial(imported, dm, world, kind, write(size), size) for size in sizes}
        timers |= {("export", size): partial(returned, dm, export(dm, world, size)) for size in sizes}
        best = fastest(options.rounds, timers)
        print(f"{'fastest':24}{small:11,}{large:12,}{'ratio':>8}")
        missed = [compare(title, best[title, small], best[title, large], TARGET) for title in (*FILES, "export")]
        seconds, waited = longest_wait(dm, world, large)
        print(f"While {large:,} NPCs came in ({seconds:.2f} s), a command waited at most {waited:.2f} s.")
    sys.exit(any(missed))


if __name__ == "__main__":
    main()
