"""Records the order in which reactions and gates run: `./run dev python -m tests.campaigns.reaction_order`."""

import os
from importlib import import_module
from pathlib import Path

import django

FILE = Path(__file__).with_suffix(".txt")


def today():
    """A line for each gate, and for each reaction to something that has several, in the order in which they run."""
    reactions = import_module("campaigns.happenings")._REACTIONS
    lists = {kind.__name__: each for kind, each in reactions.items()}
    lists["Gate"] = map(type, import_module("campaigns.gates").GATES)
    lines = []
    for name in sorted(lists):
        ours = [one for one in lists[name] if not one.__module__.startswith("test")]
        lines += [f"{name} {one.__module__}.{one.__name__}" for one in ours if len(ours) > 1]
    return lines


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wayside.settings")
    django.setup()
    FILE.write_text("\n".join(today()) + "\n")
