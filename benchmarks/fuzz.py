"""Schemathesis on every route and every command, with right input and wrong, against a site of its own with no model.

python -m benchmarks.fuzz [EXAMPLES] [SEED]
"""

import sys

from schemathesis import GenerationMode

from tests.api.callers import Caller
from tests.api.fuzzing import Fuzzer
from tests.site import Site


def fuzz(fuzzer, examples):
    for operation in fuzzer.operations():
        for mode in GenerationMode:
            fuzzer.fuzz(operation, examples, mode)
    for number, name in enumerate(fuzzer.commands):
        if number % 25 == 0:
            fuzzer.start_afresh()
        fuzzer.fuzz(fuzzer.command(name), examples)


def main(examples=20, seed=1):
    with Site(env={"WAYSIDE_LLM_PROVIDER": "none"}) as site:
        fuzzer = Fuzzer(Caller(site.port, site.token("dm")), seed)
        try:
            fuzz(fuzzer, examples)
        finally:
            print(*fuzzer.failures, sep="\n\n")
            print(f"{fuzzer.statuses.total():,} requests, by status {dict(sorted(fuzzer.statuses.items()))}")
            print(f"{len(fuzzer.failures)} failures")
    return bool(fuzzer.failures)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
