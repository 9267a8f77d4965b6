"""How a promise is made, paid off, kept and broken. Each party is whom the other takes them for."""

from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import Field

from campaigns.authoring.kinds import Lookup, Spec, authored
from campaigns.authoring.parts import CharacterKey, Path
from campaigns.events import PassingTime
from campaigns.fields import Words
from campaigns.happenings import Event, Line, reacts
from campaigns.ids import new_id
from campaigns.perception import Eye, Who
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import creatures
from characters.creatures import Creature, Recalled
from rules import promises as rules
from rules import trade
from rules.time import HOUR
from rules.trade import COPPER_PER_GOLD
from social import hearts
from social.goods.events import Gave
from social.models.promises import Promise
from world import belongings, knowledge, stage
from world.belongings import Lot
from world.scene import Occupant
from world.story import cues, rows

VIEW = "promises"
CUE = "promise"
# The cue that some promise has a term, so that time has something to break.
DUE = "promise-due"

Status = Promise.Status
Gold = Annotated[
    int, Field(ge=0, le=1_000_000, title="Gold", description="Giving this much in coin or goods keeps it.")
]
Hours = Annotated[int, Field(ge=1, le=100_000, description="It is broken if it is still open after so long.")]


@authored(Promise, icon="hand-helping", group="People")
class PromiseSpec(Spec, frozen=True):
    """What one character has promised another, or owes them. Both know of it."""

    words: Words = Field(description="As it was said, such as “I will bring your daughter home.”")
    by: CharacterKey
    to: CharacterKey
    gp: Gold = 0
    hours: Hours | None = None

    def faults(self, lookup: Lookup) -> Iterator[tuple[Path, str]]:
        if self.by == self.to:
            yield ("to",), "A promise is made to somebody else."

    def saved(self, turn: Turn, row: Promise, before: Self | None) -> None:
        row.made_at = row.made_at or turn.clock.seconds
        row.due_at = row.made_at + self.hours * HOUR if self.hours else None
        turn.save(row)
        for spec in filter(None, [self, before]):
            spec.show_anew(turn)
        if self.hours:
            cues.reindex(turn)

    def deleting(self, turn: Turn, row: Promise) -> None:
        self.show_anew(turn)

    def show_anew(self, turn: Turn) -> None:
        parties = filter(None, (rows.character(turn, key) for key in (self.by, self.to)))
        turn.refresh([each.row.guise_of or each.id for each in parties], VIEW)

    def notes(self, viewer: Viewer, row: Promise) -> dict[str, list[str]]:
        return {"Now": [f"{row.get_status_display()}. {terms(row)}".strip()]}


class Promised(Event, frozen=True):
    entry_type = "promise"
    importance = 7
    by: Who
    to: Who
    promise: str
    words: str
    status: str
    terms: str = ""

    def tell(self, eye: Eye) -> Line:
        if self.status == Status.OPEN:
            opening = f"{eye.does(self.by, 'make')} {eye.name(self.to)} a promise"
        else:
            opening = f"{eye.does(self.by, 'have')} {self.status} a promise to {eye.name(self.to)}"
        return Line(f"{opening}: “{self.words}” {self.terms}".strip(), {"promise": self.promise, "status": self.status})


def spec_of(promise: Promise) -> PromiseSpec:
    return rows.written(PromiseSpec, promise)


def owed_cp(promise: Promise) -> int:
    return max(0, spec_of(promise).gp * COPPER_PER_GOLD - promise.paid_cp) if promise.status == Status.OPEN else 0


def terms(promise: Promise) -> str:
    """What is still to pay, and by when."""
    due = f"by {rows.time_of(promise.due_at)}" if promise.due_at and promise.status == Status.OPEN else ""
    if owed := owed_cp(promise):
        return " ".join(filter(None, [trade.coins(owed), "is owed", due])) + "."
    return f"It is due {due}." if due else ""


def faces(who: Creature) -> list[str]:
    return [who.id, *(each["id"] for each in who.row.guises)]


def open_between(one: Creature, other: Creature) -> list[Promise]:
    """Either way round, oldest first."""
    pair = [one.id_to(other.id), other.id_to(one.id)]
    return one.viewer.fetch(Promise.objects.filter(by__in=pair, to__in=pair, status=Status.OPEN))


