"""The People leaf: whom you know, how the factions hold you, and for the DM how news has travelled."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from pages.table.sight import Sight

Data = dict[str, Any]

TONES = {"hostile": "danger", "friendly": "good", "trusted": "good"}
# Deeper tellings are indented no further, or a long chain would leave a phone's screen.
DEEPEST = 5


def contents(sight: Sight) -> Data:
    people = sorted(sight.view("people")["people"], key=lambda each: (not each.get("here"), each["label"].casefold()))
    rumours = sight.view("rumours")
    return {
        "people": list(map(_toned, people)),
        "factions": [_faction(each) for each in sight.view("standing")["factions"]],
        "rumours": [each | {"steps": list(paths(each["steps"]))} for each in rumours["rumours"]],
        "older_rumours": rumours["older"],
    }


def _toned(person: Data) -> Data:
    return person | {"tone": TONES.get(person["attitude"]), "toward": list(map(_toned, person.get("toward", ())))}


def _faction(faction: Data) -> Data:
    held = [each | {"tone": TONES.get(each["band"])} for each in faction.get("reputations", ())]
    return faction | {"tone": TONES.get(faction.get("band", "")), "reputations": held}


def paths(steps: list[Data]) -> Iterator[Data]:
    """Each knower straight under their teller, with the words and the blame only where they changed."""
    known, hearers = {each["id"]: each for each in steps}, defaultdict(list)
    for step in reversed(steps):
        hearers[step["from_id"] if step["from_id"] in known else None].append(step)
    waiting, listed = [(step, 0) for step in hearers.pop(None, ())], set()
    while waiting or hearers:
        # Two who each have it from the other lead back to no source, and are listed all the same.
        step, depth = waiting.pop() if waiting else (known[next(iter(hearers))], 0)
        waiting += [(each, depth + 1) for each in hearers.pop(step["id"], ())]
        if step["id"] not in listed:
            listed.add(step["id"])
            teller = known.get(step["from_id"], {})
            changed = {key: step[key] if step[key] != teller.get(key) else None for key in ("words", "blames")}
            yield step | changed | {"indent": min(depth, DEEPEST)}
