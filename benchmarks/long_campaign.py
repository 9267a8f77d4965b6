"""A long campaign with a scripted model as its game master: calls for each turn, the size of prompts, and time.

Three players talk, act in their own words and press buttons, in one process, through the real SDK. A turn's time runs
from its command to the end of its last job. The exit status is 1 if any bound is broken.
"""

import argparse
import sys

from benchmarks.shared import in_django

_PLAY = """
import sys
from django.core.management import call_command
from benchmarks.scripted import main

call_command("migrate", verbosity=0)
sys.exit(main({turns}))
"""
FEWEST_TURNS = 40


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=2000)
    turns = parser.parse_args().turns
    if turns < FEWEST_TURNS:
        parser.error(f"Play at least {FEWEST_TURNS} turns.")
    sys.exit(in_django(_PLAY.format(turns=turns)))


if __name__ == "__main__":
    main()
