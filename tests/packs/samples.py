from pathlib import Path

import pytest
import yaml

from campaigns.refusals import Refusal
from packs.reading import read

FILE = Path(__file__).with_name("toll_house.yaml")
TEXT = FILE.read_text("utf-8")


def changed(path=None, value=None):
    """The sample as data, with the value at a path such as "rooms.0.key" replaced or added."""
    data = parent = yaml.safe_load(TEXT)
    if path:
        *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
        for step in steps:
            parent = parent[step]
        if last == len(parent):
            parent.append(value)
        else:
            parent[last] = value
    return data


def refused(given):
    with pytest.raises(Refusal) as caught:
        read(given.encode() if isinstance(given, str) else given, "toll.yaml")
    return caught.value


def only_problem(given):
    refusal = refused(given)
    assert (refusal.status, refusal.code) == (400, "bad_pack")
    (problem,) = refusal.extra["problems"]
    return problem["where"], problem["detail"]