def _tell(turn: Turn, promise: Promise) -> None:
    """Both know of it wherever they are, and nobody else is told."""
    by, to = (Recalled(turn, creatures.find(turn, each).row) for each in (promise.by_id, promise.to_id))
    knowing = {each.row.guise_of or each.row.id: each for each in (by, to)}
    said = {"words": spec_of(promise).words, "status": promise.status, "terms": terms(promise)}
    event = Promised(by=by.who, to=to.who, promise=promise.id, **said)

    def eye(observer: str) -> Eye:
        strangers = frozenset(who.id for who in event.cast if knowledge.is_stranger(turn, observer, who))
        return Eye(observer, strangers=strangers, borrowed=not knowing[observer].row.playable)

    body = stage.occupant(turn, next(iter(knowing)))
    turn.emit(event, list(map(eye, knowing)), place=body.scene.id if body else "")
    turn.refresh(knowing, VIEW)


def make(turn: Turn, by: Creature, to: Creature, words: str, gp: int = 0, hours: int | None = None) -> Promise:
    """To say the same again, while it is open, is no second promise."""
    by_face, to_face = hearts.whom(to, by), hearts.whom(by, to)
    for earlier in open_between(by, to):
        if (earlier.by_id, spec_of(earlier).words, spec_of(earlier).gp) == (by_face.id, words, gp):
            return earlier
    spec = PromiseSpec(key=new_id(), words=words, by=by_face.row.key, to=to_face.row.key, gp=gp, hours=hours)
    row = Promise(key=spec.key, by=by_face.row, to=to_face.row, spec=spec.model_dump(exclude_defaults=True))
    spec.saved(turn, row, None)
    _tell(turn, row)
    cues.stir(turn, CUE)
    return row


def settle(turn: Turn, promise: Promise, *, kept: bool) -> None:
    promise.status = Status.KEPT if kept else Status.BROKEN
    turn.save(promise)
    _tell(turn, promise)
    debtor, creditor = creatures.find(turn, promise.by_id), creatures.find(turn, promise.to_id)
    if kept:
        hearts.rate(turn, creditor, debtor, "honesty", 1, "a promise kept", heard=True)
        hearts.shift(turn, creditor, debtor, rules.KEPT, "a promise kept", by_talk=True, heard=True)
    elif not creditor.dead:
        hearts.mark(turn, creditor, debtor, "caught lying", "a broken promise", heard=True)
        hearts.shift(turn, creditor, debtor, rules.BROKEN, "a broken promise", heard=True)
    cues.stir(turn, CUE)


def hand_over(turn: Turn, giver: Occupant, taker: Occupant, cp: int, *, counted: bool = False) -> None:
    """Coin that an NPC has, given of their own accord. What is `counted` already pays off nothing else."""
    belongings.move(turn, giver, taker, cp=cp)
    event = Gave(giver=giver.who, taker=taker.who, lot=Lot.of((), cp), worth_cp=0 if counted else cp, returned=False)
    giver.scene.emit(turn, event, [each for each in giver.scene.witnesses(giver, taker) if each.aware])


def keep(turn: Turn, promise: Promise) -> bool:
    """An NPC pays what it takes, face to face. Says whether it is kept, which it is not while anything is owed."""
    if owed := owed_cp(promise):
        parties = (creatures.find(turn, each).row for each in (promise.by_id, promise.to_id))
        giver, taker = (stage.occupant(turn, each.guise_of or each.id) for each in parties)
        if not (giver and taker and giver.scene is taker.scene) or giver.row.playable or giver.row.purse_cp < owed:
            return False
        promise.paid_cp += owed
        hand_over(turn, giver, taker, owed, counted=True)
    settle(turn, promise, kept=True)
    return True


@reacts(Gave)
def make_good(turn: Turn, gave: Gave) -> None:
    """The oldest debt is paid first."""
    giver, taker = creatures.find(turn, gave.giver.id), creatures.find(turn, gave.taker.id)
    owing = Promise.objects.filter(by__in=faces(giver), to__in=faces(taker), status=Status.OPEN)
    left = 0 if gave.returned else gave.worth_cp
    for row in turn.fetch(owing):
        if paid := min(left, owed_cp(row)):
            row.paid_cp, left = row.paid_cp + paid, left - paid
            spec_of(turn.save(row)).show_anew(turn)
            if not owed_cp(row):
                settle(turn, row, kept=True)


def _falling_due(viewer: Viewer) -> Iterator[str]:
    if viewer.fetch(Promise.objects.filter(status=Status.OPEN, due_at__isnull=False)):
        yield DUE


cues.WAITING.append(_falling_due)


@reacts(PassingTime)
def fall_due(turn: Turn, passing: PassingTime) -> None:
    if cues.awaited(turn, DUE):
        until = turn.clock.seconds + passing.seconds
        for row in turn.fetch(Promise.objects.filter(status=Status.OPEN, due_at__lte=until)):
            settle(turn, row, kept=False)


@reacts(cues.Begun)
def owe_from_the_start(turn: Turn, notice: cues.Begun) -> None:
    for row in turn.fetch(Promise.objects.all()):
        spec_of(row).saved(turn, row, None)
