"""Threats: what happens by the clock unless the heroes stop it. Each step is taken once, so none can loop."""

from collections.abc import Iterable, Iterator
from typing import Literal, Self

from pydantic import Field

from campaigns.authoring.kinds import Spec, authored
from campaigns.authoring.parts import MAX_LISTED, Part, RoomKey
from campaigns.events import PassingTime
from campaigns.fields import Name, Prose, Words
from campaigns.happenings import Event, Line, reacts
from campaigns.perception import Eye
from campaigns.steps import Step
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from rules.time import DAY, MINUTE
from world import script, stage
from world.models import Room, Threat
from world.script import Condition, Conditions, Consequence, Consequences, Occasion, condition, consequence
from world.story import cues, rows
from world.story.consequences import tell_all
from world.story.rows import ThreatKey

Status = Threat.Status
DUE = "due:"
LONGEST = 366 * DAY // MINUTE


class Sign(Part, frozen=True):
    text: Words
    rooms: tuple[RoomKey, ...] = Field((), max_length=MAX_LISTED, description="Where. By default wherever heroes are.")


class ThreatStep(Part, frozen=True):
    minutes: int = Field(ge=0, le=LONGEST, description="How long after the step before, or after the threat began.")
    note: Prose = Field("", description="What really happens. For the DM alone.")
    when: Conditions = Field((), description="Unless these hold, the step is passed over.")
    signs: tuple[Sign, ...] = Field((), max_length=20)
    room: RoomKey | None = Field(None, description="Where its consequences happen.")
    then: Consequences = ()


@authored(Threat, icon="hourglass", group="Story")
class ThreatSpec(Spec, frozen=True):
    """Something that gets worse with time. Players see its signs, and never the threat itself."""

    name: Name
    goal: Prose = Field("", description="What comes of it if nobody acts.")
    automatic: bool = Field(True, description="It runs from the start. Otherwise a script or the DM starts it.")
    steps: tuple[ThreatStep, ...] = Field(min_length=1, max_length=MAX_LISTED)

    def saved(self, turn: Turn, row: Threat, before: Self | None) -> None:
        if self.automatic and row.status == Status.WAITING:
            start(turn, row, turn.clock.seconds)
        elif row.status == Status.ACTIVE and row.taken >= len(self.steps):
            row.status = Status.FULFILLED
            turn.save(row)
        cues.after_an_edit(turn)

    def deleting(self, turn: Turn, row: Threat) -> None:
        cues.after_an_edit(turn)

    def notes(self, viewer: Viewer, row: Threat) -> dict[str, list[str]]:
        lines = [f"{row.status.capitalize()}, with {row.taken} of {len(self.steps)} steps taken"]
        return {"Status": lines + ([f"Next step: {rows.time_of(due(row))}"] if row.status == Status.ACTIVE else [])}


class SignSeen(Event, frozen=True):
    entry_type = "sign"
    stale = ("journal",)
    importance = 6
    text: str

    def tell(self, eye: Eye) -> Line:
        return Line(self.text)


class ThreatMoved(Event, frozen=True):
    """For the DM alone."""

    entry_type = "threat"
    stale = ("journal",)
    name: str
    news: str

    def tell(self, eye: Eye) -> Line:
        return Line(f"Threat: {self.name} {self.news}")


def spec_of(threat: Threat) -> ThreatSpec:
    return rows.written(ThreatSpec, threat)


def due(threat: Threat) -> int:
    return threat.since + spec_of(threat).steps[threat.taken].minutes * MINUTE


def _active(viewer: Viewer) -> list[Threat]:
    return viewer.fetch(Threat.objects.filter(status=Status.ACTIVE))


def _moved(turn: Turn, threat: Threat, news: str) -> None:
    turn.save(threat)
    turn.emit(ThreatMoved(name=spec_of(threat).name, news=news), [])
    cues.reindex(turn)
    cues.stir(turn, f"threat:{threat.key}")
    turn.push_last(Loom(), cues.OFFSTAGE)


def start(turn: Turn, threat: Threat, at: int) -> None:
    threat.status, threat.since = Status.ACTIVE, at
    _moved(turn, threat, f"is under way. Its first step is due on {rows.time_of(due(threat))}.")


def stop(turn: Turn, threat: Threat) -> None:
    threat.status = Status.STOPPED
    _moved(turn, threat, "is stopped.")


