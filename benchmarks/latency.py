"""Time from sending a command on a socket to its arrival at the last of six seats' sockets.

The baseline is a bare Channels consumer in the same server process, on the same database and channel layer. The three
kinds take turns, so that a busy machine slows them alike. The site is a real one, with durable commits and a worker.
"""

import argparse
import asyncio
from collections import defaultdict
from contextlib import AsyncExitStack

from benchmarks.listening import PAUSE, WARM_UP, Listener, timed
from benchmarks.shared import SAY, report, six_seats, start_fight, web_with_baseline
from tests.site import Site

TARGETS = {"say": 4, "attack": 7}


async def measure(port, callers, attack, rounds):
    async with AsyncExitStack() as sockets:
        bare = [await Listener.open(sockets, port, "/bare/table/", caller.token) for caller in callers]
        dm, player, *_ = seats = [await Listener.seat(sockets, caller, port) for caller in callers]
        samples = defaultdict(list)
        for _ in range(WARM_UP + rounds):
            samples["bare"].append((await timed(bare[1], bare, SAY))[1])
            samples["say"].append((await timed(player, seats, SAY))[1])
            turn, seconds = await timed(player, seats, attack)
            samples["attack"].append(seconds)
            # Gives the hero the action back, so that one fight serves every round.
            await asyncio.sleep(PAUSE)
            await dm.command({"type": "rewind", "turn": turn})
        return {name: seconds[WARM_UP:] for name, seconds in samples.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100)
    rounds = parser.parse_args().rounds
    with Site() as site, web_with_baseline(site) as web:
        callers = six_seats(site)
        samples = asyncio.run(measure(web.port, callers, start_fight(*callers[:2]), rounds))
    report(samples, "bare", TARGETS)


if __name__ == "__main__":
    main()
