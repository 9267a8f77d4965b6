"""Seeded fights between random parties and random SRD monsters, on two to four sides, through real commands.

Each fight adds a line to a results file, and a seed that is already in the file is not played again, so a run can be
stopped and taken up. Files of different seeds can be joined with `cat`. The exit status is 1 if any fight has a fault.
"""

import argparse
import json
import statistics
import sys
from collections import Counter, defaultdict
from pathlib import Path

from benchmarks.shared import in_django

_PLAY = """
import json
from django.core.management import call_command
from benchmarks.simulation.playing import simulate

call_command("migrate", verbosity=0)
for seed in {seeds!r}:
    with open({path!r}, "a") as results:
        print(json.dumps(simulate(seed)), file=results)
"""
BANDS = ("trivial", "low", "moderate", "high", "deadly")


def read(path):
    return {fight["seed"]: fight for fight in map(json.loads, path.read_text().splitlines())}


def play(seeds, path):
    """In one process, on a database of its own."""
    if in_django(_PLAY.format(seeds=seeds, path=str(path.resolve()))):
        raise RuntimeError("The simulation stopped.")


def report(fights):
    played, groups = [each for each in fights if "outcome" in each], defaultdict(list)
    for fight in played:
        groups[fight["sides"] > 2, fight["band"]].append(fight)
    print(f"{'sides':7}{'band':10}{'fights':>7}{'won':>6}{'lost':>6}{'other':>7}{'rounds':>8}")
    for many, band in sorted(groups, key=lambda key: (key[0], BANDS.index(key[1]))):
        group = groups[many, band]
        ends = Counter(each["outcome"] for each in group)
        won, lost = ends["victory"] / len(group), ends["defeat"] / len(group)
        rounds = statistics.median(each["rounds"] for each in group)
        shares = f"{won:6.0%}{lost:6.0%}{abs(1 - won - lost):7.0%}"
        print(f"{'3-4' if many else '2':7}{band:10}{len(group):7}{shares}{rounds:8.1f}")
    kinds = {slug for each in played for slug in each["monsters"]}
    print(f"{len(fights)} fights, {len(kinds)} kinds of monster, {sum(each['commands'] for each in played)} commands")
    print(f"{sum(each['seconds'] for each in played):.0f} s of CPU in Python")
    for refusal, count in Counter(each for fight in played for each in fight["refused"]).most_common():
        print(f"refused {count} times: {refusal}")
    faults = [f"seed {fight['seed']}: {fault}" for fight in fights for fault in fight["faults"]]
    print(*faults, f"{len(faults)} faults", sep="\n")
    return bool(faults)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path)
    parser.add_argument("--seeds", type=int, nargs=2, default=(1, 1000), metavar=("FIRST", "LAST"))
    args = parser.parse_args()
    args.results.touch()
    seeds, done = range(args.seeds[0], args.seeds[1] + 1), read(args.results)
    if missing := [seed for seed in seeds if seed not in done]:
        play(missing, args.results)
    sys.exit(report([fight for seed, fight in sorted(read(args.results).items()) if seed in seeds]))


if __name__ == "__main__":
    main()
