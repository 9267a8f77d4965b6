from collections.abc import Sequence

from pydantic import Field

from campaigns.declarations import Choices, Command, command
from campaigns.events import roll_data
from campaigns.gates import Cost
from campaigns.happenings import Event, Line
from campaigns.perception import Eye, Who
from campaigns.refusals import Refusal
from campaigns.steps import Answer, Pause, Question
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import resources
from characters.sheet_parts import HIT_DIE
from combat import rolling
from rules.builds import MAX_LEVEL
from rules.dice import Modifier, Roll
from rules.formulas import Amount
from world import harm, rests, stage
from world.scene import Occupant


class HitDieSpent(Event, frozen=True):
    entry_type = "roll"
    who: Who
    roll: Roll

    def tell(self, eye: Eye) -> Line:
        text = f"{eye.does(self.who, 'spend')} a hit die: {self.roll.arithmetic}."
        return Line(text, roll_data(self.roll, eye.label(self.who), you=eye.character == self.who.id))


def _in_hand(who: Occupant, only: int | None = None) -> list[int]:
    """The sides of each kind of hit die that is left, the largest first."""
    left = (key for key in who.sheet.resources if key.startswith(HIT_DIE) and resources.left(who, key))
    return sorted((sides for key in left if only in (None, sides := int(key.removeprefix(HIT_DIE)))), reverse=True)


def _obstacle(who: Occupant, only: int | None = None) -> Refusal | None:
    if not who.up or not rests.just_after(who, who.row.short_rest_at):
        return Refusal("not_now", "Hit dice are spent at the end of a short rest.")
    if who.row.hp >= who.sheet.hp_max or who.under("no-healing"):
        return Refusal("no_change", "You have no hit points to regain.")
    if not _in_hand(who, only):
        return Refusal("no_uses", f"You have no {f'd{only} ' if only else ''}hit dice left. A long rest restores them.")
    return None


class SpendHitDie(Pause, frozen=True):
    """One at a time, so that none is spent after the last wound has closed. It holds up nobody else."""

    character: str
    count: int
    only: int | None

    def _spender(self, turn: Turn) -> Occupant | None:
        who = stage.occupant(turn, self.character)
        return who if who and not _obstacle(who, self.only) else None

    def questions(self, turn: Turn) -> Sequence[Question]:
        who = self._spender(turn)
        return rolling.ask_for(who, "Roll a hit die.", _in_hand(who, self.only)[:1], forced=False) if who else []

    def answered(self, turn: Turn, answers: Sequence[Answer]) -> None:
        who = self._spender(turn)
        if who is None:
            return
        sides = _in_hand(who, self.only)[0]
        constitution = Modifier(label="Constitution", value=who.sheet.modifiers["con"])
        roll = Amount(((1, sides),)).roll(rolling.dice_of(turn, who, answers), "Hit die", [constitution])
        resources.spend(turn, who, f"{HIT_DIE}{sides}", 1)
        who.show(turn, HitDieSpent(who=who.who, roll=roll))
        harm.heal(turn, who, max(1, roll.total))
        if self.count > 1:
            turn.push(self.model_copy(update={"count": self.count - 1}))


@command("spend_hit_dice", costs=Cost(character=True, minutes=1))
class SpendHitDice(Command):
    """Just after a short rest, roll hit dice one by one until you are well or have none left."""

    count: int = Field(MAX_LEVEL, ge=1, le=MAX_LEVEL, description="The most to spend.")
    sides: int | None = Field(None, ge=1, le=100, description="Which kind of die. By default the largest first.")

    def run(self, turn: Turn) -> None:
        who = stage.actor(turn)
        if refusal := _obstacle(who, self.sides):
            raise refusal
        waiting = (each.stack[-1] for each in turn.resolutions)
        if any(step["step"] == SpendHitDie.__name__ and step["character"] == who.id for step in waiting):
            raise Refusal("waiting", "Your last hit die is still to be rolled.")
        turn.push(SpendHitDie(character=who.id, count=self.count, only=self.sides))

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        return None if _obstacle(stage.actor(viewer)) else {}
