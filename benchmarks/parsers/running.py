"""One run, inside Django. A case depends only on the seed, its parser and its number."""

import secrets
from collections import Counter
from functools import partial
from pathlib import Path
from random import Random

from django.db import connection

from benchmarks.parsers.harness import Caps, outcomes
from benchmarks.parsers.targets import targets


def main(names, seed, scale, case, keep):
    _seed_ids_and_dice("samples")
    known = targets()
    if unknown := set(names) - set(known):
        return f"There is no parser {min(unknown)}. Choose among {', '.join(known)}."
    # Each child opens its own.
    connection.close()
    connection.close_pool()
    print(f"{'':12}{'cases':>7}{'accepted':>10}{'refused':>9}{'failed':>8}{'slowest':>10}{'(case)':>8}{'peak':>9}")
    failed = 0
    for name in names or known:
        target, make = known[name], partial(_made, known[name], f"{seed} {name}")
        cases = range(max(1, round(target.cases * scale))) if case is None else [case]
        found = list(outcomes(make, target.parse, cases, Caps()))
        _report(name, found)
        for each in (each for each in found if each.verdict == "failed"):
            failed += 1
            print(f"FAILED {name} --seed {seed} --case {each.case}: {each.why}", flush=True)
            if keep:
                Path(keep).mkdir(exist_ok=True)
                Path(keep, f"{name}-{seed}-{each.case}").write_bytes(make(each.case))
    return int(bool(failed))


def _seed_ids_and_dice(seed):
    random = Random(seed)
    secrets.token_hex, secrets.randbelow = lambda size: random.randbytes(size).hex(), random.randrange


def _made(target, seed, case):
    _seed_ids_and_dice(f"ids {seed} {case}")
    return target.make(Random(f"{seed} {case}"))


def _report(name, found):
    counts, slowest = Counter(each.verdict for each in found), max(found, key=lambda each: each.seconds)
    print(
        f"{name:12}{len(found):7,}{counts['accepted']:10,}{counts['refused']:9,}{counts['failed']:8,}"
        f"{slowest.seconds:8.2f} s{slowest.case:8}{max(each.peak_megabytes for each in found):6.0f} MB",
        flush=True,
    )
