"""One command while it runs: what a handler, a step or a reaction may do."""

from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import datetime
from typing import TYPE_CHECKING, Any

from django.db.models import Model, QuerySet
from django.utils import timezone

from campaigns import batch, masks, perception
from campaigns.happenings import Aside, Beat, Event, Line, Notice, react
from campaigns.models import Campaign, EventRecord, GameRow, Job, Perception, Seat
from campaigns.outbox import Outbox, best_eye
from campaigns.perception import Eye
from campaigns.refusals import Refusal
from campaigns.viewers import Viewer
from campaigns.waivers import Waiver
from rules.dice import Dice, LoadedDice, ReplayedDice

if TYPE_CHECKING:
    from campaigns.steps import Step

# How much of an event that these eyes perceived in a place is for spectators, if any. `social` answers.
IN_THE_OPEN: list[Callable[["Turn", Event, Sequence[Eye], str], Eye | None]] = []


class Turn(Viewer):
    """A viewer that holds the campaign's lock and may write. Writes wait, to go out together at the end."""

    def __init__(self, campaign: Campaign, seats: list[Seat], seat: Seat | None, key: str, dice: Dice) -> None:
        super().__init__(campaign, seat)
        self.seats = seats
        self.key = key
        self.dice = ReplayedDice(LoadedDice(campaign.loaded_dice, dice))
        # An earlier command that this one plays again.
        self.replays: dict[str, Any] | None = None
        # The codes of the rules that stood in the way and would have given way to the DM.
        self.waivable: set[str] = set()
        self.outbox = Outbox()
        # Whether a gate took anything from the actor for this command.
        self.charged = False
        self.beats: list[Beat] = []
        self.asides: list[Aside] = []
        self.jobs: list[Job] = []
        # The steps still to run, the next one last, and those that the running one has pushed.
        self.stack: list[Step] = []
        self.pushed: list[Step] = []
        self.afterwards: list[tuple[Step, str]] = []
        # The proposals begun so far, the one that is running, and those that an earlier try found to be refused.
        self.proposed = 0
        self.proposing: int | None = None
        self.balked: Mapping[int, Refusal] = {}
        # The dice as they stood when the running proposal began, for the next try to show again.
        self.dice_before: list[tuple[int, int]] = []
        self._unsaved: dict[str, GameRow] = {}
        self._log: list[Model] = []

    def play_again(self, balked: Mapping[int, Refusal], dice: Sequence[tuple[int, int]]) -> None:
        """Take up from a try that was rolled back. Its first dice were the loaded ones, which stay spent."""
        self.balked = balked
        self.dice.show(dice)
        del self.campaign.loaded_dice[: len(dice)]

    def waives(self, code: str, character_id: str | None) -> bool:
        waivers = (step for step in self.stack if isinstance(step, Waiver))
        if any(each.character == character_id and code in each.rules for each in waivers):
            self.waivable.discard(code)
            return True
        self.waivable.add(code)
        return False

    def save[R: GameRow](self, row: R) -> R:
        row.campaign_id = self.campaign.id
        self._unsaved[row.id] = self._rows[row.id] = row
        return row

    def delete(self, row: GameRow) -> None:
        """Delete a row and whatever hangs on it."""
        self.flush()
        self._rows.pop(row.id, None)
        self._keyed.clear()
        type(row)._default_manager.filter(id=row.id).delete()

    def fetch[R: GameRow](self, rows: QuerySet[R]) -> list[R]:
        if any(type(row) is rows.model for row in self._unsaved.values()):
            self.flush()
        return super().fetch(rows)

    def current[T, *Args](self, load: Callable[[Viewer, *Args], T], *args: *Args) -> T:
        return load(self, *args)

    def flush(self) -> None:
        batch.write(self._unsaved.values())
        self._unsaved.clear()

    def commit(self, record: Model) -> None:
        entries = [entry for entries in self.outbox.entries.values() for entry in entries]
        batch.write([record, *self._unsaved.values(), *self._log, *self.jobs, *entries], self.outbox.last_seqs())

    def emit(self, event: Event, eyes: Sequence[Eye], *, place: str = "", narrate: bool = True) -> None:
        """Record an event as perceived by exactly these characters, and by the DM."""
        lines = {eye: event.tell(eye) for eye in eyes}
        for eye, line in lines.items():
            memory = Perception(
                character=eye.character or "",
                turn=self.key,
                kind=type(event).__name__,
                how=eye.how,
                text=line.text,
                importance=event.importance,
                at=self.clock.seconds,
            )
            self.save(memory)
        for seat in self.seats:
            best = best_eye(seat, event, eyes)
            if best or seat.is_dm:
                line = self._masked(lines[best], best) if best and not seat.is_dm else event.tell(perception.DM)
                self.outbox.add(seat, self.key, event.entry_type, line)
                self.outbox.refresh(seat, event.stale)
        spectators = [seat for seat in self.seats if seat.is_spectator]
        for watching in filter(None, (ask(self, event, eyes, place) for ask in IN_THE_OPEN if spectators)):
            for seat in spectators:
                self.outbox.add(seat, self.key, event.entry_type, self._masked(event.tell(watching), watching))
        if narrate:
            self.narrate(event, eyes, place)
        self._record(event, self.key)

    def narrate(self, event: Event, eyes: Sequence[Eye], place: str) -> None:
        """Have an event told in this command's prose. One that was emitted without can be told in a later one's."""
        order = len(self.beats) + len(self.asides)
        if eyes and not event.narrated:
            self.asides.append(Aside(event, place, eyes, order))
        elif eyes:
            best = ((seat.id, best_eye(seat, event, eyes)) for seat in self.seats)
            audience = {seat: eye for seat, eye in best if eye and eye.how == "full"}
            # A DM who runs the heroes alone still gets prose, as the first perceiver had it.
            common = perception.shared(list(audience.values()) or [eyes[0]])
            self.beats.append(Beat(event, place, frozenset(audience), common, order, eyes))

    def announce(self, event: Event, to: Collection[str] | None = None, *, about: str = "") -> None:
        """Tell the people at these seats, or at all of them, and the DM. No character perceives it.

        `about` files it under an earlier turn, so that it is undone with that one.
        """
        for seat in self.seats:
            if to is None or seat.id in to or seat.is_dm:
                eye = Eye(seat.characters[0] if seat.characters else None, omniscient=seat.is_dm)
                self.outbox.add(seat, about or self.key, event.entry_type, self._masked(event.tell(eye), eye))
                self.outbox.refresh(seat, event.stale)
        self._record(event, about or self.key)

    def _masked(self, line: Line, eye: Eye) -> Line:
        data = line.data if eye.omniscient else masks.outward(self, eye.character, line.data)
        return line if data is line.data else Line(line.text, data)

    def _record(self, event: Event, turn_key: str) -> None:
        kind, data = type(event).__name__, event.model_dump(mode="json")
        self._log.append(EventRecord(campaign_id=self.campaign.id, turn=turn_key, kind=kind, data=data))
        react(self, event)

    def notify(self, notice: Notice) -> bool:
        """Let other apps react, and say whether any of them pushed a step."""
        before = len(self.pushed)
        react(self, notice)
        return len(self.pushed) > before

    def refresh(self, characters: Collection[str] | None, *views: str) -> None:
        """Mark views stale, with no entry, for these characters' seats (None for every seat) and for the DM."""
        for seat in self.seats:
            if characters is None or seat.is_dm or any(character in characters for character in seat.characters):
                self.outbox.refresh(seat, views)

    def push(self, *steps: "Step") -> None:
        """Run these steps in this order, as soon as the running one is over."""
        self.pushed.extend(steps)

    def push_last(self, step: "Step", room: str) -> None:
        """Run a step once, after all that is under way in a room. A pause in another room does not hold it up."""
        if (step, room) not in self.afterwards:
            self.afterwards.append((step, room))

    def schedule(self, kind: str, data: dict[str, Any], *, due_at: datetime | None = None, lane: str = "") -> None:
        """Have a worker run a job after the commit: at once or when it falls due, and after those in its `lane`."""
        due_at = due_at or timezone.now()
        self.jobs.append(
            Job(campaign_id=self.campaign.id, turn=self.key, kind=kind, data=data, lane=lane, due_at=due_at)
        )
