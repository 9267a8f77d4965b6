"""Gives each of Wayside's own parsers good samples that have been spoilt, under a cap on time and on memory.

A case must be accepted or plainly refused. The exit status is 1 if any does anything else.
"""

import argparse
import sys
from pathlib import Path

from benchmarks.shared import in_django

_FUZZ = """
from django.core.management import call_command
from benchmarks.parsers.running import main

call_command("migrate", verbosity=0)
raise SystemExit(main(**{options!r}))
"""


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="PARSER", help="By default, all.")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--scale", type=float, default=1, help="Multiplies the number of cases.")
    parser.add_argument("--case", type=int, help="Run only this one.")
    parser.add_argument("--keep", type=lambda path: str(Path(path).resolve()), help="A folder for failing inputs.")
    sys.exit(in_django(_FUZZ.format(options=vars(parser.parse_args()))))


if __name__ == "__main__":
    main()
