"""Parties of one to six play the starter adventure's main fights by house tactics, through real commands.

A drop is a hero at 0 HP. The exit status is 1 unless each party wins each fight more often than not.
"""

import argparse
import sys

from benchmarks.shared import in_django

_PLAY = """
import sys, time
from django.core.management import call_command
from benchmarks.simulation import starter

call_command("migrate", verbosity=0)
fights, short, began = {fights!r} or list(starter.LEVELS), False, time.process_time()
print("party".ljust(12), *(key.rjust(26) for key in fights))
for party in {parties!r} or starter.PARTIES:
    laps = {laps} * (2 if starter.PARTIES[party][0] == 1 else 1)
    found = starter.outcomes(party, fights, laps).values()
    counts = [(*map(sum, zip(*each)), len(each)) for each in found]
    short |= any(2 * won <= fought for won, _, fought in counts)
    cells = ("{{}} won, {{}} with a drop, of {{}}".format(*each) for each in counts)
    print(party.ljust(12), *(each.rjust(26) for each in cells), flush=True)
print(f"{{time.process_time() - began:.0f}} s of CPU in Python")
sys.exit(short)
"""


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--laps", type=int, default=2, help="Each is 6 fights for a group, and 12 for a lone hero.")
    parser.add_argument(
        "--fights", nargs="*", default=[], choices=("wolves", "ambush", "roost", "horn"), help="In this order."
    )
    parser.add_argument("--parties", nargs="*", default=[], choices=("1", "1 and Ulla", "2", "3", "4", "6"))
    sys.exit(in_django(_PLAY.format(**vars(parser.parse_args()))))


if __name__ == "__main__":
    main()
