"""A day in a town of 500 scheduled, gossiping NPCs, beside a day in one of 50, over REST.

The heroes sit in a tavern throughout. Each run is rewound, so that every day has as much news to spread as the first.
"""

import argparse
import time
from collections import defaultdict

from benchmarks.shared import HEROES, report, six_seats, succeed
from tests.site import Site
from tests.town.crowds import town_of

SIZES = (50, 500)
TARGETS = {"500": 12}
WARM_UP = 1
DAY = {"type": "pass_time", "minutes": 24 * 60}


def knowers(dm):
    return sum(each["known_to"] for each in succeed(dm.get("views/rumours/"))["rumours"])


def a_day(dm):
    before = knowers(dm)
    started = time.perf_counter()
    turn = succeed(dm.post("commands/", DAY))["turn"]
    seconds = time.perf_counter() - started
    learnt = knowers(dm) - before
    succeed(dm.post("commands/", {"type": "rewind", "turn": turn}))
    return seconds, learnt


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=10)
    options = parser.parse_args()
    samples, tellings = defaultdict(list), {}
    with Site() as site:
        dms = {str(size): six_seats(site, town_of(size, HEROES))[0] for size in SIZES}
        for _ in range(WARM_UP + options.rounds):
            for name, dm in dms.items():
                seconds, tellings[name] = a_day(dm)
                samples[name].append(seconds)
    report({name: seconds[WARM_UP:] for name, seconds in samples.items()}, "50", TARGETS)
    for name, count in tellings.items():
        print(f"{name:8}{count:6} tellings in the day")


if __name__ == "__main__":
    main()
