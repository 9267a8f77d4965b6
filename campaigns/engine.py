"""`execute()`: the one way in which a game changes."""

import logging
import re
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any

from django.db import OperationalError, connection, transaction
from django.utils import timezone
from psycopg.errors import LockNotAvailable

from campaigns import declarations, delivery, feeds, gates, journal, masks, refusals, resolutions, waivers
from campaigns.declarations import Command, Declaration
from campaigns.events import Closing, OutOfTurn
from campaigns.ids import new_id
from campaigns.models import Campaign, Entry, Job, Seat, TurnRecord
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from rules.dice import Dice, SystemDice
from rules.errors import RuleError

logger = logging.getLogger(__name__)

_KEY = re.compile(r"[ -~]{1,200}")
# The rules' complaints about how something was written, as opposed to what was tried.
_MALFORMED = {"bad_dice", "unknown_slug"}
_TOO_SOON = {"not_your_turn", "waiting"}


@dataclass(frozen=True)
class Result:
    turn: str
    entries: list[dict[str, Any]]


def execute(seat: Seat, body: Any, key: str | None = None, *, dice: Dice | None = None) -> Result:
    """Run a seat's command, or raise a `Refusal` with nothing changed. A repeated key gets the first result again."""
    if key is not None and not (isinstance(key, str) and _KEY.fullmatch(key)):
        raise refusals.malformed("An idempotency key is 1 to 200 printable ASCII characters.")
    declared = declarations.declaration_of(body, from_seat=True)
    attempt = partial(_settle, seat.campaign_id, declared, body, seat_id=seat.id, key=key or "", dice=dice)
    try:
        return attempt()
    except Refusal as refusal:
        if refusal.code not in _TOO_SOON or not declarations.parse(declared, body).may_wait:
            raise
        return attempt(early=refusal)


def execute_as_server(campaign_id: str, body: dict[str, Any], *, finishing: Job | None = None) -> Result:
    """Run the server's own command. A job is finished in the same transaction, so its command applies once."""
    return _settle(campaign_id, declarations.declaration_of(body, from_seat=False), body, job=finishing)


def lock(campaign_id: str) -> Campaign:
    """Wait for a campaign's other commands. Without NO KEY, the lock would also block inserts that refer to it."""
    try:
        return Campaign.objects.select_for_update(no_key=True).get(id=campaign_id)
    except Campaign.DoesNotExist:
        raise refusals.not_found("campaign") from None
    except OperationalError as error:
        if isinstance(error.__cause__, LockNotAvailable):
            raise Refusal("busy", "The table is busy. Try again in a moment.", 429) from None
        raise


class _Balk(Exception):
    """One of a command's proposals was refused."""

    def __init__(self, number: int, refusal: Refusal, dice: list[tuple[int, int]]) -> None:
        self.number, self.refusal, self.dice = number, refusal, dice


def _settle(campaign_id: str, declared: Declaration, body: Any, *, dice: Dice | None = None, **how: Any) -> Result:
    """A refused proposal may have half happened. So all is rolled back and played again up to it, on the same dice."""
    balked, again = dict[int, Refusal](), list[tuple[int, int]]()
    dice = dice or SystemDice()
    with _logged(campaign_id, declared):
        while True:
            try:
                return _transact(campaign_id, declared, body, dice=dice, balked=balked, again=again, **how)
            except _Balk as balk:
                balked[balk.number], again = balk.refusal, balk.dice


@contextmanager
def _logged(campaign_id: str, declared: Declaration) -> Iterator[None]:
    started, outcome = time.monotonic(), "failed"
    try:
        yield
        outcome = "done"
    except Refusal as refusal:
        outcome = refusal.code
        raise
    finally:
        if logger.isEnabledFor(logging.DEBUG):
            about = {"type": declared.name, "campaign": campaign_id, "outcome": outcome}
            logger.debug("A command ended.", extra=about | {"ms": round((time.monotonic() - started) * 1000)})


