"""The conversations that NPCs hold by the clock, and coming upon one."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import cast

from campaigns.happenings import reacts
from campaigns.steps import Step
from campaigns.turn import Turn
from rules import hearing
from rules.errors import RuleError
from rules.grid import CELL_FEET
from rules.time import DAY, MINUTE
from social import speech
from social.models import Schedule
from social.town import gossip, schedules
from social.town.schedules import Remark, Talk
from world import script, stage
from world.events import Arrived, Moved
from world.models import Fact
from world.scene import Occupant
from world.script import Occasion
from world.story import cues, facts, rows


@dataclass(frozen=True, eq=False)
class Meeting:
    """One day's chance of a talk."""

    row: Schedule
    talk: Talk
    opens: int

    @property
    def closes(self) -> int:
        return self.opens + self.talk.minutes * MINUTE

    @property
    def is_over(self) -> bool:
        last = self.row.held.get(self.talk.key)
        return last is not None and (not self.talk.daily or last >= self.opens)

    def begin(self, turn: Turn, room: str) -> bool:
        """Whether it is held. What comes of it is played afterwards."""
        occasion = Occasion(room=room, npc=self.row.character_id, at=turn.clock.seconds)
        if not script.hold(turn, self.talk.when, occasion):
            return False
        self.row.held = {**self.row.held, self.talk.key: self.opens}
        turn.save(self.row)
        if self.talk.then:
            turn.push_last(script.Happen(consequences=self.talk.then, occasion=occasion), cues.OFFSTAGE)
        return True

    def turns[T](self, host: T, partner: T) -> Iterator[tuple[T, T, Remark]]:
        """Each line, with who says it and to whom."""
        hosts = False
        for line in self.talk.lines:
            hosts = line.by != self.talk.partner if line.by else not hosts
            yield (host, partner, line) if hosts else (partner, host, line)


def open_now(row: Schedule, now: int) -> list[Meeting]:
    meetings = (Meeting(row, each, each.last(now)) for each in schedules.spec_of(row).talks)
    return [each for each in meetings if now < each.closes and not each.is_over]


def has_an_audience(host: Occupant, talk: Talk) -> bool:
    """Whether a hero is near enough to have a chance of hearing it."""
    room = host.scene.room
    feet = hearing.carries(cast(hearing.Acoustics, room.acoustics), talk.volume, "SILENCE" in room.atmospherics)
    heroes = (each for each in host.scene.occupants if each.row.playable and each.aware)
    return any(each.feet_to(host) <= max(feet, CELL_FEET) for each in heroes)


def draw_near(turn: Turn, who: Occupant, other: Occupant) -> None:
    scene = who.scene
    if who.feet_to(other) > CELL_FEET and (cell := scene.grid.nearest_free(other.at, scene.taken(but=who))):
        who.stand_on(turn, cell)
        scene.emit(turn, Moved(mover=who.who, to=cell, beside=other.who), scene.witnesses(who))
        scene.refresh(turn, "room")


def say_aloud(turn: Turn, meeting: Meeting, host: Occupant, partner: Occupant) -> None:
    talk = meeting.talk
    draw_near(turn, partner, host)
    for speaker, to, line in meeting.turns(host, partner):
        try:
            heard = speech.say(turn, speaker, line.text, talk.volume, to=to, discreet=talk.discreet, intent=talk.intent)
        except RuleError:
            # The crowd has kept them apart.
            heard = speech.say(turn, speaker, line.text, talk.volume, discreet=talk.discreet, intent=talk.intent)
        if line.teaches and (fact := rows.by_key(turn, Fact, line.teaches)):
            facts.vouch(turn, speaker, fact)
            aside = [each for each in heard if each == to and fact.spec.get("confidential")]
            facts.learn(turn, aside, fact, source=speaker, in_confidence=True)
            facts.learn(turn, [each for each in heard if each not in aside], fact, source=speaker)


class ComeUpon(Step, frozen=True):
    room: str

    def run(self, turn: Turn) -> None:
        scene = stage.scene(turn, self.room)
        able = [each for each in scene.occupants if schedules.is_own_master(each)] if scene else []
        here = {each.row.key: each for each in able if gossip.can_chat(each)}
        for row in turn.fetch(Schedule.objects.filter(character__in=[each.id for each in here.values()])):
            for meeting in open_now(row, turn.clock.seconds):
                host, partner = here[schedules.spec_of(row).character], here.get(meeting.talk.partner)
                ready = partner and has_an_audience(host, meeting.talk)
                if (
                    partner
                    and ready
                    and not {host.id, partner.id} & schedules.busy(turn)
                    and meeting.begin(turn, self.room)
                ):
                    say_aloud(turn, meeting, host, partner)


@reacts(Arrived, Moved)
def listen_out(turn: Turn, event: Arrived | Moved) -> None:
    spans = (cue.removeprefix(schedules.OPEN).split(":") for cue in turn.clock.cues if cue.startswith(schedules.OPEN))
    if any((turn.clock.seconds - int(opens)) % DAY < int(lasts) for opens, lasts in spans):
        mover = stage.occupant(turn, event.mover.id)
        if mover and mover.row.playable:
            turn.push_last(ComeUpon(room=mover.scene.id), mover.scene.id)
