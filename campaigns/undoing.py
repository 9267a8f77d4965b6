"""A player's undo, at a table with no DM: back to before a player's move, with all that followed from it."""

from collections import Counter
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet
from pydantic import Field

from campaigns import feeds, refusals, rewind
from campaigns.declarations import command
from campaigns.events import Asked
from campaigns.fields import RARE
from campaigns.happenings import Line
from campaigns.models import Campaign, Entry, EventRecord, Seat, TurnRecord
from campaigns.motions import Matter, Proposing
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer

PREVIEW_LINES = 6
# Whoever would lose more moves than this must agree outright.
MOST_LOST_IN_SILENCE = 3
# How many turns back a move is looked for.
FURTHEST = 200
# The server's commands that stand for something that a player did.
BY_THE_TABLE = {"make_correction"}
# No undo takes a player's hero away.
ARRIVALS = {"take_hero", "create_hero"}
# The modes of the box, whose words go back into it.
TYPED = {"do", "say", "ask"}


def _standing(campaign: Campaign) -> QuerySet[TurnRecord]:
    return TurnRecord.objects.filter(campaign=campaign, undone=False, lasting=False)


def _is_a_move(record: TurnRecord) -> bool:
    """An answer to a decision belongs to whatever raised it."""
    own = record.seat_id is not None and not record.command.get("decision")
    return own or record.command["type"] in BY_THE_TABLE


def _cause(campaign: Campaign, record: TurnRecord | None) -> TurnRecord | None:
    """The move that a turn is, or that it followed from by way of decisions."""
    while record and not _is_a_move(record):
        if not (decision := record.command.get("decision")):
            return None
        asked = EventRecord.objects.filter(campaign=campaign, kind=Asked.__name__, data__decision=decision)
        key = asked.order_by("-id").values_list("turn", flat=True).first()
        record = _standing(campaign).filter(key=key or "", id__lt=record.id).first()
    return record


def _last_move(campaign: Campaign, seat: Seat) -> TurnRecord | None:
    """The last that this seat knows of. A later one that it did not perceive must make no difference to it."""
    perceived = Exists(Entry.objects.filter(seat=seat, turn=OuterRef("key")))
    last = None
    for record in _standing(campaign).filter(Q(seat=seat) | perceived).order_by("-id")[:FURTHEST]:
        if last and record.id <= last.id:
            break
        if (move := _cause(campaign, record)) and (last is None or move.id > last.id):
            last = move
    return last


def _move_behind(campaign: Campaign, seat: Seat, seq: int) -> TurnRecord | None:
    entry = seat.entries.filter(seq=seq).first()
    if entry is None:
        raise refusals.not_found("entry")
    record = _standing(campaign).filter(key=entry.turn).first()
    move = _cause(campaign, record)
    if record and move is None:
        # Speech is read with no decision to trace it by.
        earlier = _standing(campaign).filter(seat=seat, id__lt=record.id).order_by("-id")[:FURTHEST]
        move = next(filter(_is_a_move, earlier), None)
    if move is None or move.seat_id != seat.id:
        return None
    if sum(map(_is_a_move, _standing(campaign).filter(seat=seat, id__gt=move.id)[:FURTHEST])) > MOST_LOST_IN_SILENCE:
        raise Refusal("too_old", "You have played on too far to take that back.")
    return move


def _undone(campaign: Campaign, turn_key: str) -> list[TurnRecord]:
    records = rewind.turns_from(campaign, turn_key)
    if any(record.command["type"] in ARRIVALS for record in records):
        raise Refusal("nothing_to_undo", "Nothing can be undone from before the last hero joined.")
    return records


def _heavy_losers(records: list[TurnRecord]) -> set[str]:
    moves = Counter(record.seat_id for record in records if _is_a_move(record))
    return {seat_id for seat_id, count in moves.items() if seat_id and count > MOST_LOST_IN_SILENCE}


class Undo(Matter, frozen=True):
    """Its first turn is fixed when it is proposed, so whatever is played while it waits goes too."""

    kind = "undo"
    turn: str

    def needs(self, viewer: Viewer) -> set[str]:
        first = TurnRecord.objects.get(key=self.turn)
        return _heavy_losers(list(_standing(viewer.campaign).filter(id__gte=first.id)))

    def carry(self, turn: Turn, proposer: Seat) -> None:
        first = _undone(turn.campaign, self.turn)[0]
        rewind.Rewind(turn=self.turn).run(turn)
        author = next((seat for seat in turn.seats if seat.id == first.seat_id), None)
        if author and first.command["type"] in TYPED:
            mode, words = first.command["type"], first.command["text"]
            turn.outbox.add(author, turn.key, "returned", Line(f"Taken back: {words}", {"mode": mode, "words": words}))


@command("propose_undo", label="Undo the last turn", lasting=True)
class ProposeUndo(Proposing):
    """With no DM: take back the last thing that a player did, and all that came of it, unless someone objects."""

    seq: int | None = Field(
        None,
        ge=1,
        le=feeds.MAX_SEQ,
        description="An entry of yours, such as a `reading`: undo the move of yours that led to it.",
        json_schema_extra=RARE,
    )

    def matter(self, turn: Turn, seat: Seat) -> Undo:
        move = _move_behind(turn.campaign, seat, self.seq) if self.seq else _last_move(turn.campaign, seat)
        if move is None:
            raise Refusal("nothing_to_undo", "There is nothing to undo.")
        _undone(turn.campaign, move.key)
        return Undo(words="undo the last turn", turn=move.key)

    def previews(self, turn: Turn, matter: Undo) -> dict[str, dict[str, Any]]:
        records = rewind.turns_from(turn.campaign, matter.turn)
        entries = Entry.objects.filter(turn__in=[record.key for record in records]).exclude(type="decision")
        texts: dict[str, list[str]] = {seat.id: [] for seat in turn.seats}
        for seat_id, text in entries.order_by("seq").values_list("seat_id", "text"):
            texts[seat_id].append(text)
        needed = _heavy_losers(records)
        return {
            seat: {"lines": lines[:PREVIEW_LINES], "more": len(lines[PREVIEW_LINES:]), "needs_you": seat in needed}
            for seat, lines in texts.items()
        }
