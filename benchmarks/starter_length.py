"""Counts the commands that a lone hero sends and the words that they read, on two routes through the starter."""

import sys

from benchmarks.shared import in_django

_PLAY = """
from django.core.management import call_command
from benchmarks.simulation import reading

call_command("migrate", verbosity=0)
for kind in (reading.Direct, reading.Thorough):
    for act, counts in enumerate(reading.lengths(kind), 1):
        print(kind.__name__.ljust(9), "act {}: {} commands, {} words, ends on Day {}".format(act, *counts), flush=True)
"""


def main():
    sys.exit(in_django(_PLAY))


if __name__ == "__main__":
    main()
