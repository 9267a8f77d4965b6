"""Schemathesis on every route and every command, with right input and wrong, against a site of its own with no model.

It takes them in an order that the seed shuffles, and starts no more once the time is up. It says how many it reached.
"""

import argparse
import sys
import time

from schemathesis import GenerationMode

from benchmarks.shared import UNLIMITED
from tests.api.callers import Caller
from tests.api.fuzzing import Fuzzer
from tests.site import Site

PER_CAMPAIGN = 60


def fuzz(fuzzer, examples, seconds):
    deadline = time.monotonic() + seconds
    operations = fuzzer.operations()
    trials = [(each, GenerationMode.POSITIVE) for each in operations]
    # Any text will do for an id, so Hypothesis would search long for a wrong one.
    trials += [(each, GenerationMode.NEGATIVE) for each in operations if len(each.body) or len(each.query)]
    trials += [(name, GenerationMode.POSITIVE) for name in fuzzer.commands]
    fuzzer.random.shuffle(trials)
    done = 0
    while done < len(trials) and time.monotonic() < deadline:
        what, mode = trials[done]
        fuzzer.fuzz(fuzzer.command(what) if isinstance(what, str) else what, examples, mode)
        if (done := done + 1) % PER_CAMPAIGN == 0:
            fuzzer.start_afresh()
    print(f"{done} of {len(trials)} trials in {time.monotonic() - deadline + seconds:.0f} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--examples", type=int, default=2, help="Requests in each trial.")
    parser.add_argument("--seconds", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with Site(env={"WAYSIDE_LLM_PROVIDER": "none"} | UNLIMITED) as site:
        fuzzer = Fuzzer(Caller(site.port, site.token("dm")), options.seed)
        try:
            fuzz(fuzzer, options.examples, options.seconds)
        finally:
            print(*fuzzer.failures, sep="\n\n")
            print(f"{fuzzer.statuses.total():,} requests, by status {dict(sorted(fuzzer.statuses.items()))}")
            print(f"{len(fuzzer.failures)} failures")
    return bool(fuzzer.failures)


if __name__ == "__main__":
    sys.exit(main())
