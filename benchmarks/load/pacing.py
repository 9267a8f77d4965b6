"""Sending at a set rate. A command is timed from when it was due, so a server that falls behind cannot hide it."""

import asyncio
import random
import time

from benchmarks.listening import PAUSE
from benchmarks.shared import p95

SUSTAINED_SECONDS = 1.0
HALVINGS = 3


async def alone(tables, count, pause=PAUSE):
    """Each command's seconds, with nothing else going on."""
    samples = []
    for number in range(count):
        await asyncio.sleep(pause)
        start = time.perf_counter()
        samples.append(await tables[number % len(tables)].play() - start)
    return samples


async def together(tables, rate, seconds):
    """Each command's seconds, at `rate` a second in all. A table sends at a random moment in each of its beats."""
    beat, start, samples = len(tables) / rate, time.perf_counter(), []

    async def play(table, chance):
        for number in range(int(seconds / beat) + 1):
            due = start + (number + chance.random()) * beat
            if due > start + seconds:
                break
            await asyncio.sleep(due - time.perf_counter())
            samples.append(await table.play() - due)

    await asyncio.gather(*(play(table, random.Random(number)) for number, table in enumerate(tables)))
    return samples


async def most_sustained(tables, rate, seconds):
    """The highest rate tried at which 19 commands in 20 arrive within a second. It climbs, then closes in."""

    async def holds(tried):
        slow = p95(await together(tables, tried, seconds))
        print(f"    {tried:6.1f} a second: 95th percentile {slow * 1000:.0f} ms", flush=True)
        return slow <= SUSTAINED_SECONDS

    held = 0
    while await holds(rate):
        held, rate = rate, rate * 1.5
    for _ in range(HALVINGS):
        middle = (held + rate) / 2
        held, rate = (middle, rate) if await holds(middle) else (held, middle)
    return held
