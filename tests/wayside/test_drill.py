"""The kill drill's checks, on records that have been tampered with."""

from copy import deepcopy

import pytest

from benchmarks.drill import checks
from benchmarks.drill.checks import XP, Records, Sent


def entry(seq, type, **data):
    return {"seq": seq, "turn": "t1", "type": type, "text": "", "data": data}


def sound():
    feed = [entry(1, "ooc", words="Hello"), entry(2, "narration", question="Why?"), entry(3, "xp")]
    return Records(
        sent=[
            Sent("s", "k1", {"type": "ooc", "text": "Hello"}, turn="t1"),
            Sent("s", "k2", XP, turn="t2"),
            Sent("s", "k3", {"type": "end_turn"}, refused="no_fight"),
        ],
        received={"s": deepcopy(feed)},
        turns=[{"key": f"t{number}", "seat_id": "s", "idempotency_key": f"k{number}"} for number in (1, 2)],
        feeds={"s": feed},
        last_seqs={"s": 3},
        jobs=[{"id": "j", "kind": "narrate", "status": "done", "attempts": 1}],
        xp=1,
    )


def test_sound_records_pass_every_check():
    assert not any(checks.faults(sound()).values())


@pytest.mark.parametrize(
    ("check", "tamper"),
    [
        (checks.lost, lambda records: records.turns.pop()),
        (checks.lost, lambda records: records.feeds["s"].pop(0)),
        (checks.lost, lambda records: setattr(records, "xp", 0)),
        (checks.lost, lambda records: records.sent.append(Sent("s", "k4", XP))),
        (checks.doubled, lambda records: records.turns.append(records.turns[0] | {"key": "t9"})),
        (checks.doubled, lambda records: records.turns.append({"key": "t3", "seat_id": "s", "idempotency_key": "k3"})),
        (checks.doubled, lambda records: records.feeds["s"].append(entry(4, "ooc", words="Hello"))),
        (checks.doubled, lambda records: records.feeds["s"].append(entry(4, "narration", question="Why?"))),
        (checks.doubled, lambda records: setattr(records, "xp", 2)),
        (checks.gaps, lambda records: records.feeds["s"].pop(1)),
        (checks.gaps, lambda records: records.feeds["s"].pop()),
        (checks.misdelivered, lambda records: records.received["s"].pop(1)),
        (checks.misdelivered, lambda records: records.received["s"].append(records.received["s"][-1])),
        (checks.misdelivered, lambda records: records.received["s"].reverse()),
        (checks.misdelivered, lambda records: records.received["s"][0].update(text="Other words")),
        (checks.unfinished, lambda records: records.jobs[0].update(status="open")),
        (checks.unfinished, lambda records: records.jobs[0].update(status="failed")),
    ],
)
def test_each_check_catches_its_fault(check, tamper):
    tamper(records := sound())

    assert list(check(records))
