"""The clock on a player's turn. It is a decision, so it lasts through a restart, a pause and a rewind, and ends once.

It is filed beside its room and not in it, so that it holds up nobody.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from django.utils import timezone

from campaigns import decisions, jobs, pace, pausing, resolutions
from campaigns.declarations import Command, command
from campaigns.events import HoldChanged, Resumed, Rewound
from campaigns.happenings import Event, Line, reacts
from campaigns.models import Decision, EventRecord, Job, Resolution, TurnRecord
from campaigns.perception import Eye
from campaigns.refusals import Refusal
from campaigns.steps import Answer, Pause, Question, Step
from campaigns.turn import Turn
from combat import rolling
from combat.events import FightEnding, TurnEnding, TurnStarting
from combat.fight import fight_in
from combat.models import Encounter
from combat.orders import following
from combat.orders.following import OrdersFollowed
from world import stage
from world.scene import Occupant

# How many of one hero's turns may run out with no word from anyone at the table.
MOST_SILENT_ROUNDS = 2


class NobodyAnswers(Event, frozen=True):
    entry_type = "note"

    def tell(self, eye: Eye) -> Line:
        return Line(f"Nobody has answered for {MOST_SILENT_ROUNDS} rounds, so the fight waits for someone to return.")


def _beside(room: str) -> str:
    return f"turn:{room}"


def _filed(turn: Turn, place: str) -> Resolution | None:
    return next((each for each in turn.resolutions if each.place == place), None)


def _awaited(turn: Turn, room: str) -> tuple[Occupant, str] | None:
    """Whose turn it is, if it is a player's to take, and the name of that turn."""
    fight = fight_in(stage.scene(turn, room))
    who = fight.scene.get(fight.row.active) if fight else None
    own = fight.entry(who) if fight and who else None
    if fight and who and own and own.fighting and who.can_act and fight.controller(who) == "player":
        return who, fight.moment
    return None


def _goes_on_without_the_absent(turn: Turn) -> bool:
    return not turn.campaign.paused_at and any(seat.characters and not seat.is_away for seat in turn.seats)


class AwaitPlayer(Step, frozen=True):
    """Start a turn's clock once nothing else holds its room, or play the turn now if its player is away."""

    room: str
    moment: str
    # What was left when the clock last stopped.
    seconds: int = 0

    def run(self, turn: Turn) -> None:
        who, moment = _awaited(turn, self.room) or (None, "")
        if not who or moment != self.moment or _filed(turn, _beside(self.room)):
            return
        length = turn.campaign.turn_seconds
        if turn.stack or _filed(turn, self.room):
            # Whatever lay under the clock would wait for it.
            turn.push_last(self, self.room)
        elif turn.is_away(who.id):
            if _goes_on_without_the_absent(turn):
                following.begin(turn, who, "away")
        elif length:
            seconds = min(self.seconds or length, length)
            turn.push(
                TurnClock(room=_beside(self.room), fought_in=self.room, moment=moment, seconds=seconds, of=length)
            )


class TurnClock(Pause, frozen=True):
    fought_in: str
    moment: str
    seconds: int
    # The table's setting when it started.
    of: int

    def _who(self, turn: Turn) -> Occupant | None:
        who, moment = _awaited(turn, self.fought_in) or (None, "")
        return who if moment == self.moment else None

    def questions(self, turn: Turn) -> Sequence[Question]:
        who = self._who(turn)
        if who is None:
            return []
        whole = f"{who.row.name} has {pace.in_words(self.of)} for this turn."
        prompt = whole if self.seconds == self.of else f"{who.row.name}'s turn goes on."
        asked = rolling.question(who, decisions.TURN, prompt, {"orders": "Play my orders"}, "orders")
        watchers = [each.id for each in following.onlookers(who)]
        return [replace(asked, watchers=watchers, least_seconds=self.seconds, most_seconds=self.seconds)]

    def answered(self, turn: Turn, answers: Sequence[Answer]) -> None:
        who = self._who(turn)
        if not answers or who is None:
            return
        if turn.seat:
            following.begin(turn, who, "asked" if turn.controls(who.id) else "hurried")
        elif _silent_rounds(turn, who) < MOST_SILENT_ROUNDS:
            following.begin(turn, who, "late")
        else:
            turn.announce(NobodyAnswers())
            pausing.pause(turn)
            turn.push(AwaitPlayer(room=self.fought_in, moment=self.moment))


