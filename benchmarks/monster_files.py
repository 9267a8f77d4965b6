"""Imports each file of monsters in a folder, and has house tactics play every monster for one round of a real fight.

It prints how well each file was read, and what the fights came to. The exit status is 1 if any fight has a fault.
"""

import argparse
import subprocess
import sys
from pathlib import Path

from tests.site import ROOT, Site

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
    args, site = parser.parse_args(), Site()
    try:
        script = _PLAY.format(folder=str(args.folder.resolve()), only=args.only)
        done = subprocess.run([*site.command, "manage", "shell", "-v0", "-c", script], env=site.env, cwd=ROOT)
    finally:
        site.close()
    sys.exit(done.returncode)


if __name__ == "__main__":
    main()
