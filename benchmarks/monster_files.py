"""Imports each file of monsters in a folder, and has house tactics play every monster for one round of a real fight.

It prints how well each file was read, and what the fights came to. The exit status is 1 if any fight has a fault.
"""

import argparse
import sys
from pathlib import Path

from benchmarks.shared import in_django

_PLAY = """
from django.core.management import call_command
from benchmarks.simulation.imported import main

call_command("migrate", verbosity=0)
raise SystemExit(main({folder!r}, {only!r}))
"""


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", default="", help="fight only with monsters whose names match this pattern")
    args = parser.parse_args()
    sys.exit(in_django(_PLAY.format(folder=str(args.folder.resolve()), only=args.only)))


if __name__ == "__main__":
    main()
