"""Play one campaign to turn 20,000 and another, on a second site, to turn 200. Then time both, a lap each in turn.

The exit status is 1 if a target is missed.
"""

import argparse
import asyncio
import statistics
import sys
from collections import defaultdict
from contextlib import AsyncExitStack
from pathlib import Path

from benchmarks.shared import compare, family, megabytes
from benchmarks.soak.game import LAP, Game, Model

EARLY = 200
TARGET = 1.2
MOST_GROWTH = 0.1
TIMED_LAPS = 10
PAGE_EVERY_LAPS = 5
REPORTS = 10


def memory(site):
    return sum(megabytes(site.pid(name)) for name in ("web", "worker", "redis"))


def processor_seconds(site):
    """All that the site's processes have used, on every thread."""
    pids = [pid for name in ("web", "worker", "postgres") for pid in family(site.pid(name))]
    ticks = (Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:15] for pid in pids)
    return sum(int(each) for four in ticks for each in four) / 100


async def play_to(game, turns):
    while game.turns < turns:
        for seat, command in game.lap():
            await game.send(seat, command, patiently=False)
        if game.turns % (LAP * PAGE_EVERY_LAPS) == 0:
            game.open_page(game.turns // LAP % len(game.seats))


async def time_a_lap(game, samples):
    before = processor_seconds(game.site)
    for number, (seat, command) in enumerate(game.lap()):
        samples[number].append(await game.send(seat, command, patiently=True))
    samples["work"].append((processor_seconds(game.site) - before) / LAP)
    samples["player"].append(game.open_page(2))
    samples["dm"].append(game.open_page(0))


def figures(samples):
    medians = {name: statistics.median(seconds) for name, seconds in samples.items()}
    return {
        "A turn's answer": statistics.mean(medians[number] for number in range(LAP)),
        "Its work, with its jobs": medians["work"],
        "A player's table": medians["player"],
        "The DM's table": medians["dm"],
    }


async def soak(turns):
    with Model() as model:
        async with AsyncExitStack() as stack:
            late, held = await Game.begin(stack, model), []
            for part in range(1, REPORTS + 1):
                before, turn = processor_seconds(late.site), late.turns
                await play_to(late, turns * part // REPORTS)
                held.append(memory(late.site))
                work = (processor_seconds(late.site) - before) / (late.turns - turn)
                print(f"Turn {late.turns:6}: {held[-1]:.1f} MB, {work * 1000:.0f} ms of work a turn", flush=True)
            early = await Game.begin(stack, model)
            await play_to(early, EARLY)
            samples = {early: defaultdict(list), late: defaultdict(list)}
            for _ in range(TIMED_LAPS):
                for game, its in samples.items():
                    await time_a_lap(game, its)
            return report(late, held, *map(figures, samples.values()))


def report(game, held, early, late):
    print(f"{'':24}{f'turn {EARLY}':>11}{'late':>12}")
    missed = [compare(name, early[name], late[name], TARGET) for name in early]
    growth = held[-1] / held[REPORTS // 2 - 1] - 1
    print(f"Memory grew {growth:.1%} in the second half (target: under {MOST_GROWTH:.0%})")
    failed = game.count("campaigns_job", "status = 'failed'")
    print(f"{game.count('campaigns_entry'):,} entries, {game.count('llm_modelcall'):,} calls, {failed} failed jobs")
    return any(missed) or growth >= MOST_GROWTH or failed > 0


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=20_000, help=f"at least {EARLY}")
    sys.exit(asyncio.run(soak(parser.parse_args().turns)))


if __name__ == "__main__":
    main()
