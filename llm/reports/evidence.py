"""What lies behind a turn. It is copied, since a rewind deletes a turn's images and retracts its entries."""

import json
from collections.abc import Iterable
from typing import Any

from django.db.models import Q, QuerySet

from campaigns.models import Campaign, EventRecord, Image, Job, TurnRecord
from llm.models import ModelCall

type Data = dict[str, Any]

# A player's words, the model's reading of them and the answer to a roll are three turns of one happening.
MOST_TURNS = 4
MOST_CALLS = 8
MOST_ROWS = 200
# The most characters of JSON in one list of a report. An import is a single turn of thousands of rows.
MOST_CHARACTERS = 200_000
CALLED = ("role", "model", "system", "prompt", "answer", "outcome", "problem", "seconds")


def behind(campaign: Campaign, turn_key: str) -> Data:
    turns = _leading_to(campaign, turn_key)
    keys = [each.key for each in turns]
    events = EventRecord.objects.filter(campaign=campaign, turn__in=keys).order_by("id")
    images = Image.objects.filter(campaign=campaign, turn__in=keys).order_by("id")
    calls = ModelCall.objects.filter(Q(job__turn__in=keys) | Q(job__ended_in__in=keys), campaign=campaign)
    lists = {
        "events": _bounded(events.values("turn", "kind", "data"), MOST_ROWS),
        "rows": _bounded(images.values("turn", "table", "row_id", "before", "after"), MOST_ROWS),
        "calls": _bounded(calls.order_by("id").values(*CALLED), MOST_CALLS),
    }
    return {
        "settings": {name: getattr(campaign, name) for name in ("dice", "gm", "rehearsal")},
        "turns": [_turn(each) for each in turns],
        **{name: kept for name, (kept, _) in lists.items()},
        "left_out": {name: more for name, (_, more) in lists.items() if more},
    }


def _leading_to(campaign: Campaign, turn_key: str) -> list[TurnRecord]:
    """A turn that a job sent follows from the one that scheduled the job. The earliest comes first."""
    turns: list[TurnRecord] = []
    while len(turns) < MOST_TURNS and (turn := TurnRecord.objects.filter(campaign=campaign, key=turn_key).first()):
        turns.insert(0, turn)
        job = None if turn.seat_id else Job.objects.filter(campaign=campaign, ended_in=turn.key).first()
        if job is None:
            break
        turn_key = job.turn
    return turns


def _turn(record: TurnRecord) -> Data:
    whole = len(json.dumps(record.command)) <= MOST_CHARACTERS
    return {
        "turn": record.key,
        "at": record.at.isoformat(timespec="seconds"),
        "by": "seat" if record.seat_id else "server",
        "command": record.command if whole else {"type": record.command["type"]},
    }


def _bounded(rows: QuerySet[Any, Any], most: int) -> tuple[list[Data], int]:
    """Those that fit, and how many did not."""
    kept = list(_fitting(rows[:most]))
    return kept, rows.count() - len(kept)


def _fitting(rows: Iterable[Data]) -> Iterable[Data]:
    left = MOST_CHARACTERS
    for row in rows:
        if (size := len(json.dumps(row))) <= left:
            left -= size
            yield row
