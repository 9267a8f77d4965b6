"""What play is waiting for. A decision that the model is answering is nobody's task, and has no countdown."""

from typing import Any

from campaigns import approvals
from campaigns.decisions import TURN
from campaigns.models import Job
from pages.table.sight import Sight

Data = dict[str, Any]

_PARTS = ("decisions", "waiting")


def _with_the_model(sight: Sight, decisions: list[Data]) -> set[str]:
    if not decisions or not sight.viewer.model_plays:
        return set()
    working = Job.objects.filter(campaign=sight.seat.campaign, status=Job.Status.OPEN).exclude(kind="deadline")
    asked = working.filter(data__decision__in=[each["id"] for each in decisions])
    return set(asked.values_list("data__decision", flat=True))


def contents(sight: Sight) -> Data:
    own, others = ([e for e in sight.view("decisions")[part] if e.get("kind") != TURN] for part in _PARTS)
    held = _with_the_model(sight, [*own, *others])
    return {
        "decisions": [each for each in own if each["id"] not in held and each["kind"] != approvals.KIND],
        "with_the_model": [each | {"mine": False} for each in own if each["id"] in held],
        "waiting": [each for each in others if each["id"] not in held],
        "thinking": bool(held) or sight.view("status")["thinking"],
        "notice": sight.view("status")["notice"],
    }


def clocks(sight: Sight) -> Data:
    """Those of turns in a fight. One that stands still in a pause is not shown."""
    listed = [] if sight.view("pause")["paused"] else [e for part in _PARTS for e in sight.view("decisions")[part]]
    return {"clocks": [each for each in listed if each.get("kind") == TURN]}