def _transact(
    campaign_id: str,
    declared: Declaration,
    body: Any,
    *,
    dice: Dice,
    balked: Mapping[int, Refusal],
    again: list[tuple[int, int]],
    seat_id: str | None = None,
    key: str = "",
    job: Job | None = None,
    early: Refusal | None = None,
) -> Result:
    """With `early`, the refusal that it met and that was rolled back, the command is kept for later and not run."""
    turn_key, nested = new_id(), connection.in_atomic_block
    with transaction.atomic():
        journal.record_under(campaign_id, "" if declared.lasting else turn_key)
        campaign = lock(campaign_id)
        seats = list(campaign.seats.order_by("joined_at"))
        seat = next((seat for seat in seats if seat.id == seat_id), None)
        if seat_id and seat is None:
            raise refusals.not_found("campaign")
        if seat and (obstacle := declared.obstacle(seat)):
            raise obstacle
        command = declarations.parse(declared, body)
        if job:
            _finish(job, turn_key)
        record = TurnRecord(
            key=turn_key,
            campaign_id=campaign_id,
            seat_id=seat_id,
            command={"type": declared.name, **command.model_dump(mode="json", by_alias=True, exclude_unset=True)},
            idempotency_key=key,
            lasting=declared.lasting,
        )
        if declared.anonymous:
            record.seat_id, record.idempotency_key, record.command = None, "", {"type": declared.name}
        turn = Turn(campaign, seats, seat, turn_key, dice)
        loaded = list(campaign.loaded_dice)
        turn.play_again(balked, again)
        result = _repeat(record) or _run(turn, command, record, early)
        if campaign.loaded_dice != loaded:
            campaign.save(update_fields=["loaded_dice"])
        if nested:
            journal.record_under("", "")
        return result


def _finish(job: Job, turn_key: str) -> None:
    held = Job.objects.filter(id=job.id, status=Job.Status.OPEN, attempts=job.attempts)
    if not held.update(status=Job.Status.DONE, ended_in=turn_key):
        raise Refusal("stale", "That job was cancelled, finished or taken over.")


def _repeat(record: TurnRecord) -> Result | None:
    if not record.idempotency_key:
        return None
    earlier = TurnRecord.objects.filter(seat_id=record.seat_id, idempotency_key=record.idempotency_key).first()
    if earlier is None:
        return None
    if earlier.command != record.command:
        raise Refusal("key_reused", "That idempotency key was used for another command.")
    if earlier.undone:
        raise Refusal("rewound", "That command was undone. Send it with a new key to do it again.")
    entries = Entry.objects.filter(seat_id=record.seat_id, seq__in=earlier.seqs).order_by("seq")
    return Result(earlier.key, [feeds.plain(entry) for entry in entries])


def _holds_a_nul(value: Any) -> bool:
    if isinstance(value, str):
        return "\x00" in value
    parts = [*value, *value.values()] if isinstance(value, dict) else value if isinstance(value, list) else ()
    return any(map(_holds_a_nul, parts))


def _run(turn: Turn, command: Command, record: TurnRecord, early: Refusal | None) -> Result:
    cost = declarations.COMMANDS[record.command["type"]].cost
    try:
        turn.become(command.actor)
        if early:
            turn.notify(OutOfTurn(command=record.command, code=early.code, detail=early.detail))
        else:
            gates.charge(turn, cost)
            masks.inward(turn, command).run(turn)
        resolutions.run(turn)
    except (Refusal, RuleError) as error:
        status = 400 if error.code in _MALFORMED else 409
        refusal = error if isinstance(error, Refusal) else Refusal(error.code, error.detail, status)
        refusal.waivable = refusal.code in turn.waivable
        if (cost.character or isinstance(command, waivers.Overruling)) and (
            recourse := waivers.recourse(turn, refusal)
        ):
            refusal.extra["recourse"] = recourse
        raise (refusal if turn.proposing is None else _Balk(turn.proposing, refusal, turn.dice_before)) from None
    # Only now, so that an id with a NUL in it is not found, like any other that names nothing.
    if _holds_a_nul(record.command):
        raise refusals.malformed("Text cannot hold a NUL character.")
    turn.notify(Closing(sent=record.command))
    frames = turn.outbox.frames()
    own = frames[turn.seat.id]["entries"] if turn.seat and turn.seat.id in frames else []
    if not declarations.COMMANDS[record.command["type"]].anonymous:
        record.seqs, record.reached = [entry["seq"] for entry in own], list(frames)
    record.dice, record.replays = turn.dice.shown, turn.replays
    turn.commit(record)
    transaction.on_commit(partial(delivery.publish, turn.campaign.id, frames))
    for job in turn.jobs:
        if job.status == Job.Status.OPEN and job.due_at <= timezone.now():
            transaction.on_commit(partial(delivery.wake, job.id))
    return Result(turn.key, own)
