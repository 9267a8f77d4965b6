"""What play is waiting for. A decision that the model is answering is nobody's task, and has no countdown."""

from typing import Any

from campaigns import approvals
from campaigns.decisions import TURN
from campaigns.models import Job
from combat.orders import skipping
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
    """Those of turns in a fight, or with nothing on a clock, whoever could stall it. A pause shows neither."""
    if sight.view("pause")["paused"]:
        return {}
    listed = [each for part in _PARTS for each in sight.view("decisions")[part]]
    timed = any(each.get("kind") != "queued" for each in listed)
    return {
        "clocks": [each for each in listed if each.get("kind") == TURN],
        "awaited": [] if timed else _awaited(sight),
    }


def _awaited(sight: Sight) -> list[Data]:
    """The page keeps each of these hidden until their player has been gone, or idle, for a while."""
    party, fight = sight.view("party"), sight.fight or {}
    if not (sight.seat.manages or skipping.skips_the_offline(sight.viewer)):
        return []
    players = {each["id"]: each for each in party["seats"] if not (each["you"] or each["is_dm"] or each["is_away"])}
    up = [each for each in party["party"] if each["active"]]
    up += [each for each in party["companions"] if each["id"] == fight.get("active")]
    return [
        each
        | {"player": players[each["seat"]], "round": fight.get("round"), "idles": each["here"] and sight.seat.manages}
        for each in up
        if each["seat"] in players
    ]
