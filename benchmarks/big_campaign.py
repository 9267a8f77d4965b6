"""The desk's lists and the table's first load, with 5,000 NPCs and 100,000 entries beside 50 and 1,000.

Each campaign is a site with a database of its own, and the two take turns. Every NPC has an item, a feeling and a
topic, and stands in one of 50 rooms away from the heroes. The exit status is 1 if a page misses the target.
"""

import argparse
import json
import statistics
import sys
import time
import urllib.request
from collections import defaultdict

from tests.site import Site, direct

SIZES = {"small": (50, 1_000), "large": (5_000, 100_000)}
TARGET = 1.5
WARM_UP = 3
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
    parser.add_argument("--rounds", type=int, default=30)
    rounds = parser.parse_args().rounds
    samples = defaultdict(lambda: defaultdict(list))
    with Site() as small, Site() as large:
        sites = {"small": small, "large": large}
        printed = {name: site.manage("shell", "-c", _FILL.format(*SIZES[name])) for name, site in sites.items()}
        made = {name: json.loads(text.splitlines()[-1]) for name, text in printed.items()}
        for number in range(WARM_UP + rounds):
            for page, (who, path) in (PAGES | SCANS).items():
                for name in sorted(sites, reverse=number % 2 == 1):
                    samples[page][name] += [timed(sites[name], made[name], who, path)] * (number >= WARM_UP)
    print(f"{'median of ' + str(rounds):24}{'small':>11}{'large':>11}{'ratio':>8}{'target':>8}")
    missed = False
    for page, series in samples.items():
        low, high = (statistics.median(series[name]) for name in SIZES)
        missed |= page in PAGES and high > TARGET * low
        target = f"{TARGET:7}×" if page in PAGES else ""
        print(f"{page:24}{low * 1000:8.1f} ms{high * 1000:8.1f} ms{high / low:7.2f}×{target}")
    sys.exit(missed)


if __name__ == "__main__":
    main()
