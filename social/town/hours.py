"""A town living through a stretch of time, one moment after another, however long the stretch."""

from collections import defaultdict
from functools import cached_property

from campaigns import clock
from campaigns.events import PassingTime
from campaigns.happenings import reacts
from campaigns.turn import Turn
from characters.creatures import Creature
from rules import rumours
from rules.time import DAY, MINUTE, recurring
from social.models import Schedule
from social.town import gossip, schedules, talks
from social.town.gossip import Gossip
from social.town.schedules import Stop
from social.town.streets import Streets
from social.town.talks import Meeting
from world import script, stage
from world.companions import roster
from world.story import conditions, cues

# Of a longer stretch, only so much is lived through, and the comings and goings of only so much are told.
LIVED, SHOWN = 28 * DAY, DAY


class Hours:
    def __init__(self, turn: Turn, passing: PassingTime) -> None:
        self.turn = turn
        self.end = turn.clock.seconds + passing.seconds
        self.start = max(turn.clock.seconds, self.end - LIVED)
        self.specs = {row: schedules.spec_of(row) for row in turn.fetch(Schedule.objects.all())}
        self.streets = Streets(turn, (stop.room for each in self.specs.values() for stop in each.stops), passing.played)
        self.stops: defaultdict[int, dict[Schedule, Stop]] = defaultdict(dict)
        self.opening: defaultdict[int, list[Meeting]] = defaultdict(list)
        self.pending: list[Meeting] = []
        # A daily talk is said aloud only once in a stretch.
        self.said: set[tuple[str, str]] = set()
        self.was_late = {row for row in self.specs if row.late}
        for row, spec in self.specs.items():
            if row.character_id in self.streets.people:
                self._plan(row, spec, behind=row.late or self.start > turn.clock.seconds)

    def _plan(self, row: Schedule, spec: schedules.ScheduleSpec, *, behind: bool) -> None:
        if behind and (stop := spec.stop_at(self.start)):
            self.stops[self.start][row] = stop
        for stop in spec.stops:
            for at in recurring(stop.second, DAY, self.start, self.end):
                self.stops[at][row] = stop
        for talk in spec.talks:
            for at in recurring(talk.second, DAY, self.start - talk.minutes * MINUTE, self.end):
                self.opening[max(at, self.start)].append(Meeting(row, talk, at))

    @cached_property
    def gossip(self) -> Gossip:
        return Gossip(self.turn, self.streets)

    def live(self) -> None:
        rounds = recurring(rumours.PAST, rumours.EVERY, self.start, self.end)
        closing = {each.closes for meetings in self.opening.values() for each in meetings if each.closes <= self.end}
        for at in sorted({*self.stops, *self.opening, *closing, *rounds}):
            with clock.as_of(self.turn, at):
                self.stops[at] = {row: stop for row, stop in self.stops[at].items() if self._is_on(row, stop, at)}
                self._finish_talking(at)
                self._walk(at)
                self.pending += self.opening[at]
                self.pending = [each for each in self.pending if not each.is_over and not self._overheard(each)]
                if at in rounds and (cues.awaited(self.turn, gossip.CUE) or "gossip" in vars(self)):
                    self.gossip.go_round(at)
        if "gossip" in vars(self):
            with clock.as_of(self.turn, self.end):
                self.gossip.close()
        if self.streets.stirred:
            cues.stir(self.turn, conditions.MOVEMENT, *(f"room:{key}" for key in sorted(self.streets.stirred)))
        late = {row for row in self.specs if row.late}
        for row in late ^ self.was_late:
            self.turn.save(row)
        if bool(late) != bool(self.was_late):
            cues.reindex(self.turn)

    def _is_on(self, row: Schedule, stop: Stop, at: int) -> bool:
        if script.hold(self.turn, stop.when, script.Occasion(npc=row.character_id, at=at)):
            return True
        row.late = False
        return False

    def _walk(self, at: int) -> None:
        due = self.stops[at]
        walkers = [(self.streets.people[row.character_id], stop) for row, stop in due.items()]
        kept = self.streets.send(walkers, shown=at >= self.end - SHOWN) if due else set()
        for row, (who, _) in zip(due, walkers, strict=True):
            row.late = who.id in kept and not roster.master_id(who)

    def _pair(self, meeting: Meeting) -> tuple[Creature, Creature] | None:
        """The two of them, if they are together and able."""
        streets = self.streets
        host, partner = streets.people[meeting.row.character_id], streets.by_key.get(meeting.talk.partner)
        if partner is None or streets.room_of(host) != streets.room_of(partner):
            return None
        return (
            (host, partner)
            if all(streets.is_free(each) and gossip.can_chat(each) for each in (host, partner))
            else None
        )

    def _finish_talking(self, at: int) -> None:
        """A talk that nobody came upon is held when its time is up, or as one of the two is about to go."""
        going = {row.character_id for row in self.stops[at]}
        for meeting in self.pending:
            pair = self._pair(meeting)
            if pair and (at >= meeting.closes or any(each.id in going for each in pair)):
                self._hold(meeting, *pair)
        self.pending = [each for each in self.pending if at < each.closes]

    def _overheard(self, meeting: Meeting) -> bool:
        pair = self._pair(meeting)
        if not pair or self.streets.room_of(pair[0]) not in self.streets.watched:
            return False
        host = stage.occupant(self.turn, pair[0].id)
        return bool(host and talks.has_an_audience(host, meeting.talk) and self._hold(meeting, *pair))

    def _hold(self, meeting: Meeting, host: Creature, partner: Creature) -> bool:
        turn, room, which = self.turn, self.streets.room_of(host), (meeting.row.id, meeting.talk.key)
        if not meeting.begin(turn, room):
            return False
        scene = stage.scene(turn, room) if room in self.streets.watched and which not in self.said else None
        if scene and (one := scene.get(host.id)) and (other := scene.get(partner.id)):
            self.said.add(which)
            talks.say_aloud(turn, meeting, one, other)
            self.streets.recount(scene)
            self.gossip.catch_up()
            return True
        for speaker, to, line in meeting.turns(host, partner):
            if line.teaches:
                self.gossip.tell(speaker, to, line.teaches, turn.clock.seconds, confiding=True)
        return True


@reacts(PassingTime)
def live_through(turn: Turn, passing: PassingTime) -> None:
    """The clock's cues say when anything is due, so time in which nothing is costs no query."""
    now, waiting = turn.clock.seconds, turn.clock.cues
    times = [(int(cue.removeprefix(schedules.DUE)), DAY) for cue in waiting if cue.startswith(schedules.DUE)]
    times += [(rumours.PAST, rumours.EVERY)] * (gossip.CUE in waiting)
    if schedules.LATE in waiting or any(recurring(*each, now, now + passing.seconds) for each in times):
        Hours(turn, passing).live()


@reacts(cues.Begun)
def wind_the_clock(turn: Turn, notice: cues.Begun) -> None:
    cues.reindex(turn)
