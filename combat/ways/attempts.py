"""The roll against a lock, and what comes of it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

from campaigns import clock
from campaigns.events import roll_data
from campaigns.happenings import Event, Line
from campaigns.perception import Eye, Who
from campaigns.steps import Answer, Pause, Question
from campaigns.turn import Turn
from characters import rolls
from combat import rolling
from combat.fight import fight_in
from rules import ways
from rules.d20 import Test
from rules.damage import DamagePart
from rules.dice import Modifier, Roll
from rules.time import MINUTE, ROUND_SECONDS
from rules.wording import sentence
from world import effects, harm, rolled, stage, waiting
from world.doors import Door
from world.events import UsingExit
from world.models import Exit
from world.scene import Occupant
from world.senses import traces
from world.ways import locks

THIEVES_TOOLS = "thieves-tools"
CROWBAR = "crowbar"


def carries(who: Occupant, slug: str) -> bool:
    return any(item.slug == slug for item in who.items)


class LockTried(Event, frozen=True):
    entry_type = "roll"
    by: Who
    # Follows "tries to".
    deed: str
    roll: Roll
    result: str

    def tell(self, eye: Eye) -> Line:
        text = f"{eye.does(self.by, 'try')} to {self.deed}: {self.roll.arithmetic}. {self.result}".strip()
        return Line(text, roll_data(self.roll, eye.label(self.by), you=eye.character == self.by.id))


class LockAttempt(Pause, frozen=True):
    verb: ClassVar[str]

    character: str
    exit: str

    def test(self, who: Occupant) -> Test:
        raise NotImplementedError

    def settle(self, turn: Turn, who: Occupant, door: Door, roll: Roll) -> None:
        raise NotImplementedError

    def _at_the_lock(self, turn: Turn) -> tuple[Occupant, Door] | None:
        who = stage.occupant(turn, self.character)
        door = locks.at_hand(who, self.exit)
        return (who, door) if who and door and door.row.state == Exit.State.LOCKED else None

    def questions(self, turn: Turn) -> Sequence[Question]:
        if (found := self._at_the_lock(turn)) is None:
            return []
        who, door = found
        return rolling.ask_for(who, f"Roll to {self.verb} {door.called}.", self.test(who).sides, forced=False)

    def answered(self, turn: Turn, answers: Sequence[Answer]) -> None:
        found = self._at_the_lock(turn)
        if found and not turn.notify(UsingExit(character=self.character, exit=self.exit)):
            who, door = found
            test = self.test(who)
            roll = test.roll(rolling.dice_of(turn, who, answers))
            effects.lapse(turn, who, "check", test.counted)
            locks.give_away(turn, door, who)
            self.settle(turn, who, door, roll)

    def tell(self, turn: Turn, who: Occupant, door: Door, roll: Roll, result: str) -> None:
        tried = LockTried(by=who.who, deed=f"{self.verb} {door.called}", roll=roll, result=result)
        who.show(turn, tried)


def _take(turn: Turn, who: Occupant, seconds: int) -> None:
    """While a fight is on, only its rounds pass."""
    if not fight_in(who.scene) and waiting.time_can_pass(turn):
        clock.spend(turn, [who.id], seconds)


class Picking(LockAttempt, frozen=True):
    verb = "pick the lock of"

    def test(self, who: Occupant) -> Test:
        """Training in the tools or in Sleight of Hand adds proficiency, and in both gives advantage."""
        sheet, test = who.sheet, rolls.check(who, "sleight-of-hand")
        handy = any(part.label in ("proficiency", "expertise") for part in sheet.workings["skill:sleight-of-hand"])
        tooled = f"tool:{THIEVES_TOOLS}" in sheet.training
        more = [Modifier(label="thieves' tools", value=sheet.proficiency)] if tooled and not handy else []
        return replace(test, modifiers=(*test.modifiers, *more), advantage=test.advantage or (handy and tooled))

    def settle(self, turn: Turn, who: Occupant, door: Door, roll: Roll) -> None:
        miss = door.row.pick_dc + door.row.jams * ways.JAM_DC - roll.total
        if miss <= 0:
            self.tell(turn, who, door, roll, "")
            locks.change(turn, who.scene, door, "unlock", who)
        elif miss < ways.BAD_MISS:
            self.tell(turn, who, door, roll, "The lock holds.")
        else:
            door.row.jams += 1
            turn.save(door.row)
            self.tell(turn, who, door, roll, "The pick slips and bends a ward. The lock will be harder now.")
        _take(turn, who, (ways.FAILED_PICK_MINUTES if miss > 0 else ways.PICK_MINUTES) * MINUTE)


class Forcing(LockAttempt, frozen=True):
    verb = "force"

    def test(self, who: Occupant) -> Test:
        test = rolls.check(who, "athletics")
        return replace(test, advantage=test.advantage or carries(who, CROWBAR))

    def settle(self, turn: Turn, who: Occupant, door: Door, roll: Roll) -> None:
        miss = door.row.force_dc + (ways.SEAL_DC if door.row.sealed_by else 0) - roll.total
        self.tell(turn, who, door, roll, "It holds." if miss > 0 else "")
        locks.bang(turn, door, who, gave=miss <= 0)
        _take(turn, who, ways.FAILED_FORCE_MINUTES * MINUTE if miss > 0 else ROUND_SECONDS)
        if miss >= ways.BAD_MISS:
            bruise = rolled.die(turn, who.who, ways.BRUISE_DIE, "for a bruise")
            harm.hurt(turn, who, [DamagePart(amount=bruise, type="bludgeoning")])
        if miss <= 0:
            door.row.broken = True
            locks.change(turn, who.scene, door, "force", who)
            locks.lay_bare(turn, who.scene, door)
            for room, side in locks.sides(turn, who.scene, door):
                traces.add(turn, room, f"{sentence(side.called)} has been broken open, and splinters lie about.")
