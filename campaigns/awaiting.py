"""What waits on each of some seats, in a fixed number of queries however many campaigns they are in."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime

from campaigns import decisions
from campaigns.models import Decision, Job, Motion, Seat


@dataclass(frozen=True)
class Wait:
    # Fit for the seat that it waits on to read.
    text: str
    deadline: datetime | None = None
    # How long it was given.
    seconds: int = 0


@dataclass(frozen=True)
class Move:
    """A turn that a person is to take."""

    campaign: str
    room: str
    character: str
    name: str


# Given campaigns' ids, the turns that they wait for. `combat` answers.
MOVES: list[Callable[[list[str]], Iterable[Move]]] = []
# Offers that hold up nobody, and the model's own work.
_NOT_WAITED_FOR = ("queued", "tactics")


def on(seats: Iterable[Seat]) -> dict[str, list[Wait]]:
    """For each seat that play waits on, what for, the soonest to run out first. The seats come with their campaigns."""
    live = [seat for seat in seats if not (seat.campaign.paused_at or seat.is_away or seat.is_spectator)]
    found = defaultdict[str, list[Wait]](list)
    for seat, wait in _all(live) if live else ():
        found[seat.id].append(wait)
    return {seat: sorted(waits, key=lambda w: (not w.deadline, w.deadline)) for seat, waits in found.items()}


def _all(seats: list[Seat]) -> Iterator[tuple[Seat, Wait]]:
    ids = [seat.campaign_id for seat in seats]
    held = Seat.objects.filter(campaign__in=ids).values_list("id", "characters")
    holders = {character: seat_id for seat_id, characters in held for character in characters}
    own, dms = {seat.id: seat for seat in seats}, {seat.campaign_id: seat for seat in seats if seat.is_dm}

    def whose(campaign: str, character: str) -> Seat | None:
        return own.get(holders[character]) if character in holders else dms.get(campaign)

    opened = list(Decision.objects.filter(campaign__in=ids, answer__isnull=True).select_related("resolution"))
    working = Job.objects.filter(campaign__in=ids, status=Job.Status.OPEN).exclude(kind="deadline")
    with_the_model = set(working.values_list("data__decision", flat=True))
    clocks = {each.character: each for each in opened if each.kind == decisions.TURN}
    for each in opened:
        asked = each.kind not in (decisions.TURN, *_NOT_WAITED_FOR) and each.id not in with_the_model
        if asked and (seat := whose(each.campaign_id, each.character)):
            yield seat, Wait(each.prompt, each.deadline, each.seconds)
    holds = {each.resolution.place for each in opened}
    for move in (move for moves in MOVES for move in moves(ids)):
        if move.room not in holds and (seat := whose(move.campaign, move.character)):
            text, clock = f"It is {move.name}'s turn.", clocks.get(move.character)
            yield seat, Wait(text, clock.deadline, clock.seconds) if clock else Wait(text)
    for motion in Motion.objects.filter(campaign__in=ids):
        for seat in seats:
            if seat.campaign_id == motion.campaign_id and seat.characters and seat.id not in motion.agreed:
                yield seat, Wait("The table is deciding something, and you have a say.", motion.deadline)
