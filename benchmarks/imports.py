"""An import of ten times the rows beside a small one, from sending the file to its report.

Each goes into a new campaign, and the two sizes take turns, so that a busy machine slows them alike.
"""

import argparse
import io
import json
import time
from collections import defaultdict

import openpyxl

from benchmarks.shared import PACK, report, six_seats, succeed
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


# Each file's kind, and what writes it.
FILES = {
    "CSV": ("npcs", lambda size: "\n".join(",".join(map(str, row)) for row in rows(size)).encode()),
    "XLSX": ("npcs", workbook),
    "dungeon": ("dungeon", dungeon),
    "lore": ("lore", lambda size: "".join(f"# Page {n}\n{'Words. ' * 100}\n" for n in range(size)).encode()),
}


def timed(dm, kind, content, size):
    pack = PACK | {"rooms": PACK["rooms"] + [{"key": f"r{n}", "name": f"Room {n}"} for n in range(2_000 // PER_ROOM)]}
    dm.campaign = succeed(dm.post("/api/v1/campaigns/", {"name": "Benchmark", "pack": pack}))["id"]
    part = f"--{BOUNDARY}\r\nContent-Disposition: form-data; name="
    body = f'{part}"kind"\r\n\r\n{kind}\r\n{part}"file"; filename="file"\r\n\r\n'.encode() + content
    headers = {"Content-Type": f"multipart/form-data; boundary={BOUNDARY}"}
    start = time.perf_counter()
    made = succeed(dm.call("POST", "imports/", body + f"\r\n--{BOUNDARY}--\r\n".encode(), headers))
    seconds = time.perf_counter() - start
    assert (len(made["created"]), made["problems"]) == (size, []), made["problems"][:3]
    return seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--rows", type=int, default=100, help="In the smaller file, up to 200.")
    options = parser.parse_args()
    rounds, small = options.rounds, options.rows
    with Site() as site:
        dm, *_ = six_seats(site)
        for title, (kind, write) in FILES.items():
            files = {name: (write(size), size) for name, size in {"small": small, "large": 10 * small}.items()}
            timed(dm, kind, *files["small"])
            samples = defaultdict(list)
            for _ in range(rounds):
                for name, file in files.items():
                    samples[name].append(timed(dm, kind, *file))
            print(f"{title}: {small:,} and {10 * small:,}")
            report(samples, "small", {"large": TARGET})


if __name__ == "__main__":
    main()
