"""A first visit to a table with a long story behind it, beside one to a new table: bytes transferred, and time.

The story is made of real commands. The two tables take turns, each in a browser profile with an empty cache, and a load
ends when the socket is open and the page is up to date.
"""

import argparse
from collections import defaultdict

from benchmarks.browsing import games
from benchmarks.shared import report
from tests.browser.people import transfers

TARGET_BYTES = 300_000
TARGETS = {"long": 1.2}
WARM_UP = 2
BATCH = 1000
_PLAY_UNTIL = """
from itertools import cycle
from campaigns import engine
from campaigns.models import Seat

seat = Seat.objects.get(campaign={campaign!r}, user__username="ana")
for command in cycle([
    dict(type="say", text="We came over on the last ferry, and we mean to be on the next one."),
    dict(type="roll", dice="2d20kh1+5 to keep a straight face"),
    dict(type="ooc", text="Does anyone remember what the miller was called?"),
]):
    if engine.execute(seat, command).entries[-1]["seq"] >= {entries}:
        break
"""
# Noted inside the page, so that the time holds none of this script's polling.
_NOTE_READY = """
window.ready = new Promise((resolve) => new MutationObserver(() => {
  if (document.querySelector(".table[data-connected]:not([data-updating])")) resolve(performance.now());
}).observe(document, { subtree: true, attributeFilter: ["data-connected", "data-updating"] }));
"""


def visit(game):
    page = game.windows.open(game.accounts["ana"])
    page.add_init_script(_NOTE_READY)
    page.goto(game.url)
    seconds = page.evaluate("window.ready") / 1000
    size = sum(transfers(page).values())
    page.context.close()
    return seconds, size


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entries", type=int, default=5000)
    parser.add_argument("--rounds", type=int, default=20)
    options = parser.parse_args()
    samples, sizes = defaultdict(list), {}
    with games() as (site, start):
        tables = {name: start({"ana": "wren"}) for name in ("new", "long")}
        for entries in [*range(BATCH, options.entries, BATCH), options.entries]:
            site.manage("shell", "-c", _PLAY_UNTIL.format(campaign=tables["long"].id, entries=entries))
        for _ in range(WARM_UP + options.rounds):
            for name, game in tables.items():
                seconds, sizes[name] = visit(game)
                samples[name].append(seconds)
    report({name: seconds[WARM_UP:] for name, seconds in samples.items()}, "new", TARGETS)
    for name, size in sizes.items():
        print(f"{name:8}{size / 1000:6.0f} KB transferred (target: under {TARGET_BYTES // 1000})")


if __name__ == "__main__":
    main()
