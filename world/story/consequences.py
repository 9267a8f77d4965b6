"""Consequences that tell of something, or befall someone."""

from collections.abc import Iterable
from typing import Annotated, Any

from django.db.models import Q
from pydantic import AfterValidator, BeforeValidator, Field

from campaigns.authoring.parts import Cell, CharacterKey, RoomKey
from campaigns.events import roll_data
from campaigns.fields import Words
from campaigns.happenings import Event, Line
from campaigns.ids import new_id
from campaigns.perception import Eye
from campaigns.steps import Step
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from rules import conditions, notation
from rules.activities import Effect
from rules.damage import DamagePart, DamageType
from rules.dice import Roll
from rules.errors import RuleError
from rules.powers import Active
from rules.time import MINUTE
from rules.wording import sentence
from world import effects, harm, presence, stage
from world.models import Room
from world.scene import Occupant
from world.script import Consequence, Occasion, Who, consequence
from world.story import rows


def _is_a_number(amount: str) -> bool:
    return amount.isascii() and amount.isdigit() and len(amount) <= 5


def _rollable(amount: str) -> str:
    try:
        if _is_a_number(amount) or not notation.parse(amount).label:
            return amount
    except RuleError:
        pass
    raise ValueError("An amount is a whole number, or dice such as 2d6+1")


def _as_text(given: Any) -> Any:
    return str(given) if type(given) is int else given


Amount = Annotated[
    str, BeforeValidator(_as_text), AfterValidator(_rollable), Field(description="A number, or dice such as 2d6+1.")
]


class Told(Event, frozen=True):
    entry_type = "story"
    importance = 5
    text: str

    def tell(self, eye: Eye) -> Line:
        return Line(self.text)


class AmountRolled(Event, frozen=True):
    entry_type = "roll"
    importance = 1
    roll: Roll

    def tell(self, eye: Eye) -> Line:
        return Line(f"{self.roll.label}: {self.roll.arithmetic}.", roll_data(self.roll, self.roll.label, you=False))


def tell_all(turn: Turn, event: Event, people: Iterable[Occupant]) -> None:
    """Tell those who are awake, in whatever rooms."""
    turn.emit(event, [each.eye(event) for each in people if each.aware])


def _rolled(turn: Turn, amount: str, label: str, targets: list[Occupant]) -> int:
    if _is_a_number(amount):
        return int(amount)
    roll = notation.parse(amount).roll(turn.dice).model_copy(update={"label": label})
    tell_all(turn, AmountRolled(roll=roll), dict.fromkeys(w for each in targets for w in each.scene.witnesses(each)))
    return max(0, roll.total)


@consequence("tell")
class Tell(Consequence, frozen=True):
    """Give a line of story."""

    text: Words
    who: Who = "actor"

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        tell_all(turn, Told(text=self.text), occasion.people(turn, self.who))


@consequence("heal")
class Heal(Consequence, frozen=True):
    """Restore hit points."""

    amount: Amount
    who: Who = "actor"
    temporary: bool = False

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        if targets := occasion.people(turn, self.who):
            amount = _rolled(turn, self.amount, "Healing", targets)
            for each in targets:
                harm.heal(turn, each, amount, temporary=self.temporary)


class ScriptedWound(Step, frozen=True):
    target: str
    part: DamagePart

    def run(self, turn: Turn) -> None:
        if (target := stage.occupant(turn, self.target)) and not target.dead:
            harm.hurt(turn, target, [self.part])


@consequence("damage")
class Damage(Consequence, frozen=True):
    """Deal damage, less whatever is resisted."""

    amount: Amount
    type: DamageType = "bludgeoning"
    half: bool = Field(False, description="Halve it, as after a successful save.")
    who: Who = "actor"

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        if targets := occasion.people(turn, self.who):
            amount = _rolled(turn, self.amount, sentence(f"{self.type} damage"), targets) // (1 + self.half)
            for each in targets:
                turn.notify(harm.Threatened(target=each.id))
                turn.push(ScriptedWound(target=each.id, part=DamagePart(amount=amount, type=self.type)))


@consequence("condition")
class Inflict(Consequence, frozen=True):
    """Give a condition, unless they are immune."""

    condition: conditions.Condition
    who: Who = "actor"
    minutes: int | None = Field(None, ge=1, le=100_000, description="How long it lasts. By default until cured.")

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        for each in occasion.people(turn, self.who):
            if self.condition in each.sheet.condition_immunities:
                continue
            if self.minutes and self.condition != "exhaustion":
                effects.give(turn, each, self._lasting(turn.clock.seconds + self.minutes * MINUTE))
            elif self.condition not in each.row.conditions:
                harm.set_condition(turn, each, self.condition, on=True)

    def _lasting(self, expires: int) -> Active:
        effect, name = Effect(kind="effect", conditions=(self.condition,)), self.condition.title()
        return Active(id=new_id(), name=name, power=self.condition, effect=effect, expires=expires)


@consequence("cure")
class Cure(Consequence, frozen=True):
    """Take a condition away, with any effect that brings it."""

    condition: conditions.Condition
    who: Who = "actor"

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        for each in occasion.people(turn, self.who):
            effects.end(turn, each, lambda active: self.condition in active.effect.conditions)
            if self.condition in each.row.conditions or (self.condition == "exhaustion" and each.row.exhaustion):
                harm.set_condition(turn, each, self.condition, on=False)


def brought_on(viewer: Viewer) -> set[str]:
    """Those whom a script has put in a room during this command. What they say on arriving is the author's affair."""
    return set()


@consequence("move")
class Move(Consequence, frozen=True):
    """Put the actor, or a named character, in a room."""

    to: RoomKey
    character: CharacterKey | None = None
    at: Cell | None = None

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        mover = rows.character(turn, self.character) if self.character else occasion.who(turn)
        rooms = turn.fetch(Room.objects.filter(Q(key=self.to) | Q(id=self.to)))
        scene = stage.scene(turn, rooms[0].id) if rooms else None
        if not mover or mover.dead or not scene or (scene.get(mover.id) and self.at is None):
            return
        if self.at and (body := scene.get(mover.id)):
            presence.shift(turn, body, self.at)
        elif scene.grid.nearest_free(scene.grid.edge("up"), scene.taken()):
            turn.once(brought_on).add(mover.id)
            presence.enter(turn, mover.row, scene, self.at)


@consequence("remove")
class Remove(Consequence, frozen=True):
    """Take an NPC offstage, until a script moves them back."""

    character: CharacterKey

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        if (found := rows.on_stage(turn, self.character)) and not found.row.playable:
            presence.leave(turn, found)


@consequence("kill")
class Kill(Consequence, frozen=True):
    """An NPC dies where they stand."""

    character: CharacterKey

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        if (found := rows.on_stage(turn, self.character)) and not found.row.playable and not found.dead:
            harm.kill(turn, found)
