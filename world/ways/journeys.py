"""Going through exits, one or many, with whoever follows."""

from collections.abc import Sequence
from dataclasses import replace

from campaigns import clock, gates
from campaigns.gates import DEED
from campaigns.perception import Eye
from campaigns.refusals import Refusal
from campaigns.steps import Step
from campaigns.turn import Turn
from rules import ways
from rules.grid import Cell
from rules.time import MINUTE
from world import presence, stage, waiting, walking
from world.doors import Door
from world.events import Leaving, UsingExit
from world.models import Exit
from world.scene import Occupant
from world.ways import following, locks, making
from world.ways.events import Halted, Journeyed


def set_out(turn: Turn, who: Occupant, route: Sequence[Door]) -> None:
    """Push a journey, or refuse it for what can be told from here."""
    locks.check_passable(who, route[0])
    walking.check_mobile(who)
    minutes, ask = sum(door.row.minutes for door in route), False
    if minutes:
        gates.check(turn, replace(DEED, minutes=minutes))
        party = [each.id for each in (who, *following.train(who))]
        ask = minutes >= ways.LONG_JOURNEY_MINUTES and clock.overrun(turn, party, minutes * MINUTE) > 0
    locks.approach(turn, who, route[0], quiet=len(route) > 1)
    wish, exits = f"set out on a journey of {ways.duration(minutes)}", tuple(door.row.id for door in route)
    turn.push(SetOut(room=who.scene.id, character=who.id, wish=wish, ask=ask, exits=exits))


class SetOut(waiting.Proposal, frozen=True):
    kind = "journey"

    exits: tuple[str, ...]

    def go_ahead(self, turn: Turn, who: Occupant) -> None:
        turn.push(Cross(character=who.id, room=self.room, exits=self.exits))


class Leg(Step, frozen=True):
    character: str
    room: str
    # The exit out of this room, and those that come after it.
    exits: tuple[str, ...]


def _halt(turn: Turn, who: Occupant, why: str) -> None:
    party = [each for each in who.scene.occupants if each == who or following.leader_id(turn, each.id) == who.id]
    who.scene.emit(turn, Halted(who=who.who, why=why), [each for each in party if each.aware])


class PressOn(Leg, frozen=True):
    """Walk across a room that lies on the way, unless it is not as it was remembered."""

    def run(self, turn: Turn) -> None:
        who = walking.still_walking(turn, self.character, self.room)
        if who is None or walking.fight_is_on(who.scene):
            return
        door = next((door for door in locks.known_doors(who) if door.row.id == self.exits[0]), None)
        if turn.is_held(self.room):
            _halt(turn, who, "play here is waiting for a decision")
        elif door is None:
            _halt(turn, who, "the way on is gone")
        elif locks.bars(who, door):
            _halt(turn, who, f"{door.called} is locked")
        else:
            self._walk(turn, who, door)

    def _walk(self, turn: Turn, who: Occupant, door: Door) -> None:
        try:
            locks.approach(turn, who, door, quiet=True)
        except Refusal:
            _halt(turn, who, f"{door.called} cannot be reached")
        else:
            turn.push(Cross(character=who.id, room=self.room, exits=self.exits))


class Cross(Leg, frozen=True):
    """At the exit: the followers come up, and it is opened."""

    def run(self, turn: Turn) -> None:
        who = walking.still_walking(turn, self.character, self.room)
        if who and locks.at_hand(who, self.exits[0]):
            company = following.gather(turn, who)
            turn.push(
                locks.Swing(character=who.id, exit=self.exits[0], opened=True),
                PassThrough(character=who.id, room=self.room, exits=self.exits, company=company),
            )


class PassThrough(Leg, frozen=True):
    # Where each follower stands if nothing has stopped them.
    company: dict[str, Cell]
    # Whether the exit, the foes and the clock have had their turn.
    provoked: bool = False

    def run(self, turn: Turn) -> None:
        who = walking.still_walking(turn, self.character, self.room)
        door = locks.at_hand(who, self.exits[0])
        if not who or not door or door.row.state != Exit.State.OPEN:
            return
        company = [each for each in following.train(who) if self.company.get(each.id) == each.at]
        if len(company) < len(self.company):
            _halt(turn, who, "not everyone has kept up")
        elif self.provoked:
            self._pass(turn, who, company, door)
        elif door.row.minutes and not waiting.time_can_pass(turn):
            _halt(turn, who, "the way is long, and there is fighting")
        elif not turn.notify(UsingExit(character=who.id, exit=door.row.id)):
            turn.notify(Leaving(character=who.id, to=None))
            if door.row.minutes:
                clock.spend(turn, [who.id, *self.company], door.row.minutes * MINUTE)
            turn.push(self.model_copy(update={"provoked": True}))

    def _pass(self, turn: Turn, who: Occupant, company: list[Occupant], door: Door) -> None:
        beyond = stage.scene(turn, door.beyond) if door.beyond else making.from_tables(turn, who.scene, door)
        assert beyond
        if beyond.space_left() <= len(company):
            _halt(turn, who, "there is no space beyond")
            return
        if who.scene.get(following.leader_id(turn, who.id)) and not walking.fight_is_on(who.scene):
            following.end(turn, who)
        party, far, onward = [who, *company], Door.of(door.row, beyond.id), self.exits[1:]
        locks.give_away(turn, door, *party)
        presence.leave(turn, who, door.direction, company)
        if minutes := door.row.minutes:
            journeyed = Journeyed(minutes=minutes, span=ways.duration(minutes), now=str(turn.clock))
            turn.emit(journeyed, [Eye(each.id) for each in party], place=self.room)
        calm = len(turn.pushed)
        rows = [each.row for each in company]
        presence.enter(turn, who.row, beyond, far.at, far.direction, company=rows, passing=bool(onward))
        locks.give_away(turn, door, *(each for each in beyond.occupants if each in party))
        # Whatever their arrival has set off ends the journey.
        if onward and len(turn.pushed) == calm:
            turn.push(PressOn(character=who.id, room=beyond.id, exits=onward))