def _silent_rounds(turn: Turn, who: Occupant) -> int:
    """How many of someone's turns have run out since anyone sent a command, or since that last paused the game."""
    records = TurnRecord.objects.filter(campaign=turn.campaign)
    last = records.filter(seat__isnull=False).order_by("-id").values_list("id", flat=True).first() or 0
    since = records.filter(id__gt=last, undone=False).values("key")
    kinds = [OrdersFollowed.__name__, NobodyAnswers.__name__]
    events = EventRecord.objects.filter(campaign=turn.campaign, turn__in=since, kind__in=kinds).order_by("-id")
    followed = takewhile(lambda each: each.kind == OrdersFollowed.__name__, events)
    return sum(each.data["who"]["id"] == who.id for each in followed)


@reacts(TurnStarting)
def start(turn: Turn, notice: TurnStarting) -> None:
    if turn.campaign.turn_seconds or turn.is_away(notice.character):
        resolutions.abandon(turn, _beside(notice.room))
        turn.push_last(AwaitPlayer(room=notice.room, moment=notice.moment), notice.room)


@reacts(TurnEnding, FightEnding)
def stop(turn: Turn, notice: TurnEnding | FightEnding) -> None:
    resolutions.abandon(turn, _beside(notice.room))


@reacts(HoldChanged)
def stand_still(turn: Turn, notice: HoldChanged) -> None:
    """A player cannot act while their room waits, so that time is not counted. They then get time to read, at least."""
    clock = _filed(turn, _beside(notice.room))
    if clock and _filed(turn, notice.room):
        (decision,) = turn.fetch(Decision.objects.filter(resolution_id=clock.id))
        left = (decision.deadline - (turn.campaign.paused_at or timezone.now())).total_seconds()
        seconds = max(int(left), turn.campaign.decision_seconds)
        resolutions.abandon(turn, clock.place)
        turn.push_last(AwaitPlayer(room=notice.room, moment=clock.stack[-1]["moment"], seconds=seconds), notice.room)


def review(turn: Turn) -> bool:
    """Bring every fight's turn into line with the table's setting and with who is away. Say whether any was not."""
    changed = False
    for encounter in turn.fetch(Encounter.objects.filter(status=Encounter.Status.ACTIVE)):
        room = encounter.room_id
        if (hold := _filed(turn, room)) and any(step["step"] == AwaitPlayer.__name__ for step in hold.stack):
            continue
        who, moment = _awaited(turn, room) or (None, "")
        away = bool(who and turn.is_away(who.id))
        clock = _filed(turn, _beside(room))
        length = turn.campaign.turn_seconds if who and not away else 0
        if (clock.stack[-1]["of"] if clock else 0) != length or (away and _goes_on_without_the_absent(turn)):
            resolutions.abandon(turn, _beside(room))
            turn.push_last(AwaitPlayer(room=room, moment=moment), room)
            changed = True
    return changed


@command("review_turns", sender="server")
class ReviewTurns(Command):
    def run(self, turn: Turn) -> None:
        if not review(turn):
            raise Refusal("no_change", "Every turn's clock is as it should be.")


@reacts(Rewound, Resumed)
def review_later(turn: Turn, _: Rewound | Resumed) -> None:
    """Settings and absences outlast a rewind and change in a pause. Neither command may itself change a game row."""
    ticking = any(each.place.startswith(_beside("")) for each in turn.resolutions)
    if ticking or turn.campaign.turn_seconds or any(seat.is_away for seat in turn.seats):
        turn.schedule("review_turns", {})


@jobs.job("review_turns", attempts=10)
def review_now(job: Job) -> None:
    jobs.submit(job, {"type": "review_turns"})
