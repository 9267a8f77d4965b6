"""The desk's lists and the table's first load, with 5,000 NPCs and 100,000 entries beside 50 and 1,000.

Each campaign is a site with a database of its own, and the two take turns. Every NPC has an item, a feeling and a
topic, and stands in one of 50 rooms away from the heroes. The exit status is 1 if a page misses the target.
"""

import argparse
import json
import sys
import time
import urllib.request
from functools import partial
from itertools import product

from benchmarks.shared import compare, fastest
from tests.site import Site, direct

SIZES = {"small": (50, 1_000), "large": (5_000, 100_000)}
TARGET = 1.5
SCAN_ROUNDS = 3
LISTS = ("characters", "items", "relationships", "topics", "rooms", "exits", "facts")
PAGES = {
    "the DM's table": ("dm", ""),
    "a player's table": ("player", ""),
    "the overview": ("dm", "desk/"),
    **{f"list of {each}": ("dm", f"desk/{each}/") for each in LISTS},
    "NPCs, filtered": ("dm", "desk/characters/?kind=NPCs&state=Alive"),
    "NPCs, by name": ("dm", "desk/characters/?o=0"),
}
# These read every row by their nature, and have no target.
SCANS = {
    "search of NPCs": ("dm", "desk/characters/?q=villager"),
    "search of all": ("dm", "desk/search/?q=villager"),
    "the web": ("dm", "desk/web/"),
    "who knows": ("dm", "desk/who-knows/"),
    "an NPC's form": ("dm", "desk/characters/n1/"),
    "an NPC's history": ("dm", "desk/characters/n1/history/"),
}
_FILL = "from benchmarks.populace import fill; fill({}, {})"


def timed(site, made, who, path):
    request = urllib.request.Request(f"{site.url}/campaigns/{made['campaign']}/{path}", headers={"Cookie": made[who]})
    started = time.perf_counter()
    with direct.open(request, timeout=120) as response:
        response.read()
        assert response.url == request.full_url
    return time.perf_counter() - started


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20)
    rounds = parser.parse_args().rounds
    with Site() as small, Site() as large:
        sites = {"small": small, "large": large}
        printed = {name: site.manage("shell", "-c", _FILL.format(*SIZES[name])) for name, site in sites.items()}
        made = {name: json.loads(text.splitlines()[-1]) for name, text in printed.items()}
        best = {}
        for pages, times in (PAGES, rounds), (SCANS, SCAN_ROUNDS):
            each = product(pages, sites)
            best |= fastest(times, {(page, at): partial(timed, sites[at], made[at], *pages[page]) for page, at in each})
    print(f"{'fastest':24}{'small':>11}{'large':>12}{'ratio':>8}")
    missed = [
        compare(page, best[page, "small"], best[page, "large"], TARGET * (page in PAGES)) for page in PAGES | SCANS
    ]
    sys.exit(any(missed))


if __name__ == "__main__":
    main()