def delay(turn: Turn, threat: Threat, minutes: int) -> None:
    threat.since += minutes * MINUTE
    _moved(turn, threat, f"is put off until {rows.time_of(due(threat))}.")


def take_step(turn: Turn, threat: Threat, at: int) -> None:
    spec = spec_of(threat)
    step = spec.steps[threat.taken]
    threat.taken, threat.since = threat.taken + 1, at
    if threat.taken == len(spec.steps):
        threat.status = Status.FULFILLED
    rooms = turn.fetch(Room.objects.filter(key=step.room)) if step.room else []
    occasion = Occasion(room=rooms[0].id if rooms else "", at=at)
    happens = script.hold(turn, step.when, occasion)
    which = f"step {threat.taken} of {len(spec.steps)}."
    _moved(turn, threat, f"takes {which} {step.note}".strip() if happens else f"passes over {which}")
    if happens:
        for sign in step.signs:
            _show(turn, sign, at)
        script.play(turn, step.then, occasion)


def _show(turn: Turn, sign: Sign, at: int) -> None:
    """It is remembered as of its own hour, however far the clock has run on."""
    scenes = filter(None, (stage.scene(turn, each.id) for each in turn.fetch(Room.objects.filter(key__in=sign.rooms))))
    people = [each for scene in scenes for each in scene.occupants] if sign.rooms else script.heroes(turn)
    now, turn.clock.seconds = turn.clock.seconds, at
    tell_all(turn, SignSeen(text=sign.text), people)
    turn.clock.seconds = now
    turn.save(turn.clock)


class Loom(Step, frozen=True):
    """Take the earliest step that has fallen due, of any threat. Taking it queues another look."""

    def run(self, turn: Turn) -> None:
        threat = min(_active(turn), key=due, default=None)
        if threat and due(threat) <= turn.clock.seconds:
            take_step(turn, threat, due(threat))


@reacts(PassingTime)
def keep_time(turn: Turn, passing: PassingTime) -> None:
    if any(cue.startswith(DUE) for cue in turn.clock.cues):
        turn.push_last(Loom(), cues.OFFSTAGE)


@reacts(cues.Begun)
def set_going(turn: Turn, notice: cues.Begun) -> None:
    for threat in turn.fetch(Threat.objects.filter(status=Status.WAITING)):
        if spec_of(threat).automatic:
            start(turn, threat, turn.clock.seconds)


def _waiting_for(viewer: Viewer) -> Iterator[str]:
    return (f"{DUE}{each.key}" for each in _active(viewer))


cues.WAITING.append(_waiting_for)


@condition("threat")
class ThreatStands(Condition, frozen=True):
    """A threat is under way, or stands as you say."""

    threat: ThreatKey
    status: Literal["waiting", "active", "stopped", "fulfilled"] | None = None
    steps: int = Field(0, ge=0, le=MAX_LISTED, description="It has taken at least so many.")

    def holds(self, viewer: Viewer, occasion: Occasion) -> bool:
        threat = rows.by_key(viewer, Threat, self.threat)
        if threat is None or threat.taken < self.steps:
            return False
        return threat.status == self.status if self.status else bool(self.steps) or threat.status == Status.ACTIVE

    def cues(self) -> Iterable[str]:
        return [f"threat:{self.threat}"]


class OnAThreat(Consequence, frozen=True):
    threat: ThreatKey

    def _row(self, turn: Turn, *statuses: Status) -> Threat | None:
        threat = rows.by_key(turn, Threat, self.threat)
        return threat if threat and threat.status in statuses else None


@consequence("start_threat")
class StartThreat(OnAThreat, frozen=True):
    """Set a threat going that has not yet begun."""

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        if threat := self._row(turn, Status.WAITING):
            start(turn, threat, occasion.now(turn))


@consequence("stop_threat")
class StopThreat(OnAThreat, frozen=True):
    """Stop a threat for good, even before it has begun."""

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        if threat := self._row(turn, Status.WAITING, Status.ACTIVE):
            stop(turn, threat)


@consequence("delay_threat")
class DelayThreat(OnAThreat, frozen=True):
    """Put off a threat's next step, and so all after it."""

    minutes: int = Field(ge=1, le=LONGEST)

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        if threat := self._row(turn, Status.ACTIVE):
            delay(turn, threat, self.minutes)
