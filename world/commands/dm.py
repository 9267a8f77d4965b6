from pydantic import Field

from campaigns import waivers
from campaigns.declarations import Choices, Command, command
from campaigns.events import Narrated
from campaigns.fields import Prose, Ref
from campaigns.happenings import Event, Line
from campaigns.perception import Eye, Who
from campaigns.refusals import Refusal
from campaigns.steps import Step
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from rules.conditions import Condition
from rules.health import DamagePart, Health
from world import effects, harm, presence, script, stage
from world.scene import Occupant

MAX_AMOUNT = 100_000


class OnSomeone(Command):
    target: Ref

    def living_target(self, turn: Turn) -> Occupant:
        target = presence.call_up(turn, self.target)
        if target.dead:
            raise Refusal("dead", f"{target.row.name} is dead. Rewind, or heal them first.")
        return target

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        scene = stage.focus(viewer)
        living = {each.id: each.row.name for each in scene.occupants if not each.dead} if scene else {}
        return {"target": living} if living else None


class Part(DamagePart, frozen=True):
    amount: int = Field(ge=0, le=MAX_AMOUNT)


class Deal(Step, frozen=True):
    """The DM's damage lands once its target has had the chance to lessen it. A fall that hurts leaves them prone."""

    target: str
    parts: tuple[Part, ...]
    falling: bool

    def run(self, turn: Turn) -> None:
        target = stage.occupant(turn, self.target)
        if not target or target.dead:
            return
        taken = harm.hurt(turn, target, self.parts, tags=["falling"] * self.falling)
        if taken and self.falling and not target.dead and "prone" not in target.sheet.condition_immunities:
            harm.set_condition(turn, target, "prone", on=True)


@command("damage", sender="dm")
class Damage(OnSomeone):
    """Deal damage, less whatever the target resists."""

    parts: list[Part] = Field(min_length=1, max_length=20)
    falling: bool = Field(False, description="It comes of a fall.")

    def run(self, turn: Turn) -> None:
        target = self.living_target(turn)
        turn.notify(harm.Threatened(target=target.id, falling=self.falling))
        turn.push(Deal(target=target.id, parts=tuple(self.parts), falling=self.falling))


@command("heal", sender="dm")
class Heal(OnSomeone, waivers.Tool):
    """Restore hit points, or grant temporary ones."""

    amount: int = Field(ge=1, le=MAX_AMOUNT)
    temporary: bool = False

    def run(self, turn: Turn) -> None:
        target = self.living_target(turn) if self.temporary else presence.call_up(turn, self.target)
        if target.dead:
            waivers.refuse(turn, "dead", f"{target.row.name} is dead, and healing does not bring back the dead.")
            target.set_health(turn, Health(0, life="stable"))
        harm.heal(turn, target, self.amount, temporary=self.temporary)

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        scene = stage.focus(viewer)
        there = sorted(scene.occupants if scene else (), key=lambda each: each.dead)
        return {"target": {each.id: each.row.name + " (dead)" * each.dead for each in there}} if there else None


@command("set_condition", sender="dm")
class SetCondition(OnSomeone):
    """Give someone a condition, or take it away with any effect that brings it. Exhaustion moves by one level."""

    condition: Condition
    on: bool = True

    def run(self, turn: Turn) -> None:
        target = self.living_target(turn)
        if self.on or not effects.end(turn, target, lambda each: self.condition in each.effect.conditions):
            harm.set_condition(turn, target, self.condition, on=self.on)


@command("narrate", sender="dm")
class Narrate(Command):
    """Tell everyone in a room what they find or what happens."""

    text: Prose = Field(min_length=1)
    room: Ref | None = Field(None, description="By default the actor's room, or else the heroes'.")

    def run(self, turn: Turn) -> None:
        scene = stage.room_or_focus(turn, self.room)
        scene.emit(turn, Narrated(text=self.text, source="dm"), [each for each in scene.occupants if each.aware])


class Whispered(Event, frozen=True):
    entry_type = "whisper"
    importance = 5
    to: Who
    words: str

    def tell(self, eye: Eye) -> Line:
        return Line(f"For {self.to.name} alone: {self.words}", {"id": self.to.id, "words": self.words})


@command("whisper", label="Whisper to a player", sender="dm")
class Whisper(Command):
    """Tell one hero's player something that nobody else reads. The hero remembers it."""

    target: Ref = Field(title="To")
    text: Prose = Field(min_length=1)

    def run(self, turn: Turn) -> None:
        hero = presence.call_up(turn, self.target)
        hero.scene.emit(turn, Whispered(to=hero.who, words=self.text), [hero])

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        return (
            {"target": heroes} if (heroes := {each.id: each.row.name for each in viewer.once(script.heroes)}) else None
        )
