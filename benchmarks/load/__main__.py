"""Tables of six sockets, each sending a command every five seconds, beside one table with the site to itself.

A table's sockets are dealt between two web processes, so a command counts only once each has delivered it. The clients
run on the same cores as the site. The exit status is 1 if the target is missed.
"""

import argparse
import asyncio
import statistics
import sys
from contextlib import AsyncExitStack
from itertools import cycle

from benchmarks.listening import Listener
from benchmarks.load import pacing
from benchmarks.load.tables import ARENA, Page, Table, script
from benchmarks.shared import SAY, UNLIMITED, megabytes, p95, succeed, tables_of_six, web_with_baseline
from tests.site import Site

TARGET = 5
BEAT = 5
IDLE_COMMANDS = 150
STEP_SECONDS = 12
# Long enough for six pages to have fetched their panels.
REDRAW_SECONDS = 0.7


def dealt(callers, webs):
    return zip(callers, cycle(web.port for web in webs))


def show(name, samples, idle):
    median, slow = statistics.median(samples), p95(samples)
    print(f"{name:24}{len(samples):6} commands, median {median * 1000:6.1f} ms, p95 {slow * 1000:6.1f} ms", end="")
    print(f", which is {slow / idle:.1f}× the idle median", flush=True)


async def with_sockets(games, webs, seconds):
    """Returns whether the target is met."""
    async with AsyncExitStack() as sockets:

        async def sit(callers, commands):
            return Table(
                [await Listener.seat(sockets, caller, port) for caller, port in dealt(callers, webs)], commands
            )

        tables = [await sit(*game) for game in games[:3]]
        await pacing.alone(tables, 36)
        idle = await pacing.alone(tables, IDLE_COMMANDS)
        unit, before = statistics.median(idle), sum(megabytes(web.pid) for web in webs)
        show("A table by itself", idle, unit)
        tables += [await sit(*game) for game in games[3:]]
        busy = await pacing.together(tables, len(tables) / BEAT, seconds)
        show(f"{len(tables)} tables", busy, unit)
        grown = sum(megabytes(web.pid) for web in webs) - before
        print(f"The web processes grew {grown:.0f} MB: {grown * 1024 / (6 * (len(tables) - 3)):.0f} KB a socket")
        rate = await pacing.most_sustained(tables, 2 * len(tables) / BEAT, STEP_SECONDS)
        print(f"Most commands sustained: {rate:.0f} a second")
        return p95(busy) <= TARGET * unit


async def bare(games, webs):
    async with AsyncExitStack() as sockets:
        tables = []
        for number, (callers, _) in enumerate(games):
            seats = [await Listener.open(sockets, port, f"/bare/{number}/", "") for _, port in dealt(callers, webs)]
            tables.append(Table(seats, cycle((seat, SAY) for seat in range(len(seats)))))
        rate = await pacing.most_sustained(tables, 2 * len(tables), STEP_SECONDS)
        print(f"The bare baseline sustains {rate:.0f} a second")


async def with_pages(games, webs):
    async with AsyncExitStack() as sockets:

        async def page(caller, port):
            return await Page.at(sockets, caller, port, succeed(caller.get("feed/"))["last"])

        tables = [Table([await page(*seat) for seat in dealt(callers, webs)], commands) for callers, commands in games]
        await pacing.alone(tables, 6)
        idle = await pacing.alone(tables, IDLE_COMMANDS // 3, REDRAW_SECONDS)
        show("Six pages by themselves", idle, statistics.median(idle))
        rate = await pacing.most_sustained(tables, 2, 2 * STEP_SECONDS)
        print(f"With every seat a page: {rate:.1f} a second, which is {rate * BEAT:.0f} such tables")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=100, help="at least 4")
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--only", choices=["sockets", "bare", "pages"])
    options = parser.parse_args()
    met = True
    with Site(env=UNLIMITED) as site, web_with_baseline(site) as first, web_with_baseline(site) as second:
        webs, tables = [first, second], tables_of_six(site, options.tables, ARENA)
        games = [(callers, script(number, callers)) for number, callers in enumerate(tables)]
        parts = ", ".join(
            f"{name} {megabytes(site.pid(name)):.0f} MB" for name in ("web", "worker", "postgres", "redis")
        )
        print(f"At rest: {parts}", flush=True)
        if options.only in (None, "sockets"):
            met = asyncio.run(with_sockets(games, webs, options.seconds))
        if options.only in (None, "bare"):
            asyncio.run(bare(games, webs))
        if options.only in (None, "pages"):
            asyncio.run(with_pages(games[:30], webs))
    sys.exit(not met)


if __name__ == "__main__":
    main()
