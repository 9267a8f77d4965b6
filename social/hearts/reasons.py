"""Why each feeling is what it is, for the DM alone."""

from collections import defaultdict
from collections.abc import Collection
from typing import Any

from django.db.models import F, QuerySet, Window
from django.db.models.functions import RowNumber

from social.models import Emotion, Impression, RegardChange
from world.story.rows import time_of

RECENT = 20


def _latest[R: (RegardChange, Impression)](rows: QuerySet[R], feelings: Collection[str]) -> list[R]:
    place = Window(RowNumber(), partition_by=F("relationship"), order_by="-ordinal")
    return list(rows.filter(relationship__in=feelings).annotate(place=place).filter(place__lte=RECENT))


def why(feelings: Collection[str]) -> dict[str, list[dict[str, Any]]]:
    """The latest causes of each of these relationships, newest first."""
    rows: list[tuple[RegardChange | Impression, str]] = []
    rows += [(row, f"{row.change:+}") for row in _latest(RegardChange.objects.all(), feelings)]
    rows += [(row, row.what) for row in _latest(Impression.objects.all(), feelings)]
    found = defaultdict(list)
    for row, what in sorted(rows, key=lambda pair: -pair[0].ordinal):
        found[row.relationship_id].append({"what": what, "cause": row.cause, "when": time_of(row.at)})
    return {feeling: reasons[:RECENT] for feeling, reasons in found.items()}


def emotion(row: Emotion) -> dict[str, Any]:
    ends = "its cause ends" if row.expires is None else time_of(row.expires)
    return {"emotion": row.kind, "cause": row.cause, "toward": row.toward_id, "concealed": row.concealed, "until": ends}
