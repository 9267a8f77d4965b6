"""A walk across a room, and a step through an exit, in a world of 5,000 rooms beside one of 50.

Each world is a site with a database of its own, so that a query which reads a whole table slows only the larger. The
two take turns, and each command is timed from its sending on a socket to its first entry's return.
"""

import argparse
import asyncio
from collections import defaultdict
from contextlib import AsyncExitStack

from benchmarks.listening import WARM_UP, Listener, timed
from benchmarks.shared import PACK, report, six_seats
from tests.site import Site

SIZES = {"small": 50, "large": 5000}
TARGET = 1.2
ACROSS = 10


def world(size):
    """Rows of rooms, each joined to the one west of it and the one north. The heroes are in the middle."""

    def exits(number):
        west = [{"direction": "west", "to": f"r{number - 1}"}] if number % ACROSS else []
        return west + ([{"direction": "north", "to": f"r{number - ACROSS}"}] if number >= ACROSS else [])

    rooms = [{"key": f"r{n}", "name": f"Room {n}", "exits": exits(n), "items": ["torch"]} for n in range(size)]
    middle = f"r{size // 2 // ACROSS * ACROSS + ACROSS // 2}"
    return {"format": 1, "rooms": rooms, "characters": [each | {"room": middle} for each in PACK["characters"]]}


async def measure(players, rounds):
    async with AsyncExitStack() as sockets:
        listeners = {name: await Listener.seat(sockets, player) for name, player in players.items()}
        samples = defaultdict(lambda: defaultdict(list))
        for number in range(WARM_UP + rounds):
            for command in {"type": "move", "to": [4, 5]}, {"type": "go", "exit": ("east", "west")[number % 2]}:
                for name in sorted(listeners, reverse=number % 4 > 1):
                    _, seconds = await timed(listeners[name], [listeners[name]], command)
                    samples[command["type"]][name] += [seconds] * (number >= WARM_UP)
        return samples


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100)
    rounds = parser.parse_args().rounds
    with Site() as small, Site() as large:
        sites = {"small": small, "large": large}
        players = {name: six_seats(site, world(SIZES[name]))[1] for name, site in sites.items()}
        samples = asyncio.run(measure(players, rounds))
    for kind, series in samples.items():
        print(kind)
        report(series, "small", {"large": TARGET})


if __name__ == "__main__":
    main()
