"""Undoing a turn and all after it."""

from collections import defaultdict
from typing import Any

from django.db.models import QuerySet
from django.db.models.functions import JSONObject

from campaigns import journal, refusals, resolutions
from campaigns.declarations import Command, command
from campaigns.events import Rewound
from campaigns.fields import Ref
from campaigns.happenings import Line
from campaigns.ids import could_name_a_row
from campaigns.models import Campaign, Decision, Entry, Job, Seat, TurnRecord
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.views import VIEWS

RETRACTED = "This was undone."
PREVIEW_LINES = 40


def turns_from(campaign: Campaign, turn_key: str) -> list[TurnRecord]:
    turns = TurnRecord.objects.filter(campaign=campaign)
    first = turns.filter(key=turn_key).first() if could_name_a_row(turn_key) else None
    if first is None:
        raise refusals.not_found("turn")
    if first.undone:
        raise Refusal("rewound", "That turn has been undone already.")
    if first.id <= campaign.rewind_floor:
        raise Refusal("too_old", "That turn is too long ago, or from before an upgrade, to be undone.")
    return list(turns.filter(id__gte=first.id, undone=False, lasting=False).order_by("id"))


def preview(seat: Seat, turn_key: str) -> dict[str, Any]:
    """What rewinding to a turn would undo: how many turns, and the first lines of them in the DM's feed."""
    if not seat.is_dm:
        raise refusals.forbidden("Only the DM can rewind.")
    keys = [record.key for record in turns_from(seat.campaign, turn_key)]
    texts = seat.entries.filter(turn__in=keys).order_by("seq").values_list("text", flat=True)
    lines = list(texts[:PREVIEW_LINES])
    return {"turn": turn_key, "turns": len(keys), "lines": lines, "more": texts.count() - len(lines)}


@command("rewind", sender="dm", lasting=True, listed=False)
class Rewind(Command):
    """Undo a turn and every turn after it, for good. Table talk stays."""

    turn: Ref

    def run(self, turn: Turn) -> None:
        undone = turns_from(turn.campaign, self.turn)
        keys = [record.key for record in undone]
        untouched = set(_open_decisions(turn).values_list("id", flat=True))
        journal.restore(turn.campaign.id, keys)
        turn.forget()
        TurnRecord.objects.filter(key__in=keys).update(undone=True)
        unfinished = turn.campaign.jobs.filter(turn__in=keys, status__in=[Job.Status.OPEN, Job.Status.HELD])
        unfinished.update(status=Job.Status.CANCELLED)
        if any(record.command["type"] == "load_dice" for record in undone):
            turn.campaign.loaded_dice.clear()
        _retract(turn, undone)
        with journal.unjournalled():
            for decision in turn.fetch(_open_decisions(turn).exclude(id__in=untouched)):
                resolutions.start_clock(turn, decision)
            turn.flush()
        turn.notify(Rewound(turns=tuple(keys)))


def _open_decisions(turn: Turn) -> QuerySet[Decision]:
    return Decision.objects.filter(campaign=turn.campaign, answer__isnull=True)


def _retract(turn: Turn, undone: list[TurnRecord]) -> None:
    entries = Entry.objects.filter(turn__in=[record.key for record in undone])
    told = defaultdict(set)
    for turn_key, seat_id in entries.values_list("turn", "seat_id").distinct():
        told[turn_key].add(seat_id)
    entries.update(type="retracted", text=RETRACTED, data=JSONObject(turn="turn"))
    for record in undone:
        for seat in turn.seats:
            if seat.id in told[record.key]:
                turn.outbox.add(seat, turn.key, "retracted", Line(RETRACTED, {"turn": record.key}))
            if seat.id in told[record.key] or seat.id in record.reached or seat.is_dm:
                turn.outbox.refresh(seat, VIEWS)
