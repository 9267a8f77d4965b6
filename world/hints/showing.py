"""Which hint a player is shown. What they need no more is marked on their seat, so no rewind brings a hint back."""

from collections.abc import Iterable, Iterator
from typing import Any

from pydantic import Field

from campaigns import refusals
from campaigns.declarations import Command, command
from campaigns.events import Closing
from campaigns.fields import Ref
from campaigns.happenings import reacts
from campaigns.models import Seat
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from campaigns.views import ANY, read, view
from world import stage
from world.hints.moments import IN_A_FIGHT, MET_A_WHISPER, MOMENTS
from world.hints.specs import HintSpec
from world.models import Hint, Quest, Volunteer
from world.story import cues, rows

# The campaign has some. As a cue, this spares every other table the query.
CUE = "hints"
# The mark of a seat that wants none.
NO_MORE = "*"
# The id of the table's own hint, that some of a hero's powers are switched off.
SWITCHES = "switches"


def _did(deed: str) -> str:
    return f"did:{deed}"


def _written(viewer: Viewer) -> dict[str, HintSpec]:
    return {row.id: rows.written(HintSpec, row) for row in viewer.fetch(Hint.objects.all())}


def _waiting_for(viewer: Viewer) -> Iterator[str]:
    """The marks that some hint goes by are cues too, so that each costs a seat one write and no more."""
    for spec in _written(viewer).values():
        yield from (CUE, *map(_did, spec.ended_by))
        if spec.moment == "whisper":
            yield MET_A_WHISPER


cues.WAITING.append(_waiting_for)


def mark(turn: Turn, seat: Seat, marks: Iterable[str]) -> None:
    if fresh := [each for each in marks if each not in seat.hints_done]:
        seat.hints_done = [*seat.hints_done, *fresh]
        seat.save(update_fields=["hints_done"])
        turn.outbox.refresh(seat, ["hint"])


@reacts(Closing)
def keep_track(turn: Turn, closing: Closing) -> None:
    if not cues.awaited(turn, CUE):
        return
    for seat in (each for each in turn.seats if not each.is_dm and NO_MORE not in each.hints_done):
        marks = set()
        if seat == turn.seat:
            marks |= {_did(closing.sent["type"]), _did(closing.sent.get("volume") or "")}
        spoken = (each.data for each in turn.outbox.entries.get(seat.id, ()) if each.type == "speech")
        if any(each.get("volume") == "whisper" and not each.get("you") for each in spoken):
            marks.add(MET_A_WHISPER)
        mark(turn, seat, sorted(each for each in marks if cues.awaited(turn, each)))


@view("hint", follows=ANY)
def hint(viewer: Viewer) -> dict[str, Any]:
    """The one hint that fits this player now, if any."""
    seat = viewer.seat
    if seat is None or seat.is_dm or NO_MORE in seat.hints_done or not cues.awaited(viewer, CUE):
        return {"hint": None}
    hero, done = stage.occupant(viewer, viewer.character_id), set(seat.hints_done)
    if hero is None or not hero.up:
        return {"hint": None}
    fighting = read(viewer, "encounter")["status"] == "active"
    for hint_id, spec in _written(viewer).items():
        needed = hint_id not in done and done.isdisjoint(map(_did, spec.ended_by))
        apt = spec.room in (None, hero.scene.room.key) and (spec.moment in IN_A_FIGHT or not fighting)
        if needed and apt and MOMENTS[spec.moment].fits(viewer):
            return {"hint": {"id": hint_id, "text": spec.text}}
    return {"hint": None}


@command("dismiss_hint", lasting=True, listed=False)
class DismissHint(Command):
    """Put away a hint or an offer's card for good, for yourself alone."""

    hint: Ref | None = Field(None, description="Its id. With none, you are shown no more hints.")

    def run(self, turn: Turn) -> None:
        assert turn.seat
        cards = (row.id for model in (Hint, Volunteer, Quest) for row in turn.fetch(model._default_manager.all()))
        if self.hint not in (None, SWITCHES) and self.hint not in cards:
            raise refusals.not_found("hint")
        mark(turn, turn.seat, [self.hint or NO_MORE])
