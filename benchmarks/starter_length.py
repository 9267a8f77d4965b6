"""Counts the commands that a lone hero sends and the words that they read, on two routes through the starter."""

import subprocess
import sys

from tests.site import ROOT, Site

_PLAY = """
from django.core.management import call_command
from benchmarks.simulation import reading

call_command("migrate", verbosity=0)
for kind in (reading.Direct, reading.Thorough):
    for act, counts in enumerate(reading.lengths(kind), 1):
        print(kind.__name__.ljust(9), "act {}: {} commands, {} words, ends on Day {}".format(act, *counts), flush=True)
"""


def main():
    site = Site()
    try:
        command = [*site.command, "manage", "shell", "-v0", "-c", _PLAY]
        sys.exit(subprocess.run(command, env=site.env, cwd=ROOT, check=False).returncode)
    finally:
        site.close()


if __name__ == "__main__":
    main()
